//go:build unix

package tty

import (
	"context"
	"io"
	"os"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/muesli/cancelreader"
	"golang.org/x/sys/unix"
)

// keyBacklog is how many keys can wait for a stuck program before Ctrl+C goes unseen.
const keyBacklog = 1024

// keyboard is the terminal's input, and its line settings.
type keyboard struct {
	file   *os.File
	cooked *term.State
}

// open switches to raw mode, and returns a reader that yields one key a read
// until ctx is done. It calls end on Ctrl+C and at the end of input.
func (k *keyboard) open(ctx context.Context, end func()) (io.Reader, error) {
	source, err := cancelreader.NewReader(k.file)
	if err != nil {
		return nil, err
	}
	if k.cooked, err = term.MakeRaw(k.file.Fd()); err != nil {
		source.Close()
		return nil, err
	}
	chunks, keys := make(chan string), make(chan string, keyBacklog)
	reading := runAsync(func() { readChunks(ctx, source, chunks) })
	go splitKeys(ctx, chunks, keys, end)
	context.AfterFunc(ctx, func() {
		source.Cancel() // What is typed from now on is for the shell.
		<-reading
		source.Close()
	})
	return &keyReader{keys: keys}, nil
}

// makeRaw undoes what a shell did while the process was stopped.
func (k *keyboard) makeRaw() { _, _ = term.MakeRaw(k.file.Fd()) }

func (k *keyboard) restore() {
	if !k.inBackground() {
		_ = term.Restore(k.file.Fd(), k.cooked)
	}
}

// inBackground reports whether another job has the terminal. Touching its
// settings would then stop the process.
func (k *keyboard) inBackground() bool {
	group, ok := k.foregroundGroup()
	return ok && group != processGroup()
}

// foregroundGroup is known only for the process's controlling terminal.
func (k *keyboard) foregroundGroup() (group int, ok bool) {
	group, err := unix.IoctlGetInt(int(k.file.Fd()), unix.TIOCGPGRP)
	return group, err == nil
}

func readChunks(ctx context.Context, source io.Reader, chunks chan<- string) {
	defer close(chunks)
	buffer := make([]byte, 1024)
	for {
		n, err := source.Read(buffer)
		if err != nil || !send(ctx, chunks, string(buffer[:n])) {
			return
		}
	}
}

func splitKeys(ctx context.Context, chunks <-chan string, keys chan<- string, end func()) {
	defer end()
	defer close(keys)
	var s splitter
	for {
		var ready []string
		select {
		case chunk, open := <-chunks:
			if !open {
				return
			}
			ready = s.feed(chunk)
		case <-s.timeout():
			ready = s.flush()
		}
		for _, key := range ready {
			if key == ctrlC {
				// The model gets the key, unless the program is stuck in a write.
				time.AfterFunc(writeTimeout, end)
			}
			if !send(ctx, keys, key) {
				return
			}
		}
	}
}

func send(ctx context.Context, to chan<- string, text string) bool {
	select {
	case to <- text:
		return true
	case <-ctx.Done():
		return false
	}
}

// keyReader yields one key a read. Only a long paste takes several.
type keyReader struct {
	keys <-chan string
	rest string
}

func (r *keyReader) Read(p []byte) (int, error) {
	if r.rest == "" {
		var open bool
		if r.rest, open = <-r.keys; !open {
			return 0, io.EOF
		}
	}
	n := copy(p, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}
