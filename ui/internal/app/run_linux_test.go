package app_test

import (
	"io"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/creack/pty"

	"snake/game"
	"snake/ui/internal/app"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
	"snake/ui/internal/term/tty"
)

// faulty makes two moves, and then has a bug.
type faulty struct{ nav.Screen }

func (f faulty) Update(tea.Msg) (nav.Action, tea.Cmd) {
	f.Screen.Update(rig.Key("up"))
	f.Screen.Update(rig.Key("left"))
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

	r := rig.New(t)
	options := r.Options()
	options.Terminal, options.Messages = terminal, io.Discard
	a := app.New(options, terminal, r.Clock(), func() uint64 { return 1 }, nav.Play{Request: prefs.GameRequest{Mode: game.Step}})
	a.Stack = append(a.Stack, a.Front())
	a.Stack[1].Screen = faulty{a.Front().Screen}
	err = a.Run(options)
	if err == nil || !strings.Contains(err.Error(), "a bug") {
		t.Errorf("got error %v", err)
	}
	rig.Equal(t, "moves saved", r.Open(nav.Welcome{}).Press(rig.ToContinue).Game().Moves(), 2)
}
