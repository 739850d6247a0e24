package safedb

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"snake/store/internal/atomicfile"
)

// The backup is a second data file that takes every transaction of the first.
// So keeping it fresh costs the same however much the two hold.
func (db *DB) backupPath() string { return db.path + ".backup" }

var errBackupDiffers = errors.New("its backup differs from it")

// noBackupError is an [ErrNoBackup] that unwraps to its cause alone, for a caller that words it anew.
type noBackupError struct{ cause error }

func (e noBackupError) Error() string        { return ErrNoBackup.Error() + ": " + e.cause.Error() }
func (e noBackupError) Is(target error) bool { return target == ErrNoBackup }
func (e noBackupError) Unwrap() error        { return e.cause }

// mirror is a file and its backup. As a source, it gives only what both agree on.
type mirror struct{ main, backup *tree }

func (db *DB) openMirror(file *os.File, mode access) (*mirror, error) {
	main, err := openTree(file, db.config.Version)
	if err != nil {
		return nil, err
	}
	backupFile, err := openRegular(db.backupPath(), mode)
	if err != nil {
		return nil, err
	}
	backup, err := openTree(backupFile, db.config.Version)
	if err == nil && (backup.header.Version != main.header.Version || backup.header.generation != main.header.generation || backup.header.Sum != main.header.Sum) {
		err = errBackupDiffers
	}
	if err != nil {
		backupFile.Close()
		return nil, err
	}
	return &mirror{main, backup}, nil
}

func (m *mirror) close() { m.backup.file.Close() }

func (m *mirror) lastGeneration() uint64 { return m.main.lastGeneration() }

func (m *mirror) find(keys keyRange) ([]Record, error) {
	records, err := m.main.find(keys)
	if err != nil {
		return nil, err
	}
	copies, err := m.backup.find(keys)
	if err == nil && !slices.EqualFunc(records, copies, Record.equal) {
		err = errBackupDiffers
	}
	return records, err
}

// The labels in the names of files that are set aside.
const (
	damagedLabel = "damaged"
	oldLabel     = "old"
)

// backupStatus tells what has to happen to a backup before a new one takes its place.
type backupStatus struct {
	exists bool
	keepAs string // It is set aside under this label, which is "" if nothing would be lost with it.
	sum    uint64 // This is the sum of its records, if it is the file's own.
	err    error  // With an error, it can be neither read nor replaced.
}

func (db *DB) inspectBackup(found inspection) backupStatus {
	file, err := openRegular(db.backupPath(), reading)
	if errors.Is(err, fs.ErrNotExist) {
		return backupStatus{}
	}
	if errors.Is(err, ErrForeign) {
		err = errors.New(filepath.Base(db.backupPath()) + " is not a file")
	}
	if err != nil {
		return backupStatus{err: err}
	}
	defer file.Close()
	status := backupStatus{exists: true}
	switch backup, err := db.readAll(file); {
	case err == nil && (backup.header.Sum == found.header.BackupSum || found.records.includes(backup.records)):
		status.sum = backup.header.Sum
	case err == nil || errors.Is(err, ErrNewer):
		status.keepAs = oldLabel
	default:
		if info, err := file.Stat(); err != nil || info.Size() > 0 {
			status.keepAs = damagedLabel
		}
	}
	return status
}

// writeBackup replaces the backup with one that holds the records that were found.
func (db *DB) writeBackup(found inspection) error {
	if found.backup.err != nil {
		return found.backup.err
	}
	return atomicfile.Replace(db.backupPath(), 0o600, func(file *os.File) error {
		h := header{Version: found.header.Version, Sum: found.records.sum(), generation: found.header.generation}
		if err := commit(file, found.records, h, nil); err != nil || found.backup.keepAs == "" {
			return err
		}
		name := asideName(db.backupPath(), damagedLabel)
		if found.backup.keepAs == oldLabel {
			name = asideName(db.path, oldLabel)
		}
		err := os.Rename(db.backupPath(), name)
		if err == nil && found.state == replaced {
			db.report(Recovery{Cause: Replaced, SetAside: name})
		}
		return err
	})
}

// renameOrphanedBackup completes a reset, which is the deletion of the file. It
// keeps the backup under another name, in case the deletion was a mistake.
func (db *DB) renameOrphanedBackup() error {
	// A file is made before its backup, so asking in this order cannot mistake
	// another copy's first save for a reset.
	if !exists(db.backupPath()) || exists(db.path) {
		return nil
	}
	err := os.Rename(db.backupPath(), asideName(db.path, oldLabel))
	if errors.Is(err, fs.ErrNotExist) { // Another copy came first.
		return nil
	}
	return err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// asideName returns a new name such as snake.db.damaged-2026-03-01-K7Q2XWPA.
func asideName(path, label string) string {
	return path + "." + label + "-" + time.Now().Format(time.DateOnly) + "-" + rand.Text()[:8]
}

// copyOver gives one file the contents of another, and waits for the disk.
func copyOver(to, from *os.File) error {
	size, err := io.Copy(io.NewOffsetWriter(to, 0), io.NewSectionReader(from, 0, math.MaxInt64))
	if err != nil {
		return err
	}
	if err := to.Truncate(size); err != nil {
		return err
	}
	return to.Sync()
}
