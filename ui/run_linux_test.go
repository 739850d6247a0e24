package ui

import (
	"io"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/creack/pty"

	"snake/game"
	"snake/ui/internal/prefs"
	"snake/ui/internal/tty"
)

// faulty makes two moves, and then has a bug.
type faulty struct{ screen }

func (f faulty) Update(tea.Msg) (screen, tea.Cmd) {
	f.screen.Update(keyMsg("up"))
	f.screen.Update(keyMsg("left"))
	panic("a bug")
}

func TestAPanicSavesTheGame(t *testing.T) {
	player, window, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	// The window stays open, as stdout does: Bubble Tea may still ask for its size after Run.
	defer player.Close()
	go func() { _, _ = io.Copy(io.Discard, player) }()
	terminal, err := tty.Open(window, window)
	if err != nil {
		t.Fatal(err)
	}

	r := newRig(t).open(Welcome())
	options := Options{Terminal: terminal, Store: r.stored(), Settings: r.env.settings, Messages: io.Discard}
	err = Run(options, Opening{func(e *env) screen { return faulty{newGame(e, e.config(prefs.Plan{Mode: game.Step}))} }})
	if err == nil || !strings.Contains(err.Error(), "a bug") {
		t.Errorf("got error %v", err)
	}
	equal(t, "moves saved", r.open(Welcome()).press(toContinue).game().Moves(), 2)
}
