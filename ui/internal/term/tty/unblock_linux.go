package tty

import "golang.org/x/sys/unix"

// unblockOutput drops what the terminal has not read yet, and restarts output that was stopped.
// Errors are ignored, because this is the last attempt to restore a terminal that is stuck.
func unblockOutput(fd uintptr) {
	_ = unix.IoctlSetInt(int(fd), unix.TCFLSH, unix.TCOFLUSH)
	_ = unix.IoctlSetInt(int(fd), unix.TCXONC, unix.TCOON)
}
