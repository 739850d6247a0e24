package tty

import (
	"bytes"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
)

const (
	setTitle  = "\x1b]2;"
	pushTitle = "\x1b[22;0t"
	popTitle  = "\x1b[23;0t"

	enterScreen = pushTitle + ansi.SetModeAltScreenSaveCursor + ansi.EraseEntireScreen + ansi.CursorHomePosition +
		ansi.HideCursor + ansi.SetModeBracketedPaste + ansi.SetModeFocusEvent +
		ansi.SetModeMouseNormal + ansi.SetModeMouseExtSgr
	// Erasing is for terminals without an alternate screen.
	leaveScreen = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseNormal + ansi.ResetModeFocusEvent +
		ansi.ResetModeBracketedPaste + ansi.ResetStyle + ansi.EraseEntireScreen + ansi.CursorHomePosition +
		ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor + popTitle

	// writeTimeout is how long any one step may wait for a terminal that has stopped reading.
	writeTimeout = 150 * time.Millisecond
)

// screen is the output that Bubble Tea draws on. It sets the terminal's modes
// itself and drops what is written while it is hidden, so that handing the
// terminal back never depends on a renderer that may be stuck.
type screen struct {
	term.File
	wanted atomic.Bool

	mu    sync.Mutex // It is held for as long as a write blocks.
	shown bool
	title string // This is the sequence that last set the title.
}

// Write never fails: a terminal that is gone shows as the end of input.
func (s *screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if bytes.HasPrefix(p, []byte(setTitle)) {
		s.title = string(p)
	}
	if s.shown && s.wanted.Load() {
		_, _ = s.File.Write(p)
	}
	return len(p), nil
}

// show enters a blank alternate screen afresh, or leaves it. The channel closes
// when the terminal has taken that.
func (s *screen) show(wanted bool) <-chan struct{} {
	s.wanted.Store(wanted)
	return runAsync(func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.shown {
			_, _ = io.WriteString(s.File, leaveScreen)
		}
		if s.shown = s.wanted.Load(); s.shown {
			_, _ = io.WriteString(s.File, enterScreen+s.title)
		}
	})
}

// runAsync starts work, and closes the channel when it is done.
func runAsync(work func()) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	return done
}

// await reports whether done closed within the limit.
func await(done <-chan struct{}, limit time.Duration) bool {
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}
