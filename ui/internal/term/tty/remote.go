package tty

import (
	"context"
	"errors"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/time/rate"
)

// leaveTimeout is how long the end of the program waits for the write that restores a remote terminal.
const leaveTimeout = time.Second

// remoteStallTimeout is longer than a local terminal's, since on a busy server a write also waits for the processor.
const remoteStallTimeout = time.Second

// Each key makes the server render a frame, so a remote terminal may send no more than a person can type.
// These are the rate and the burst of the limit.
const keysPerSecond, keysAtOnce = 100, 500

// inputLimit bounds the input of a remote terminal.
type inputLimit struct{ keys, wheel *rate.Limiter }

func newInputLimit() *inputLimit {
	return &inputLimit{keys: rate.NewLimiter(keysPerSecond, keysAtOnce), wheel: rate.NewLimiter(keysPerSecond, keysAtOnce)}
}

// check counts a message against the limit, and reports whether it is within it. A free-spinning mouse wheel can exceed
// the limit in normal use, so excess wheel events are only dropped. Any other excess input returns [ErrFlood].
func (l *inputLimit) check(msg tea.Msg) (allowed bool, err error) {
	if mouse, ok := msg.(tea.MouseMsg); ok && tea.MouseEvent(mouse).IsWheel() {
		return l.wheel.Allow(), nil
	}
	if !l.keys.Allow() {
		return false, ErrFlood
	}
	return true, nil
}

// ErrFlood ends the program of a remote terminal that sends too much.
var ErrFlood = errors.New("too much input: the limit is 100 keys a second")

// remote is the [backend] of a terminal at the other end of a stream, such as an SSH session.
// The client has already put that terminal in raw mode.
type remote struct {
	io.ReadWriter
	measure func() (width, height int)
}

// New returns a remote terminal, which reads and writes stream. It uses no process-wide state, such as signals, so a
// server can run any number of them. Its program ends when ctx is done. The caller calls [Terminal.Resized] when
// the size changes, and closes the stream after [Terminal.Run] has returned.
func New(ctx context.Context, stream io.ReadWriter, size func() (width, height int), getenv func(string) string) *Terminal {
	t := newTerminal(ctx, remote{stream, size}, getenv)
	t.limit, t.stallTimeout = newInputLimit(), remoteStallTimeout
	return t
}

func (r remote) size() (width, height int) { return r.measure() }

func (r remote) start(ctx context.Context, _ *Terminal) (<-chan string, error) {
	chunks := make(chan string)
	go readChunks(ctx, r, chunks)
	return chunks, nil
}

func (remote) serve(t *Terminal) { <-t.ctx.Done() }

func (remote) suspend() {}

func (remote) release(s *screen) { await(s.show(false), leaveTimeout) }

func (remote) close() {}
