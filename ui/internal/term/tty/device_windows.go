package tty

import (
	"context"
	"errors"
	"fmt"
	"os"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/erikgeiser/coninput"
	"golang.org/x/sys/windows"
)

const (
	// ENABLE_EXTENDED_FLAGS without ENABLE_QUICK_EDIT_MODE sends clicks to the program, where they would otherwise select text.
	inputMode  = windows.ENABLE_WINDOW_INPUT | windows.ENABLE_MOUSE_INPUT | windows.ENABLE_EXTENDED_FLAGS
	outputMode = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
)

// device is the console's two files, and the modes that they were found in.
type device struct {
	in, out         *os.File
	inMode, outMode uint32
}

func (d *device) handles() (in, out windows.Handle) {
	return windows.Handle(d.in.Fd()), windows.Handle(d.out.Fd())
}

// open sets the console's modes, and returns its input as the bytes that a
// terminal would send. The channel closes when reading fails, or ctx is done.
func (d *device) open(ctx context.Context, send func(tea.Msg)) (<-chan string, error) {
	in, out := d.handles()
	if err := errors.Join(windows.GetConsoleMode(in, &d.inMode), windows.GetConsoleMode(out, &d.outMode)); err != nil {
		return nil, err
	}
	if err := windows.SetConsoleMode(out, d.outMode|outputMode); err != nil {
		return nil, fmt.Errorf("this console takes no escape sequences: %w", err)
	}
	const manualReset, initiallySet = 1, 0
	cancelled, err := windows.CreateEvent(nil, manualReset, initiallySet, nil)
	// Only virtual-terminal input marks a paste, so try that first. An older console refuses it, and sends plain records.
	if err == nil && windows.SetConsoleMode(in, inputMode|windows.ENABLE_VIRTUAL_TERMINAL_INPUT) != nil {
		err = windows.SetConsoleMode(in, inputMode)
	}
	if err != nil {
		d.restore()
		return nil, err
	}
	chunks := make(chan string)
	reading := runAsync(func() {
		defer close(chunks)
		var translator recordTranslator
		for {
			records, ok := readRecords(in, cancelled)
			if !ok {
				return
			}
			chunk, resized := translator.translate(records)
			if resized {
				send(resizedMsg{})
			}
			if chunk != "" && !sendChunk(ctx, chunks, chunk) {
				return
			}
		}
	})
	context.AfterFunc(ctx, func() {
		// The errors are ignored, because these calls fail only for an invalid handle.
		_ = windows.SetEvent(cancelled) // Stop reading, so that what is typed from now on reaches the shell.
		<-reading
		_ = windows.CloseHandle(cancelled)
	})
	return chunks, nil
}

// readRecords waits for input and returns it. ok is false if reading fails, or the cancelled event is set.
func readRecords(in, cancelled windows.Handle) (_ []coninput.EventRecord, ok bool) {
	ready, err := windows.WaitForMultipleObjects([]windows.Handle{cancelled, in}, false, windows.INFINITE)
	// WAIT_OBJECT_0 means the first handle, which is cancelled.
	if err != nil || ready == windows.WAIT_OBJECT_0 {
		return nil, false
	}
	const maxRecords = 256
	raw, err := coninput.ReadNConsoleInputs(in, maxRecords)
	records := make([]coninput.EventRecord, len(raw))
	for i, record := range raw {
		records[i] = record.Unwrap()
	}
	return records, err == nil
}

// restore puts the console's modes back.
func (d *device) restore() {
	in, out := d.handles()
	mode := d.inMode
	if mode&windows.ENABLE_EXTENDED_FLAGS == 0 {
		// Without that flag, GetConsoleMode does not report quick edit and insert mode. Both are on by default.
		mode |= windows.ENABLE_EXTENDED_FLAGS | windows.ENABLE_QUICK_EDIT_MODE | windows.ENABLE_INSERT_MODE
	}
	// The errors are ignored, because there is nothing else to try.
	_ = windows.SetConsoleMode(in, mode)
	_ = windows.SetConsoleMode(out, d.outMode)
}

// unblockOutput does nothing, since only the player can restart a console's output.
func unblockOutput(uintptr) {}

// jobControl has nothing to do: Windows cannot suspend a process, so Ctrl+Z only pauses.
type jobControl struct{ terminal *Terminal }

func newJobControl(t *Terminal, _ *local) *jobControl { return &jobControl{t} }

func (*jobControl) close() {}

func (*jobControl) requestStop() {}

func (j *jobControl) serve() { <-j.terminal.ctx.Done() }
