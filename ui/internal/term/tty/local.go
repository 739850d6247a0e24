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

// init undoes the changes that package noquery made to the environment. The libraries that they
// were meant for have been initialised by now, and keep the values that they read.
func init() { noquery.Restore() }

// ErrNoTerminal is returned when input or output is a file or a pipe.
var ErrNoTerminal = errors.New("input and output must be a terminal")

// ErrDumbTerminal is returned for a terminal that cannot move its cursor.
var ErrDumbTerminal = errors.New("TERM is dumb, and the game needs a terminal that can move its cursor")

// local is the [backend] of the process's own terminal. Only this backend handles signals and job control.
type local struct {
	device
	jobs       *jobControl
	endSignals chan os.Signal // endSignals receives the signals that end the program.
}

// Open returns the process's own terminal, or [ErrNoTerminal] unless both in and out are terminals.
// The terminal's settings do not change until [Terminal.Run].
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
	// The error is ignored, because Terminal.Size replaces a size of 0×0. A serial line, for example, has no size.
	width, height, _ = term.GetSize(l.out.Fd())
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
	written := s.show(false)
	if !await(written, writeTimeout) {
		// The terminal is not reading. Dropping the unread frames makes room for the
		// sequences that leave the alternate screen, in case it starts to read again.
		unblockOutput(l.out.Fd())
	}
	l.restore() // On Linux, a blocked write wakes up only when the line settings are restored.
	await(written, writeTimeout)
}

func (l *local) close() {
	signal.Stop(l.endSignals)
	if l.jobs != nil {
		l.jobs.close()
	}
}
