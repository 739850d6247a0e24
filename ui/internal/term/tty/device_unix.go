//go:build unix

package tty

import (
	"context"
	"os"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/cancelreader"
	"golang.org/x/sys/unix"
)

// device is the terminal's two files, and its line settings.
type device struct {
	in, out *os.File
	cooked  *term.State // cooked holds the settings from before raw mode.
}

// open switches to raw mode, and returns the input. The channel closes at the end
// of input, or when ctx is done.
func (d *device) open(ctx context.Context, _ func(tea.Msg)) (<-chan string, error) {
	source, err := cancelreader.NewReader(d.in)
	if err != nil {
		return nil, err
	}
	d.cooked, err = term.MakeRaw(d.in.Fd())
	if err != nil {
		source.Close()
		return nil, err
	}
	chunks := make(chan string)
	reading := runAsync(func() { readChunks(ctx, source, chunks) })
	context.AfterFunc(ctx, func() {
		source.Cancel() // Stop reading, so that what is typed from now on reaches the shell.
		<-reading
		source.Close()
	})
	return chunks, nil
}

// makeRaw switches to raw mode again, since the shell resets the terminal while the process is suspended.
// The error is ignored, because a terminal that is gone also ends the input, and with it the program.
func (d *device) makeRaw() { _, _ = term.MakeRaw(d.in.Fd()) }

// restore puts the line settings back, unless another job is in the foreground by now.
func (d *device) restore() {
	if !d.inBackground() {
		_ = term.Restore(d.in.Fd(), d.cooked) // The error is ignored, because there is nothing else to try.
	}
}

// inBackground reports whether another job is in the terminal's foreground. Changing
// the terminal's settings would then stop this process with SIGTTOU.
func (d *device) inBackground() bool {
	group, ok := d.foregroundGroup()
	return ok && group != processGroup()
}

// foregroundGroup returns the terminal's foreground process group. ok is false unless it is this process's controlling terminal.
func (d *device) foregroundGroup() (group int, ok bool) {
	group, err := unix.IoctlGetInt(int(d.in.Fd()), unix.TIOCGPGRP)
	return group, err == nil
}
