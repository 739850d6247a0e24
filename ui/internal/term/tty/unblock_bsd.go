//go:build unix && !linux

package tty

import "golang.org/x/sys/unix"

// unblockOutput drops what the terminal has not read yet, and restarts output that was stopped.
func unblockOutput(fd uintptr) {
	_ = unix.IoctlSetPointerInt(int(fd), unix.TIOCFLUSH, unix.TCOFLUSH)
	_ = unix.IoctlSetInt(int(fd), unix.TIOCSTART, 0)
}
