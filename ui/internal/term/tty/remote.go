package tty

import (
	"context"
	"errors"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/time/rate"
)

// leaveTimeout is how long a remote terminal gets to take the end of the program.
const leaveTimeout = time.Second

// remoteStallTimeout is longer than a local terminal's, since on a busy server a write also waits for the processor.
const remoteStallTimeout = time.Second

// Each key costs a frame, so a remote terminal may send no more than a hand can.
const keysPerSecond, keysAtOnce = 100, 500

// inputLimit bounds the input of a remote terminal.
type inputLimit struct{ keys, wheel *rate.Limiter }

func newInputLimit() *inputLimit {
	return &inputLimit{keys: rate.NewLimiter(keysPerSecond, keysAtOnce), wheel: rate.NewLimiter(keysPerSecond, keysAtOnce)}
}

// check reports whether a message is within the limit. A wheel that spins freely sends far more than a hand does,
// so its surplus is only dropped. Any other is [ErrFlood].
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

// remote is a terminal at the other end of a stream, which its owner has put in raw mode.
type remote struct {
	io.ReadWriter
	measure func() (width, height int)
}

// New returns a terminal that touches nothing of the process, so there can be any number of them.
// Its program ends with the context. Its owner calls Resized, and closes the stream afterwards.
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
