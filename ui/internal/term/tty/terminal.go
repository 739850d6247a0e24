// Package tty runs a Bubble Tea model on a real terminal, and holds every
// workaround that this needs, so that the model can rely on the following:
//
//   - Its first message is a [tea.WindowSizeMsg], and no size is 0×0.
//   - Each key is one [tea.KeyMsg], the same on every system, and so is a paste.
//     Arrows and function keys lose their modifiers, and the keypad types its characters.
//   - [tea.BlurMsg] comes on lost focus, after the process has been stopped, and
//     before each message while writes to the terminal are blocked.
//   - Ctrl+Z is a [SuspendMsg]. After Ctrl+C the program ends, whatever the model does.
//   - Its view is drawn after each message, and only changed cells are sent.
//
// Importing the package also keeps the libraries from querying the terminal.
package tty

import (
	"context"
	"io"
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"snake/ui/internal/term/sound"
)

// SuspendMsg tells the model that the process is about to be suspended. The
// command that the model returns for it gets up to a second to finish first.
type SuspendMsg struct{}

// Terminal is one player's keyboard and screen: a reader, a writer, a size and an environment. It runs one program.
type Terminal struct {
	// Hosting is set while this process runs a server for other players (guests).
	// It keeps Ctrl+Z from suspending the process, which would freeze their games.
	Hosting atomic.Bool

	backend backend
	getenv  func(string) string
	screen  *screen
	guard   *guard
	limit   *inputLimit // limit is nil unless the terminal is remote.
	// stallTimeout is how long a write may block before the model gets a tea.BlurMsg.
	stallTimeout time.Duration
	program      *tea.Program
	ctx          context.Context    // ctx is done when the program has ended, or has to.
	end          context.CancelFunc // end cancels ctx.
}

// backend is what differs between the process's own terminal and a remote one.
type backend interface {
	io.Writer
	// size returns the window's size in columns and rows, or zeros if it is unknown.
	size() (width, height int)
	// start prepares the terminal, and returns its raw input. The channel closes at the end of input, or when ctx is done.
	start(ctx context.Context, t *Terminal) (<-chan string, error)
	// serve blocks until the program has ended. A local terminal handles signals meanwhile.
	serve(*Terminal)
	// suspend stops the process, where that is possible.
	suspend()
	// release leaves the alternate screen, and restores what start has changed.
	release(*screen)
	// close stops catching signals.
	close()
}

func newTerminal(ctx context.Context, b backend, getenv func(string) string) *Terminal {
	t := &Terminal{backend: b, getenv: getenv, screen: newScreen(), stallTimeout: writeTimeout}
	t.ctx, t.end = context.WithCancel(ctx)
	t.guard = &guard{terminal: t}
	// This package does the input, rendering and signal handling itself, so Bubble Tea's own are turned off.
	t.program = tea.NewProgram(t.guard, tea.WithContext(t.ctx), tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithoutRenderer(), tea.WithoutSignalHandler())
	return t
}

// Send gives the model a message. It waits until the program has taken it, or has ended.
func (t *Terminal) Send(msg tea.Msg) { t.program.Send(msg) }

// Post is Send without the wait.
func (t *Terminal) Post(msg tea.Msg) { go t.Send(msg) }

// Resized makes the program measure the window again and redraw it. It waits as Send does.
func (t *Terminal) Resized() { t.Send(resizedMsg{}) }

// Close lets signals end the process again. They are caught from Run until
// then, so that a second one cannot cut the caller's last save short.
func (t *Terminal) Close() { t.backend.close() }

// Size returns the window's size in columns and rows, or 80×24 if the terminal reports none.
func (t *Terminal) Size() (width, height int) {
	width, height = t.backend.size()
	if width == 0 || height == 0 {
		return 80, 24
	}
	return width, height
}

// Profile returns the terminal's colour depth, judging by its environment variables.
func (t *Terminal) Profile() termenv.Profile { return profile(t.getenv) }

// Sound plays a cue. It may block, so call it from a [tea.Cmd]. If the player is remote or
// playing fails, it rings the terminal's bell for [sound.Eat], and is silent for other cues.
func (t *Terminal) Sound(cue sound.Cue) {
	played := t.atThisMachine() && sound.Play(cue) == nil
	if !played && cue == sound.Eat {
		t.screen.send("\a")
	}
}

// Copy puts text on the clipboard in two ways: through the terminal (OSC 52) and, for a player at this machine,
// through the system. It reports only whether the second worked, since a terminal never confirms the first.
func (t *Terminal) Copy(text string) bool {
	if !isGNUScreen(t.getenv) { // GNU screen would print the end of a long sequence as text.
		t.screen.send(ansi.SetSystemClipboard(text))
	}
	return t.atThisMachine() && writeClipboard(text, t.getenv) == nil
}

// atThisMachine reports whether the player can use this machine's clipboard, and hears its speaker.
func (t *Terminal) atThisMachine() bool {
	_, isLocal := t.backend.(*local)
	return isLocal && !overSSH(t.getenv)
}
