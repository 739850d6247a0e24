package safedb

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"
)

// View calls read with the file's records and the queued changes. read may run more
// than once, and its last run counts. View does not wait for a save, nor for another
// process that holds the lock, unless the file has to be repaired or upgraded.
//
// If the file cannot be read, View returns the cause, and read sees only the queued
// changes. A key that is missing then says nothing about the file.
func (db *DB) View(read func(*Tx)) error {
	succeeded := false
	runQuery := func(base source) error {
		tx, _, err := db.withQueue(base)
		if err != nil {
			return err
		}
		read(tx)
		succeeded = tx.err == nil
		return tx.err
	}
	if db.path == "" {
		return runQuery(memorySource{})
	}
	err := db.read(runQuery)
	if !succeeded {
		_ = runQuery(memorySource{}) // The error is ignored, because an empty source cannot fail.
	}
	return db.withPath(err)
}

// Revision identifies a state of the data. Revisions can be compared with ==.
type Revision struct {
	file         stamp
	newestChange uint64
}

// Revision returns a value that differs from an earlier one if this process or another
// has changed the data since. It also differs once a queued change has been saved.
// It reads a few pages and waits for no lock, so it is cheap enough to poll.
func (db *DB) Revision() Revision {
	revision := Revision{newestChange: db.queue.newestNumber()}
	file, err := openRegular(db.path, reading)
	if err != nil {
		return revision
	}
	defer file.Close()
	if main, err := openTree(file, db.config.Version); err == nil {
		revision.file = main.header.stamp()
	}
	return revision
}

// query runs a read on a source. It fails if the source does.
type query func(source) error

// read runs a query on the file. It tries the cheapest way first.
func (db *DB) read(runQuery query) error {
	deadline := time.Now().Add(db.config.ReadTimeout)
	var fresh *standIn
	err := retryWhileLocked(deadline, func() (err error) {
		if db.readUnlocked(runQuery, db.readQuickly) == nil {
			return nil
		}
		fresh, err = db.readLocked(runQuery)
		// A process that holds the lock may be rewriting the backup.
		if errors.Is(err, ErrLocked) && db.readUnlocked(runQuery, db.readAlone) == nil {
			return nil
		}
		return err
	})
	if fresh == nil {
		return err
	}
	return db.repairAfterRead(fresh, deadline)
}

// readUnlocked reads the file without its lock. A concurrent commit invalidates the read, which is then retried once. A
// read that is too long for the pauses between commits has to take the lock.
func (db *DB) readUnlocked(runQuery query, read func(*os.File, query) error) error {
	file, err := openRegular(db.path, reading)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := read(file, runQuery); !errors.Is(err, errChanged) {
		return err
	}
	return read(file, runQuery)
}

// readQuickly reads only the records that the query asks for. It trusts them if the
// backup holds the same, or if there is a known reason why it does not.
func (db *DB) readQuickly(file *os.File, runQuery query) error {
	main, err := db.openCurrent(file)
	if err != nil {
		return err
	}
	if db.unmirrored.Load().is(main) {
		return runQuery(main)
	}
	m, err := db.openMirror(main, reading)
	if errors.Is(err, errBackupBehind) {
		return runQuery(main)
	}
	if err != nil {
		return err
	}
	defer m.close()
	return runQuery(m)
}

// readAlone reads the records that the query asks for, without a look at the backup.
func (db *DB) readAlone(file *os.File, runQuery query) error {
	main, err := db.openCurrent(file)
	if err != nil {
		return err
	}
	return runQuery(main)
}

// readLocked reads under the lock, and inspects the whole file if need be. If it has just found that the file needs a
// repair or an upgrade, it also returns the stand-in that it read from, so that the caller can rewrite the file.
func (db *DB) readLocked(runQuery query) (fresh *standIn, err error) {
	db.fileMu.RLock()
	defer db.fileMu.RUnlock()
	file, err := db.openLocked(reading)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, runQuery(memorySource{})
	}
	if err != nil {
		return nil, err
	}
	defer release(file)
	if db.readQuickly(file, runQuery) == nil {
		return nil, nil
	}
	return db.readInspected(file, runQuery)
}

// readInspected inspects the whole locked file, and runs the query on the records found. It caches its findings in
// db.standIn or db.unmirrored for later reads.
func (db *DB) readInspected(file *os.File, runQuery query) (fresh *standIn, err error) {
	db.inspectMu.Lock()
	defer db.inspectMu.Unlock()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	// Another reader may have inspected the file while this one waited.
	if known := db.standIn.Load(); known.isFor(info) {
		return nil, errors.Join(runQuery(known.records), known.err)
	}
	if db.unmirrored.Load() != nil && db.readQuickly(file, runQuery) == nil {
		return nil, nil
	}

	db.needsInspection.Store(true)
	db.unmirrored.Store(nil)
	found, err := db.inspect(file)
	if err != nil {
		return nil, err
	}
	records := db.currentRecords(found)
	switch {
	case db.needsRewrite(found):
		fresh = newStandIn(info, records, found.state == damaged)
		db.standIn.Store(fresh)
	case found.state == intact:
		db.unmirrored.Store(&unmirroredFile{stamp: found.header.stamp()})
	}
	return fresh, runQuery(records)
}

// repairAfterRead repairs or upgrades the file that a stand-in was read from. A failure is returned only if the file is
// damaged, since any other file was read in full.
func (db *DB) repairAfterRead(s *standIn, deadline time.Time) error {
	err := db.withFile(writing, deadline, db.repair)
	if err == nil {
		db.standIn.Store(nil)
	}
	if err == nil || !s.isSalvaged {
		return nil
	}
	failed := *s
	failed.err = fmt.Errorf("damaged, and cannot be repaired now: %w", err)
	db.standIn.CompareAndSwap(s, &failed)
	return failed.err
}

// standIn holds the repaired and upgraded records of a file that cannot be rewritten,
// as in a read-only folder. Reads use it, and so do not each inspect the file again.
type standIn struct {
	file       fs.FileInfo
	records    memorySource
	isSalvaged bool
	err        error     // Reads report err along with the records.
	expires    time.Time // The first read after this time tries to rewrite the file again.
}

func newStandIn(file fs.FileInfo, records memorySource, isSalvaged bool) *standIn {
	expires := time.Now().Add(time.Second + restAfterInspection(file.Size()))
	return &standIn{file: file, records: records, isSalvaged: isSalvaged, expires: expires}
}

// isFor reports whether s, which may be nil, has not expired and still matches the file's size and modification time.
func (s *standIn) isFor(file fs.FileInfo) bool {
	return s != nil && time.Now().Before(s.expires) &&
		s.file.Size() == file.Size() && s.file.ModTime().Equal(file.ModTime())
}

// restAfterInspection is how long to wait before inspecting a file again only to retry
// a write that has failed: a second for each full MiB, which keeps that near 1% of a core.
func restAfterInspection(fileSize int64) time.Duration {
	return time.Duration(fileSize>>20) * time.Second
}
