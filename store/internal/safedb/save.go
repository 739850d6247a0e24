package safedb

import (
	"errors"
	"os"
	"time"
)

// errJustUpgraded means that a save has upgraded the file, and has to begin again to write the queue.
var errJustUpgraded = errors.New("upgraded, but not saved yet")

// save writes the queue to the locked file and its backup.
func (db *DB) save(file *os.File) error {
	if done, err := db.saveQuickly(file); done {
		return err
	}
	found, err := db.inspect(file)
	if err != nil {
		return err
	}
	if db.isOutdated(found.header) {
		if err := db.upgrade(file, found); err != nil {
			return err
		}
		return errJustUpgraded
	}
	return db.saveInspected(file, found, db.withQueue)
}

// saveQuickly saves without inspecting the whole file. It reports false, with
// nothing written, if it finds anything that calls for an inspection.
func (db *DB) saveQuickly(file *os.File) (done bool, err error) {
	if db.needsInspection.Load() {
		return false, nil
	}
	main, err := db.openCurrent(file)
	if err != nil {
		return false, err
	}
	if alone := db.unmirrored.Load(); alone.is(main) {
		if time.Now().After(alone.retryAt) {
			return false, nil
		}
		return db.saveAlone(main, db.withQueue, *alone)
	}
	return db.saveMirrored(main, db.withQueue)
}

// saveInspected repairs what an inspection has found, and then saves.
func (db *DB) saveInspected(file *os.File, found inspection, plan planner) error {
	restoreErr := db.restoreMirror(file, found)
	if restoreErr != nil && !found.state.isReadable() {
		return restoreErr
	}
	db.needsInspection.Store(false)
	main, err := openTree(file, db.config.Version)
	if err != nil {
		return err
	}
	if restoreErr == nil {
		_, err = db.saveMirrored(main, plan)
		return err
	}
	alone := unmirroredFile{
		stamp:     main.header.stamp(),
		backupSum: found.backup.sum,
		backupErr: restoreErr,
		retryAt:   time.Now().Add(restAfterInspection(int64(main.meta.pages) * pageSize)),
	}
	db.unmirrored.Store(&alone)
	_, err = db.saveAlone(main, plan, alone)
	return err
}

// saveMirrored saves to the file and then to its backup. It reports false, with
// nothing written, unless the two agree.
func (db *DB) saveMirrored(main *tree, plan planner) (done bool, err error) {
	m, err := db.openMirror(main, writing)
	if err != nil {
		return false, err
	}
	defer m.close()
	b, err := db.prepareBatch(plan, m, m.backup, m.main)
	if err != nil {
		return false, err
	}
	// The file goes first, so a backup that is ahead of it means that the file was replaced.
	b.header.BackupSum = m.backup.header.Sum
	return true, db.commitBatch(b, main.file, func() error {
		if err := commit(m.backup.file, b.records, b.header, nil); err != nil {
			return noBackupError{err}
		}
		return nil
	})
}

// saveAlone saves to an intact file whose backup cannot be written for now.
// It reports false, with nothing written, if it meets damage.
func (db *DB) saveAlone(main *tree, plan planner, alone unmirroredFile) (done bool, err error) {
	b, err := db.prepareBatch(plan, main, main)
	if err != nil {
		return false, err
	}
	b.header.BackupSum = alone.backupSum
	err = db.commitBatch(b, main.file, func() error {
		alone.stamp = b.header.stamp()
		db.unmirrored.Store(&alone)
		return nil
	})
	if err != nil {
		return true, err
	}
	return true, noBackupError{alone.backupErr}
}

// unmirroredFile describes a file that an inspection has found intact, and whose backup
// is missing or unusable, as on a full disk. Reads and saves go on with the file alone.
type unmirroredFile struct {
	stamp     stamp
	backupSum uint64    // backupSum is the Sum of the backup that has stayed behind, if there is one.
	backupErr error     // backupErr is the reason why no backup could be written.
	retryAt   time.Time // The first save after this time tries to write a backup again.
}

// is reports whether u, which may be nil, describes the present contents of a file.
func (u *unmirroredFile) is(main *tree) bool { return u != nil && u.stamp == main.header.stamp() }

// planner works out what a save writes, given the records in the file. It also returns
// the number of the last queued change that is part of those writes, or 0.
type planner func(source) (tx *Tx, through uint64, err error)

// batch is what one save writes.
type batch struct {
	records []Record
	header  header
	isNoOp  bool   // Neither a record nor the format version changes.
	through uint64 // The batch holds all changes up to this number.
}

// prepareBatch runs a planner on base, and makes sure that its writes can go into the trees.
func (db *DB) prepareBatch(plan planner, base source, trees ...*tree) (batch, error) {
	tx, through, err := plan(base)
	if err != nil {
		return batch{}, err
	}
	b := batch{records: tx.writes(), through: through}
	for _, t := range trees {
		b.header, err = t.prepare(b.records)
		if err != nil {
			return batch{}, err
		}
		b.header.generation = tx.generation
		b.header.Version = db.config.Version
		b.isNoOp = len(b.records) == 0 && b.header.Version == t.header.Version
	}
	return b, nil
}

// commitBatch commits a batch to the file itself, which is what makes it saved.
// afterwards runs after a successful commit, while the file is still locked.
func (db *DB) commitBatch(b batch, file *os.File, afterwards func() error) error {
	if b.isNoOp {
		db.markSaved(b.through)
		return nil
	}
	db.queue.beginCommit(b.header.stamp(), b.through)
	return commit(file, b.records, b.header, func() error {
		db.markSaved(b.through)
		db.standIn.Store(nil)
		return afterwards()
	})
}
