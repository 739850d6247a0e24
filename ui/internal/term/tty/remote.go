package tty

import (
	"context"
	"errors"
	"io"
	"time"

	"golang.org/x/time/rate"
)

// leaveTimeout is how long a remote terminal gets to take the end of the program.
const leaveTimeout = time.Second

// Each key costs a frame, so a remote terminal may send no more than a hand or a wheel can.
const keysPerSecond, keysAtOnce = 100, 500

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
	t.input = rate.NewLimiter(keysPerSecond, keysAtOnce)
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
