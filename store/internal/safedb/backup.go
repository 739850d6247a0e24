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

// backupPath returns the path of the backup, a second data file to which every transaction is also committed. The cost
// of keeping it current therefore does not depend on the size of the data.
func (db *DB) backupPath() string { return db.path + ".backup" }

var (
	errBackupDiffers = errors.New("its backup differs from it")
	// errBackupBehind means that the backup belongs to this file, but lacks its last commits. Every save passes through
	// that state, and one that fails halfway stays in it.
	errBackupBehind = errors.New("its backup has missed a save")
)

// noBackupError is an [ErrNoBackup] that unwraps to its cause alone, so that a caller can put the cause into a message
// of its own.
type noBackupError struct{ cause error }

func (e noBackupError) Error() string        { return ErrNoBackup.Error() + ": " + e.cause.Error() }
func (e noBackupError) Is(target error) bool { return target == ErrNoBackup }
func (e noBackupError) Unwrap() error        { return e.cause }

// mirror is a file and its backup. As a source, it fails if the two hold different records.
type mirror struct{ main, backup *tree }

// openMirror pairs a file with its backup, and fails unless their headers agree.
func (db *DB) openMirror(main *tree, mode access) (*mirror, error) {
	file, err := openRegular(db.backupPath(), mode)
	if err != nil {
		return nil, err
	}
	backup, err := openTree(file, db.config.Version)
	if err == nil {
		err = compareHeaders(main.header, backup.header)
	}
	if err != nil {
		file.Close()
		return nil, err
	}
	return &mirror{main, backup}, nil
}

func compareHeaders(main, backup header) error {
	switch {
	case backup.Version == main.Version && backup.stamp() == main.stamp():
		return nil
	case backup.Sum == main.BackupSum && backup.generation < main.generation:
		return errBackupBehind
	}
	return errBackupDiffers
}

// close closes the backup. The file itself belongs to whoever opened it.
func (m *mirror) close() { m.backup.file.Close() }

func (m *mirror) checkUnchanged() error { return m.main.checkUnchanged() }

func (m *mirror) id() sourceID { return sourceID{m.main.header.stamp(), fromMirror} }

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

// backupStatus describes what has to happen to a backup before a new one takes its place.
type backupStatus struct {
	exists bool
	keepAs string // The backup is set aside under this label, which is "" if nothing would be lost with it.
	sum    uint64 // sum is the Sum of the backup, if that is the file's own.
	err    error  // With an error, the backup can be neither read nor replaced.
}

// inspectBackup reads the whole backup, and compares it with what was found in the file.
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
	backup, err := db.readAll(file)
	// The backup may be overwritten if it is an earlier state of this file, or holds nothing that the file lacks.
	hasOnlyMissedSaves := backup.header.Sum == found.header.BackupSum
	switch {
	case err == nil && (hasOnlyMissedSaves || found.records.includes(backup.records)):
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
		if err := commit(file, found.records.sorted(), found.freshHeader(), nil); err != nil {
			return err
		}
		return db.setBackupAside(found)
	})
}

// setBackupAside renames the backup if it holds anything that the new backup lacks. If the reason is that the file was
// replaced, it also records a [Recovery].
func (db *DB) setBackupAside(found inspection) error {
	var name string
	switch found.backup.keepAs {
	case damagedLabel:
		name = asideName(db.backupPath(), damagedLabel)
	case oldLabel:
		name = asideName(db.path, oldLabel)
	default:
		return nil
	}
	err := os.Rename(db.backupPath(), name)
	if err == nil && found.state == replaced {
		db.report(Recovery{Cause: Replaced, SetAside: name})
	}
	return err
}

// renameOrphanedBackup completes a reset, which is the deletion of the file. It
// keeps the backup under another name, in case the deletion was a mistake.
func (db *DB) renameOrphanedBackup() error {
	// A file is made before its backup, so checking in this order cannot mistake another process's first save for a
	// reset.
	if !exists(db.backupPath()) || exists(db.path) {
		return nil
	}
	err := os.Rename(db.backupPath(), asideName(db.path, oldLabel))
	if errors.Is(err, fs.ErrNotExist) { // Another process came first.
		return nil
	}
	return err
}

// exists reports false only if there is certainly no file at path.
func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// asideName returns a new name such as snake.db.damaged-2026-03-01-K7Q2XWPA.
func asideName(path, label string) string {
	return path + "." + label + "-" + time.Now().Format(time.DateOnly) + "-" + rand.Text()[:8]
}

// copyOver overwrites one file with the contents of another, and syncs it.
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
