//go:build unix && !linux

package tty

import "golang.org/x/sys/unix"

// discardOutput drops what the terminal has not read yet.
func discardOutput(fd uintptr) { _ = unix.IoctlSetPointerInt(int(fd), unix.TIOCFLUSH, unix.TCOFLUSH) }
