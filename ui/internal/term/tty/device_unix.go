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
		source.Cancel() // What is typed from now on is for the shell.
		<-reading
		source.Close()
	})
	return chunks, nil
}

// makeRaw undoes what a shell did while the process was stopped.
func (d *device) makeRaw() { _, _ = term.MakeRaw(d.in.Fd()) }

// restore puts the line settings back, unless another job has the terminal by now.
func (d *device) restore() {
	if !d.inBackground() {
		_ = term.Restore(d.in.Fd(), d.cooked)
	}
}

// inBackground reports whether another job has the terminal. Touching its
// settings would then stop the process.
func (d *device) inBackground() bool {
	group, ok := d.foregroundGroup()
	return ok && group != processGroup()
}

// foregroundGroup returns the process group that has the terminal. That is known only for the process's controlling terminal.
func (d *device) foregroundGroup() (group int, ok bool) {
	group, err := unix.IoctlGetInt(int(d.in.Fd()), unix.TIOCGPGRP)
	return group, err == nil
}
