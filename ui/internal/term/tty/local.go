package tty

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/charmbracelet/x/term"

	"snake/ui/internal/term/noquery"
)

// By now the libraries have initialised, and keep for good what they have found in the environment.
func init() { noquery.Restore() }

// ErrNoTerminal is returned when input or output is a file or a pipe.
var ErrNoTerminal = errors.New("input and output must be a terminal")

// ErrDumbTerminal is returned for a terminal that cannot move its cursor.
var ErrDumbTerminal = errors.New("TERM is dumb, and the game needs a terminal that can move its cursor")

// local is the process's own terminal. It alone deals with signals and job control.
type local struct {
	device
	jobs       *jobControl
	endSignals chan os.Signal
}

// Open returns the process's own terminal, if in and out are one. It changes nothing yet.
func Open(in io.Reader, out io.Writer) (*Terminal, error) {
	input, inIsFile := in.(*os.File)
	output, outIsFile := out.(*os.File)
	if !inIsFile || !outIsFile || !term.IsTerminal(input.Fd()) || !term.IsTerminal(output.Fd()) {
		return nil, ErrNoTerminal
	}
	if os.Getenv("TERM") == "dumb" {
		return nil, ErrDumbTerminal
	}
	l := &local{device: device{in: input, out: output}, endSignals: make(chan os.Signal, 1)}
	return newTerminal(context.Background(), l, os.Getenv), nil
}

func (l *local) Write(p []byte) (int, error) { return l.out.Write(p) }

func (l *local) size() (width, height int) {
	width, height, _ = term.GetSize(l.out.Fd()) // A serial line, for one, has no size.
	return width, height
}

func (l *local) start(ctx context.Context, t *Terminal) (<-chan string, error) {
	signal.Notify(l.endSignals, syscall.SIGHUP, syscall.SIGTERM, os.Interrupt)
	l.jobs = newJobControl(t, l)
	return l.open(ctx, t.Send)
}

func (l *local) serve(t *Terminal) {
	go func() {
		select {
		case <-l.endSignals:
			t.end()
		case <-t.ctx.Done():
		}
	}()
	l.jobs.serve()
}

func (l *local) suspend() { l.jobs.requestStop() }

// release hands the terminal back as it was found.
func (l *local) release(s *screen) {
	left := s.show(false)
	if !await(left, writeTimeout) {
		// Frames that nobody reads make room for the modes, in case the terminal wakes up.
		unblockOutput(l.out.Fd())
	}
	l.restore() // On Linux, only this wakes a write that was blocked.
	await(left, writeTimeout)
}

func (l *local) close() {
	signal.Stop(l.endSignals)
	if l.jobs != nil {
		l.jobs.close()
	}
}
