// Package tty runs a Bubble Tea model on a real terminal, and holds every
// workaround that this takes, so that the model can rely on these:
//
//   - Its first message is a [tea.WindowSizeMsg], and no size is 0×0.
//   - Each key is one [tea.KeyMsg], however its bytes arrived, and so is a paste.
//   - [tea.BlurMsg] comes on lost focus, and after the process has been stopped.
//   - Ctrl+Z is a [SuspendMsg].
//
// Importing the package also keeps the libraries from querying the terminal.
package tty

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/termenv"

	"snake/ui/internal/tty/noquery"
)

// By now Bubble Tea's init has run, and Lip Gloss keeps the answer that it got for good.
func init() { noquery.Restore() }

const (
	framesPerSecond = 100 // A frame then divides the interval of every speed.
	framePeriod     = time.Second / framesPerSecond
	// midFrame is a little short of half a frame, as timers fire late and never early.
	midFrame = framePeriod * 2 / 5
)

// ErrNoTerminal is returned when input or output is a file or a pipe.
var ErrNoTerminal = errors.New("input and output must be a terminal")

// SuspendMsg tells the model that the process is about to be suspended. The
// command that the model returns for it gets up to a second to finish first.
type SuspendMsg struct{}

// Terminal is the player's keyboard and screen.
type Terminal struct {
	keyboard   *keyboard
	screen     *screen
	endSignals chan os.Signal
	frameClock time.Time // The renderer's ticker started then.
}

// Open checks that in and out are a terminal. It changes nothing yet.
func Open(in io.Reader, out io.Writer) (*Terminal, error) {
	input, inIsFile := in.(*os.File)
	output, outIsFile := out.(*os.File)
	if !inIsFile || !outIsFile || !term.IsTerminal(input.Fd()) || !term.IsTerminal(output.Fd()) {
		return nil, ErrNoTerminal
	}
	return &Terminal{
		keyboard:   &keyboard{file: input},
		screen:     &screen{File: output},
		endSignals: make(chan os.Signal, 1),
	}, nil
}

// Close lets signals end the process again. They are caught from Run until
// then, so that a second one cannot cut the caller's last save short.
func (t *Terminal) Close() { signal.Stop(t.endSignals) }

// Size returns the window's size in columns and rows.
func (t *Terminal) Size() (width, height int) {
	width, height, err := term.GetSize(t.screen.Fd())
	if err != nil || width == 0 || height == 0 {
		return 80, 24 // A serial line, for one, has no size.
	}
	return width, height
}

// Profile returns the colours that the environment promises.
func (t *Terminal) Profile() termenv.Profile { return profile(os.Getenv) }

// MidFrame returns the moment nearest to at that lies safely between two
// frames. What happens on a frame's edge is drawn now in this frame and now in
// the next, which makes an even pace look ragged.
func (t *Terminal) MidFrame(at time.Time) time.Time {
	if t.frameClock.IsZero() {
		return at
	}
	first := t.frameClock.Add(midFrame)
	return first.Add(at.Sub(first).Round(framePeriod))
}

// Bell rings the bell. It is a [tea.Cmd].
func (t *Terminal) Bell() tea.Msg { return t.emit("\a") }

// Copy returns a command that puts text on the clipboard, if the terminal allows it.
func (t *Terminal) Copy(text string) tea.Cmd {
	return func() tea.Msg { return t.emit(ansi.SetSystemClipboard(text)) }
}

func (t *Terminal) emit(sequence string) tea.Msg {
	_, _ = io.WriteString(t.screen, sequence)
	return nil
}
