package safedb

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// access is what an operation may do to the file. Readers share its lock.
type access int

const (
	reading  access = access(os.O_RDONLY)
	writing  access = access(os.O_RDWR)
	creating access = access(os.O_RDWR | os.O_CREATE)
)

// A wait for the lock polls quickly at first, since a save holds it only for moments, and then slowly.
const (
	quickPoll    = 2 * time.Millisecond
	quickPollFor = 200 * time.Millisecond
	slowPoll     = 20 * time.Millisecond
)

// retryWhileLocked repeats an attempt while it fails with [ErrLocked], until the deadline.
func retryWhileLocked(deadline time.Time, attempt func() error) error {
	start := time.Now()
	for {
		err := attempt()
		if !errors.Is(err, ErrLocked) || !time.Now().Before(deadline) {
			return err
		}
		pause := quickPoll
		if time.Since(start) > quickPollFor {
			pause = slowPoll
		}
		time.Sleep(min(pause, time.Until(deadline)))
	}
}

// withFile runs an operation on the locked file, and waits for the lock until the deadline.
func (db *DB) withFile(mode access, deadline time.Time, operate func(*os.File) error) error {
	var mu sync.Locker = &db.fileMu
	if mode == reading {
		mu = db.fileMu.RLocker()
	}
	return retryWhileLocked(deadline, func() error {
		mu.Lock()
		defer mu.Unlock()
		file, err := db.openLocked(mode)
		if err != nil {
			return err
		}
		defer release(file)
		return operate(file)
	})
}

// openLocked opens the file and takes its lock, without waiting. The lock covers the backup
// too. Since the file is never renamed or replaced, all processes agree on what they lock.
func (db *DB) openLocked(mode access) (*os.File, error) {
	if mode == creating {
		if err := os.MkdirAll(filepath.Dir(db.path), 0o700); err != nil {
			return nil, err
		}
		if err := db.renameOrphanedBackup(); err != nil {
			return nil, err
		}
	}
	file, err := openRegular(db.path, mode)
	if err != nil {
		return nil, err
	}
	if err := tryLock(file, mode != reading); err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
}

// openRegular opens a regular file. It refuses a folder, a device, and a pipe, which would block.
func openRegular(path string, mode access) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, ErrForeign
	}
	return os.OpenFile(path, int(mode), 0o600)
}

// release unlocks and closes a file, and ignores errors because the file may be closed already. Closing alone would
// leave the lock with any mapping of the file that a panic left behind.
func release(file *os.File) {
	unlock(file)
	_ = file.Close()
}
