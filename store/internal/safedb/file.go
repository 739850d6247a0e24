package safedb

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"
)

// Reading and saving each try a quick way first, whose cost does not grow with
// the file: it touches only the records asked for, and trusts them because the
// backup holds the same. Whatever goes wrong there, they inspect the whole
// file to find the cause.

// read runs a query on the file, or on what is left of it, which it then tries to repair.
func (db *DB) read(answerFrom func(source) error) error {
	deadline := time.Now().Add(db.readTimeout)
	state, outdated := intact, false
	err := db.withFile(reading, deadline, func(file *os.File) error {
		if m, err := db.openMirror(file, reading); err == nil {
			defer m.close()
			if !db.isOutdated(m.main.header) {
				if answerFrom(m) == nil {
					return nil
				}
				db.needsCheck.Store(true)
			}
		}
		found, err := db.inspect(file)
		if err == nil {
			err = answerFrom(db.currentRecords(found))
			outdated = db.isOutdated(found.header)
		}
		if err == nil && found.state.isReported() {
			state = found.state
		}
		return err
	})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		db.ioMu.Lock()
		defer db.ioMu.Unlock()
		// A flush may have made the file since, and moved changes from the queue to the cache.
		if !exists(db.path) {
			clear(db.cache)
		}
		return nil
	case state != intact || outdated:
		// Unless it is damaged, the file has been read in full, and the repair can wait.
		if err := db.repair(deadline); err != nil && state == damaged {
			return fmt.Errorf("damaged, and cannot be repaired now: %w", err)
		}
	}
	return err
}

// repair looks again, since another copy may have come first.
func (db *DB) repair(deadline time.Time) error {
	return db.withFile(writing, deadline, func(file *os.File) error {
		found, err := db.inspect(file)
		if err != nil {
			return err
		}
		if db.isOutdated(found.header) {
			return db.upgrade(file, found)
		}
		if !found.state.isReported() {
			return nil
		}
		return db.restoreMirror(file, found)
	})
}

// save writes the queue to the locked file and its backup.
func (db *DB) save(file *os.File) error {
	if !db.needsCheck.Load() {
		if done, err := db.saveMirrored(file, db.planQueue); done {
			return err
		}
	}
	found, err := db.inspect(file)
	if err != nil {
		return err
	}
	if db.isOutdated(found.header) {
		// The upgrade and the queue go into the file in one transaction.
		if err := db.keepOldFile(file, found.header); err != nil {
			return err
		}
		return db.saveInspected(file, found, func(source) (batch, error) { return db.applyQueue(db.planUpgrade(found)) })
	}
	return db.saveInspected(file, found, db.planQueue)
}

// upgrade brings an intact file of an older format to the current one.
func (db *DB) upgrade(file *os.File, found inspection) error {
	if err := db.keepOldFile(file, found.header); err != nil {
		return err
	}
	return db.saveInspected(file, found, func(source) (batch, error) { return batch{Tx: db.planUpgrade(found)}, nil })
}

// saveInspected repairs what an inspection has found, and then saves.
func (db *DB) saveInspected(file *os.File, found inspection, plan planner) error {
	if err := db.restoreMirror(file, found); err != nil {
		if found.state.isReadable() {
			return db.saveAlone(file, plan, found.backup.sum, err)
		}
		return err
	}
	db.needsCheck.Store(false)
	_, err := db.saveMirrored(file, plan)
	return err
}

// saveMirrored reports false, with nothing written, unless file and backup agree.
func (db *DB) saveMirrored(file *os.File, plan planner) (done bool, err error) {
	m, err := db.openMirror(file, writing)
	if err != nil {
		return false, err
	}
	defer m.close()
	b, err := prepareBatch(plan, m, m.backup, m.main)
	if err != nil {
		return false, err
	}
	// The file goes first, so a backup that is ahead of it means that it was replaced.
	b.header.BackupSum = m.backup.header.Sum
	var backupErr error
	if err := db.commitBatch(b, file, func() { backupErr = commit(m.backup.file, b.written, b.header, nil) }); err != nil {
		return true, err
	}
	if backupErr != nil {
		return true, noBackupError{backupErr}
	}
	return true, nil
}

// saveAlone saves to an intact file whose backup cannot be written for now.
func (db *DB) saveAlone(file *os.File, plan planner, backupSum uint64, backupErr error) error {
	main, err := openTree(file, db.config.Version)
	if err != nil {
		return err
	}
	b, err := prepareBatch(plan, main, main)
	if err != nil {
		return err
	}
	b.header.BackupSum = backupSum
	return cmp.Or[error](db.commitBatch(b, file, nil), noBackupError{backupErr})
}

// batch is the queue at one moment, as the records that it comes to.
type batch struct {
	*Tx
	changes   []*Change
	header    header
	isUpgrade bool // The header changes even if no record does.
}

// planner works out what a save writes, given the records that are in the file.
type planner func(source) (batch, error)

// planQueue is the planner of an ordinary save.
func (db *DB) planQueue(base source) (batch, error) {
	if m, ok := base.(*mirror); ok && db.isOutdated(m.main.header) {
		return batch{}, errOutdated
	}
	return db.applyQueue(newTx(base))
}

func (db *DB) applyQueue(tx *Tx) (batch, error) {
	changes := db.runQueue(tx)
	return batch{Tx: tx, changes: changes}, tx.err
}

// prepareBatch runs a planner on base, and makes sure that the result can go into the trees.
func prepareBatch(plan planner, base source, trees ...*tree) (batch, error) {
	b, err := plan(base)
	if err != nil {
		return b, err
	}
	for _, t := range trees {
		b.header, err = t.prepare(b.Tx)
		if err != nil {
			return b, err
		}
		b.isUpgrade = b.header.Version != t.header.Version
	}
	return b, nil
}

// commitBatch commits a batch to the file itself, which is what makes it saved.
func (db *DB) commitBatch(b batch, file *os.File, afterwards func()) error {
	if len(b.written) > 0 || b.isUpgrade {
		if err := commit(file, b.written, b.header, afterwards); err != nil {
			return err
		}
	}
	db.dequeue(b.changes)
	db.remember(b.Tx, b.written)
	return nil
}
