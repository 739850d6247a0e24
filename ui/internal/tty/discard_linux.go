package tty

import "golang.org/x/sys/unix"

// discardOutput drops what the terminal has not read yet.
func discardOutput(fd uintptr) { _ = unix.IoctlSetInt(int(fd), unix.TCFLSH, unix.TCOFLUSH) }
