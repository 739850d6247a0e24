package safedb

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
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
	err := db.withFile(reading, deadline, func(file *os.File) error {
		if m, err := db.openMirror(file, reading); err == nil {
			defer m.close()
			if answerFrom(m) == nil {
				return nil
			}
			db.needsCheck = true
		}
		found, err := db.inspect(file)
		if err == nil {
			err = answerFrom(found.records)
		}
		if err == nil && found.state == damaged {
			return errDamaged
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
	case errors.Is(err, errDamaged):
		return db.repair(deadline)
	}
	return err
}

// repair looks again, since another copy may have come first.
func (db *DB) repair(deadline time.Time) error {
	err := db.withFile(writing, deadline, func(file *os.File) error {
		found, err := db.inspect(file)
		if err != nil || found.state != damaged {
			return err
		}
		return db.rebuild(file, found)
	})
	if err != nil {
		return fmt.Errorf("damaged, and cannot be repaired now: %w", err)
	}
	return nil
}

// save writes the queue to the locked file and its backup.
func (db *DB) save(file *os.File) error {
	if !db.needsCheck {
		if done, err := db.saveMirrored(file); done {
			return err
		}
	}
	found, err := db.inspect(file)
	if err != nil {
		return err
	}
	if found.state != intact {
		err = db.rebuild(file, found)
	} else if err = db.writeBackup(found); err != nil {
		return db.saveAlone(file, err)
	}
	if err != nil {
		return err
	}
	db.needsCheck = false
	_, err = db.saveMirrored(file)
	return err
}

// saveMirrored reports false, with nothing written, unless file and backup agree.
func (db *DB) saveMirrored(file *os.File) (done bool, err error) {
	m, err := db.openMirror(file, writing)
	if err != nil {
		return false, err
	}
	defer m.close()
	b, err := db.plan(m, m.backup, m.main)
	if err != nil {
		return false, err
	}
	// The backup goes first because committing the file gives up the lock.
	// Should only one of the two succeed, the next save starts from the file.
	backupErr := b.commitTo(m.backup.file)
	return true, db.commitBatch(b, file, backupErr)
}

// saveAlone saves to an intact file that can have no backup for now.
func (db *DB) saveAlone(file *os.File, backupErr error) error {
	main, err := openTree(file)
	if err != nil {
		return err
	}
	b, err := db.plan(main, main)
	if err != nil {
		return err
	}
	return db.commitBatch(b, file, backupErr)
}

// batch is the queue at one moment, as the records that it comes to.
type batch struct {
	*Tx
	changes []*change
	header  header
}

// plan runs the queue on base, and makes sure that the result can go into the trees.
func (db *DB) plan(base source, trees ...*tree) (b batch, err error) {
	if b.Tx, b.changes = db.overlay(base); b.err != nil {
		return b, b.err
	}
	for _, t := range trees {
		if b.header, err = t.prepare(b.written); err != nil {
			return b, err
		}
	}
	return b, nil
}

func (b batch) commitTo(file *os.File) error {
	if len(b.written) == 0 {
		return nil
	}
	return commit(file, b.written, b.header)
}

// commitBatch commits a batch to the file itself, which is what makes it saved.
func (db *DB) commitBatch(b batch, file *os.File, backupErr error) error {
	if err := b.commitTo(file); err != nil {
		return err
	}
	db.dequeue(b.changes)
	maps.Copy(db.cache, b.read)
	maps.Copy(db.cache, b.written)
	if backupErr != nil {
		return fmt.Errorf("saved, but without a backup: %w", backupErr)
	}
	return nil
}
