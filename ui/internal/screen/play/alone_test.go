package play

import (
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"snake/game"
	"snake/game/match"
	"snake/game/replay"
	"snake/store"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/played"
	"snake/ui/internal/player/prefs"
)

// The other tests drive these screens through the whole program. This one runs play alone.
func TestTurnsDoNotSurviveAPause(t *testing.T) {
	c := &clock.Clock{Now: time.Now, Timer: func(time.Time, tea.Msg) tea.Cmd { return nil }}
	stored, defaults := data.NewSession(store.New("", 0), "player", levelfiles.Library{}, c), prefs.Defaults(func(string) string { return "" })
	window := &widget.Window{Look: theme.New(theme.Choice{}, termenv.Ascii), Width: 80, Height: 24}
	recording, err := replay.Start(game.DefaultConfig())
	if err != nil {
		t.Fatal(err)
	}
	m := played.New("id", match.New(recording, match.LineupOf(1)), stored, c.Now)
	screen := New(window, c, stored.NewClient(), stored.NewSettings(defaults, defaults, nil), nil, m)

	screen.Init()
	screen.Update(tea.KeyMsg{Type: tea.KeyUp})
	if action, _ := screen.Update(tea.KeyMsg{Type: tea.KeyEsc}); action.Stays() {
		t.Fatal("Esc did not pause")
	}
	screen.Init()
	for m.Game().Moves() == 0 {
		screen.Update(clock.TickMsg{})
	}
	if heading := m.Game().Snakes()[0].Heading(); heading != game.Right {
		t.Errorf("the snake turned %v after the pause", heading)
	}
}
