//go:build unix

package safedb

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// tryLock locks the file, or returns [ErrLocked] at once. It takes the same lock as bbolt
// does, on the same open file, so bbolt gets that lock without waiting.
func tryLock(file *os.File, exclusive bool) error {
	how := unix.LOCK_SH
	if exclusive {
		how = unix.LOCK_EX
	}
	err := unix.Flock(int(file.Fd()), how|unix.LOCK_NB)
	if errors.Is(err, unix.EWOULDBLOCK) {
		return ErrLocked
	}
	return err
}

// unlock releases the lock. The error is ignored, because the file may be closed already.
func unlock(file *os.File) { _ = unix.Flock(int(file.Fd()), unix.LOCK_UN) }
