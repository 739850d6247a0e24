package tty

import (
	"io"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/term/paint"
	"snake/ui/internal/term/panics"
)

const (
	// pushTitle saves the window's title on the terminal's stack of titles, and popTitle restores it. popTitle
	// first sets an empty title, which makes a terminal without such a stack go back to its default.
	pushTitle = "\x1b[22;0t"
	popTitle  = "\x1b]2;\a\x1b[23;0t"

	enterScreen = pushTitle + ansi.SetModeAltScreenSaveCursor + ansi.ResetModeAutoWrap + ansi.HideCursor +
		ansi.SetModeBracketedPaste + ansi.SetModeFocusEvent + ansi.SetModeMouseNormal + ansi.SetModeMouseExtSgr
	// A terminal has only one mouse-tracking mode at a time. Turning drag
	// tracking off therefore turns clicks off too, and stopDrags turns them on again.
	startDrags = ansi.SetModeMouseButtonEvent
	stopDrags  = ansi.ResetModeMouseButtonEvent + ansi.SetModeMouseNormal
	// leaveScreen undoes enterScreen. It also erases the screen, for terminals that have no alternate screen.
	leaveScreen = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseNormal + ansi.ResetModeFocusEvent +
		ansi.ResetModeBracketedPaste + ansi.ResetStyle + ansi.EraseEntireScreen + ansi.CursorHomePosition +
		ansi.ResetModeAltScreenSaveCursor + ansi.SetModeAutoWrap + ansi.ShowCursor + popTitle

	// writeTimeout is how long a write may block before the terminal counts as stalled.
	writeTimeout = 150 * time.Millisecond
)

// screen is the terminal's output. Its methods never block: they leave a request
// for the one goroutine that writes, which skips all frames but the newest.
type screen struct {
	wake chan struct{} // A value in wake tells serve that the request has changed.

	mu           sync.Mutex
	request      request
	writingSince time.Time // writingSince is zero between writes.
}

// request is what the terminal should show, and what has been asked since the last write.
type request struct {
	frame   paint.Frame
	visible bool // visible is set if the terminal should be on the alternate screen.
	drags   bool // drags is set if the terminal should report mouse motion while a button is held.

	// The fields below apply to one write, and take clears them.
	redraw    bool            // redraw asks for the whole window to be repainted.
	sequences string          // sequences are written as they are, such as the bell.
	switched  []chan struct{} // switched has a channel for each call of show, to be closed after the write.
}

func newScreen() *screen { return &screen{wake: make(chan struct{}, 1)} }

// change edits the request, and wakes the goroutine that writes.
func (s *screen) change(edit func(*request)) {
	s.mu.Lock()
	edit(&s.request)
	s.mu.Unlock()
	select {
	case s.wake <- struct{}{}:
	default: // A wake-up is already pending.
	}
}

// draw queues a frame. With redraw, the whole window is repainted, and not only the cells that have changed.
func (s *screen) draw(frame paint.Frame, drags, redraw bool) {
	s.change(func(r *request) { r.frame, r.drags, r.redraw = frame, drags, r.redraw || redraw })
}

// send queues a control sequence, such as the bell. The sequence must not change any cell or move the cursor.
func (s *screen) send(sequence string) { s.change(func(r *request) { r.sequences += sequence }) }

// show enters the alternate screen if visible is true, even if the terminal is already on it, and
// otherwise leaves it. The returned channel closes once that has been written to the terminal.
func (s *screen) show(visible bool) <-chan struct{} {
	done := make(chan struct{})
	s.change(func(r *request) { r.visible, r.switched = visible, append(r.switched, done) })
	return done
}

// stalled reports whether the player has stopped seeing new frames, since a write has blocked for longer than the timeout.
func (s *screen) stalled(timeout time.Duration) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return !s.writingSince.IsZero() && time.Since(s.writingSince) > timeout
}

// take returns the pending request, clears its one-time fields, and records that a write starts now.
func (s *screen) take() request {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken := s.request
	s.request, s.writingSince = request{frame: taken.frame, visible: taken.visible, drags: taken.drags}, time.Now()
	return taken
}

// serve writes requests until stop is closed.
func (s *screen) serve(out io.Writer, title string, stop <-chan struct{}, fail func(error)) {
	encoder := encoder{title: title, fail: fail}
	var update []byte
	for {
		select {
		case <-stop:
			return
		case <-s.wake:
		}
		r := s.take()
		update = encoder.append(update[:0], r)
		if len(update) > 0 {
			// The error is ignored, because a terminal that is gone also ends the input, and with it the program.
			_, _ = out.Write(update)
		}
		s.mu.Lock()
		s.writingSince = time.Time{}
		s.mu.Unlock()
		for _, done := range r.switched {
			close(done)
		}
	}
}

// encoder turns requests into bytes.
type encoder struct {
	title   string
	fail    func(error) // fail is called with a panic of the painter.
	painter paint.Painter
	entered bool // entered is set while the terminal is on the alternate screen.
	drags   bool // drags is set while the terminal reports drags.
}

// append adds the bytes that bring the terminal from its present state to the requested one.
func (e *encoder) append(out []byte, r request) (update []byte) {
	defer panics.Recover(e.fail)
	update = out
	if e.entered {
		update = append(update, r.sequences...)
	}
	if len(r.switched) > 0 {
		if e.entered {
			update = append(e.trackDrags(update, false), leaveScreen...)
		}
		e.entered = r.visible
		if e.entered {
			update = append(update, enterScreen+ansi.SetWindowTitle(e.title)...)
		}
	}
	if !e.entered {
		return update
	}
	if r.redraw || len(r.switched) > 0 {
		e.painter.Reset()
	}
	return e.painter.Append(e.trackDrags(update, r.drags), r.frame)
}

// trackDrags appends the sequence that turns reports of mouse drags on or off, unless the terminal is already in that mode.
func (e *encoder) trackDrags(update []byte, drags bool) []byte {
	if drags == e.drags {
		return update
	}
	e.drags = drags
	if drags {
		return append(update, startDrags...)
	}
	return append(update, stopDrags...)
}
