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
	pushTitle = "\x1b[22;0t"
	// An empty title gives a terminal without a stack of titles its own back.
	popTitle = "\x1b]2;\a\x1b[23;0t"

	enterScreen = pushTitle + ansi.SetModeAltScreenSaveCursor + ansi.ResetModeAutoWrap + ansi.HideCursor +
		ansi.SetModeBracketedPaste + ansi.SetModeFocusEvent + ansi.SetModeMouseNormal + ansi.SetModeMouseExtSgr
	// A terminal has one mode of tracking, so leaving that for drags turns clicks off too.
	startDrags = ansi.SetModeMouseButtonEvent
	stopDrags  = ansi.ResetModeMouseButtonEvent + ansi.SetModeMouseNormal
	// Erasing is for terminals without an alternate screen.
	leaveScreen = ansi.ResetModeMouseExtSgr + ansi.ResetModeMouseNormal + ansi.ResetModeFocusEvent +
		ansi.ResetModeBracketedPaste + ansi.ResetStyle + ansi.EraseEntireScreen + ansi.CursorHomePosition +
		ansi.ResetModeAltScreenSaveCursor + ansi.SetModeAutoWrap + ansi.ShowCursor + popTitle

	// writeTimeout is how long a write may block before the terminal counts as stalled.
	writeTimeout = 150 * time.Millisecond
)

// screen is the terminal's output. Its methods never block: they leave a request
// for the one goroutine that writes, which skips all frames but the newest.
type screen struct {
	wake chan struct{}

	mu           sync.Mutex
	request      request
	writingSince time.Time // writingSince is zero between writes.
}

// request is what the terminal should show, and what has been asked since the last write.
type request struct {
	frame   paint.Frame
	visible bool // visible tells that the alternate screen is in use.
	drags   bool // drags tells that the terminal should report a mouse that moves with a button held.

	redraw    bool
	sequences string          // sequences are written as they are, such as the bell.
	switched  []chan struct{} // Each call of show adds one, to be closed after the write.
}

func newScreen() *screen { return &screen{wake: make(chan struct{}, 1)} }

// change edits the request, and wakes the goroutine that writes.
func (s *screen) change(edit func(*request)) {
	s.mu.Lock()
	edit(&s.request)
	s.mu.Unlock()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// draw asks for a frame. With redraw, nothing that the terminal shows is trusted.
func (s *screen) draw(frame paint.Frame, drags, redraw bool) {
	s.change(func(r *request) { r.frame, r.drags, r.redraw = frame, drags, r.redraw || redraw })
}

// send asks for a sequence that leaves the cells and the cursor as they are.
func (s *screen) send(sequence string) { s.change(func(r *request) { r.sequences += sequence }) }

// show enters the alternate screen afresh, or leaves it. The channel closes when
// the terminal has taken that.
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

// take returns the request, and marks the start of its write.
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
			_, _ = out.Write(update) // A terminal that is gone shows as the end of input.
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
	fail    func(error)
	painter paint.Painter
	entered bool // entered tells that the terminal is on the alternate screen now.
	drags   bool // drags tells that the terminal reports drags now.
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

// trackDrags switches the reports of a moving mouse on or off, unless they are so already.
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
