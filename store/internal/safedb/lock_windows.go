package safedb

import (
	"errors"
	"math"
	"os"

	"golang.org/x/sys/windows"
)

// lockedByte returns the position of the byte that is locked. That is far past the file's end, and next to the one that
// bbolt locks: Windows refuses a second lock on a byte even to its holder.
func lockedByte() *windows.Overlapped {
	return &windows.Overlapped{Offset: math.MaxUint32 - 1, OffsetHigh: math.MaxUint32}
}

// tryLock locks the file, or returns [ErrLocked] at once.
func tryLock(file *os.File, exclusive bool) error {
	how := uint32(windows.LOCKFILE_FAIL_IMMEDIATELY)
	if exclusive {
		how |= windows.LOCKFILE_EXCLUSIVE_LOCK
	}
	err := windows.LockFileEx(windows.Handle(file.Fd()), how, 0, 1, 0, lockedByte())
	if errors.Is(err, windows.ERROR_LOCK_VIOLATION) {
		return ErrLocked
	}
	return err
}

// unlock releases the lock. The error is ignored, because the file may be closed already.
func unlock(file *os.File) {
	_ = windows.UnlockFileEx(windows.Handle(file.Fd()), 0, 1, 0, lockedByte())
}
