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
)

// The backup is a second data file that takes every transaction of the first.
// So keeping it fresh costs the same however much the two hold.
func (db *DB) backupPath() string { return db.path + ".backup" }

var errBackupDiffers = errors.New("its backup differs from it")

// mirror is a file and its backup. As a source, it gives only what both agree on.
type mirror struct{ main, backup *tree }

func (db *DB) openMirror(file *os.File, mode access) (*mirror, error) {
	main, err := openTree(file)
	if err != nil {
		return nil, err
	}
	backupFile, err := openRegular(db.backupPath(), mode)
	if err != nil {
		return nil, err
	}
	backup, err := openTree(backupFile)
	if err == nil && (backup.header.generation != main.header.generation || backup.header.Sum != main.header.Sum) {
		err = errBackupDiffers
	}
	if err != nil {
		backupFile.Close()
		return nil, err
	}
	return &mirror{main, backup}, nil
}

func (m *mirror) close() { m.backup.file.Close() }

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

// writeBackup replaces the backup, atomically, with one that holds the given records.
func (db *DB) writeBackup(with inspection) error {
	draft := db.backupPath() + ".new"
	file, err := os.OpenFile(draft, os.O_RDWR|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	h := header{Version: formatVersion, Sum: with.records.sum(), generation: with.generation}
	if err := commit(file, with.records, h); err != nil {
		return err
	}
	if err := db.setAsideBadBackup(); err != nil {
		return err
	}
	defer syncFolder(filepath.Dir(draft))
	return os.Rename(draft, db.backupPath())
}

// setAsideBadBackup keeps whatever lies in the backup's place, unless it is an intact backup.
func (db *DB) setAsideBadBackup() error {
	file, err := openRegular(db.backupPath(), reading)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return errors.New("something unreadable lies in the place of its backup")
	}
	defer file.Close()
	if _, err = readAll(file); err != nil {
		_, err = setAside(file)
	}
	return err
}

// renameOrphanedBackup completes a reset, which is the deletion of the file. It
// keeps the backup under another name, in case the deletion was a mistake.
func (db *DB) renameOrphanedBackup() error {
	// A file is made before its backup, so asking in this order cannot mistake
	// another copy's first save for a reset.
	if !exists(db.backupPath()) || exists(db.path) {
		return nil
	}
	err := os.Rename(db.backupPath(), asideName(db.path, "old"))
	if errors.Is(err, fs.ErrNotExist) { // another copy came first
		return nil
	}
	return err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// asideName returns a new name such as snake.db.damaged-2026-03-01-K7Q2XWPA.
func asideName(path, why string) string {
	return path + "." + why + "-" + time.Now().Format(time.DateOnly) + "-" + rand.Text()[:8]
}

// setAside copies a damaged file to a new name beside it, and returns that name.
func setAside(file *os.File) (string, error) {
	name := asideName(file.Name(), "damaged")
	aside, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return "", err
	}
	err = copyOver(aside, file)
	aside.Close()
	if err != nil {
		os.Remove(name)
		return "", err
	}
	syncFolder(filepath.Dir(name))
	return name, nil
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

// syncFolder makes new names outlast a power cut, on the systems that allow it.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}
