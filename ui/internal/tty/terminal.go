// Package tty runs a Bubble Tea model on a real terminal, and holds every
// workaround that this takes, so that the model can rely on these:
//
//   - Its first message is a [tea.WindowSizeMsg], and no size is 0×0.
//   - Each key is one [tea.KeyMsg], the same on every system, and so is a paste.
//     Arrows and function keys lose their modifiers, and the keypad types its characters.
//   - [tea.BlurMsg] comes on lost focus, after the process has been stopped, and
//     before each message while the terminal takes no output.
//   - Ctrl+Z is a [SuspendMsg]. After Ctrl+C the program ends, whatever the model does.
//   - Its view is drawn after each message, and only changed cells are sent.
//
// Importing the package also keeps the libraries from querying the terminal.
package tty

import (
	"errors"
	"io"
	"os"
	"os/signal"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/muesli/termenv"

	"snake/ui/internal/tty/noquery"
)

// By now Bubble Tea's init has run, and Lip Gloss keeps the answer that it got for good.
func init() { noquery.Restore() }

// ErrNoTerminal is returned when input or output is a file or a pipe.
var ErrNoTerminal = errors.New("input and output must be a terminal")

// ErrDumbTerminal is returned for a terminal that cannot move its cursor.
var ErrDumbTerminal = errors.New("TERM is dumb, and the game needs a terminal that can move its cursor")

// SuspendMsg tells the model that the process is about to be suspended. The
// command that the model returns for it gets up to a second to finish first.
type SuspendMsg struct{}

// Terminal is the player's keyboard and screen.
type Terminal struct {
	device     *device
	screen     *screen
	endSignals chan os.Signal
}

// Open checks that in and out are a terminal. It changes nothing yet.
func Open(in io.Reader, out io.Writer) (*Terminal, error) {
	input, inIsFile := in.(*os.File)
	output, outIsFile := out.(*os.File)
	if !inIsFile || !outIsFile || !term.IsTerminal(input.Fd()) || !term.IsTerminal(output.Fd()) {
		return nil, ErrNoTerminal
	}
	if os.Getenv("TERM") == "dumb" {
		return nil, ErrDumbTerminal
	}
	return &Terminal{
		device:     &device{in: input, out: output},
		screen:     newScreen(),
		endSignals: make(chan os.Signal, 1),
	}, nil
}

// Close lets signals end the process again. They are caught from Run until
// then, so that a second one cannot cut the caller's last save short.
func (t *Terminal) Close() { signal.Stop(t.endSignals) }

// Size returns the window's size in columns and rows.
func (t *Terminal) Size() (width, height int) {
	width, height, err := term.GetSize(t.device.out.Fd())
	if err != nil || width == 0 || height == 0 {
		return 80, 24 // A serial line, for one, has no size.
	}
	return width, height
}

// Profile returns the colours that the environment promises.
func (t *Terminal) Profile() termenv.Profile { return profile(os.Getenv) }

// Bell rings the bell. It is a [tea.Cmd].
func (t *Terminal) Bell() tea.Msg {
	t.screen.send("\a")
	return nil
}

// Copy returns a command that puts text on the clipboard, if the terminal allows it.
func (t *Terminal) Copy(text string) tea.Cmd {
	return func() tea.Msg {
		t.screen.send(ansi.SetSystemClipboard(text))
		return nil
	}
}
