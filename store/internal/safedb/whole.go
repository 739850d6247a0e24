package safedb

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"snake/store/internal/atomicfile"
)

var errEmpty = errors.New("empty")

// Load reads all of the file, and checks it against its header. It changes nothing on the disk: it does not repair the
// file, an older file is upgraded only in memory, and writes to the Tx are never saved.
func (db *DB) Load() (*Tx, error) {
	found, err := db.readWhole(db.config.ReadTimeout)
	if err != nil {
		return nil, db.withPath(err)
	}
	return newTx(db.currentRecords(found)), nil
}

// CopyTo writes a copy of the file as it is at one moment, and checks that copy before
// giving it its name. Only its owner can read it. Other reads go on meanwhile, and saves
// wait only while the file is read. Queued changes are not part of the copy.
//
// A damaged file is repaired first, which [DB.Recoveries] then reports. CopyTo replaces
// an earlier copy at path, but neither a file of another kind nor the database itself.
func (db *DB) CopyTo(path string) error {
	if err := db.checkCopyTarget(path); err != nil {
		return fmt.Errorf("cannot replace %q: %w", path, err)
	}
	found, err := db.readWhole(db.writeTimeout)
	if errors.Is(err, errDamaged) || errors.Is(err, errEmpty) {
		if err = db.withFile(writing, time.Now().Add(db.writeTimeout), db.repair); err == nil {
			found, err = db.readWhole(db.writeTimeout)
		}
	}
	if err != nil {
		return db.withPath(err)
	}
	return atomicfile.Replace(path, 0o600, func(file *os.File) error {
		return commit(file, found.records.sorted(), found.freshHeader(), func() error {
			if _, err := db.readAll(file); err != nil {
				return fmt.Errorf("the copy at %q fails its check: %w", path, err)
			}
			return nil
		})
	})
}

// checkCopyTarget returns an error unless path is free, or holds a data file other than the database's own.
func (db *DB) checkCopyTarget(path string) error {
	target, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	for _, ownPath := range []string{db.path, db.backupPath()} {
		if own, err := os.Stat(ownPath); err == nil && os.SameFile(own, target) {
			return errors.New("it is the data file itself")
		}
	}
	_, err = Open(path, db.config).readWhole(db.writeTimeout)
	if errors.Is(err, errDamaged) || errors.Is(err, errEmpty) {
		return nil // An empty file or a damaged copy may be replaced.
	}
	return err
}

// readWhole reads all records under the lock, without a look at the backup.
func (db *DB) readWhole(timeout time.Duration) (found inspection, err error) {
	err = db.withFile(reading, time.Now().Add(timeout), func(file *os.File) error {
		found, err = db.readAll(file)
		if errors.Is(err, errDamaged) {
			return db.diagnose(file)
		}
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = fs.ErrNotExist // Unlike the system's own error, this has the same message everywhere.
	}
	return found, err
}

// diagnose returns why a file has failed its checks: it is empty, not a data file, too new, or damaged.
func (db *DB) diagnose(file *os.File) error {
	if info, err := file.Stat(); err == nil && info.Size() == 0 {
		return errEmpty
	}
	found := inspection{records: recordSet{}}
	if err := found.salvage(file, db.config.Version); err != nil {
		return err
	}
	if found.header.generation == 0 {
		return ErrForeign
	}
	return errDamaged
}
