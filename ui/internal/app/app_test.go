package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/store"
	"snake/ui/internal/app"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/rig"
)

func TestCtrlCLeavesEveryScreen(t *testing.T) {
	visitAll(t, nil, func(t *testing.T, r *rig.Rig) {
		rig.Equal(t, "left", r.Send(tea.KeyMsg{Type: tea.KeyCtrlC}).HasQuit(), true)
	})
}

func TestKeysTypedAheadWaitForTheStore(t *testing.T) {
	r := rig.Shuffled(t).Play(game.Classic, 1).Eat(1).Press("p")
	r.App = app.New(r.Settle().Options(), &r.Terminal, r.Clock(), func() uint64 { return 1 }, nav.Welcome{})
	loading := r.App.Init()
	r.Press(rig.ToContinue).Run(loading)
	rig.Equal(t, "score of the continued game", r.Game().Score(), 10)
}

func TestStoredTextStaysText(t *testing.T) {
	const hostile = "a\x1b]0;title\a\x1b[2J\u009b1mb"
	r := rig.New(t)
	file := r.Stored()
	file.AddPlayer(hostile)
	file.Finish(store.Result{ID: "x", Table: store.TableOf(game.DefaultConfig()), Name: hostile, LevelName: hostile, Score: 1, Status: game.Quit}, nil)
	if err := file.Flush(); err != nil {
		t.Fatal(err)
	}
	for _, view := range []string{r.Open(nav.Welcome{}).Press(rig.ToScores).View(), r.Play(game.Classic, 1).Eat(1).Crash().View()} {
		if strings.ContainsAny(view, "\a\u009b") || strings.Contains(view, "\x1b[2J") || strings.Contains(view, "\x1b]") {
			t.Errorf("an escape sequence reached the screen: %q", view)
		}
	}
}

func TestMouse(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Send(tea.MouseMsg{Button: tea.MouseButtonWheelDown}).Sees("► New game")
	r.Click("Settings").Click("→").Click("→").Click("←")
	rig.Equal(t, "speed", r.Settle().App.Settings.Speed, 6)
	r.Click("Edges").Sees("← solid →").Press("end").Click("Keys").Click("f4").Sees("new key for Slower")
	r.Send(tea.MouseMsg{Button: tea.MouseButtonRight}).Lacks("new key")
	r.Play(game.Classic, 1).Press("p").Click("End game").Press("down enter").Sees("You ended the game")
}

func TestAFailedSaveIsToldAndTriedAgain(t *testing.T) {
	r := rig.Shuffled(t)
	obstacle := r.Path
	r.Path = filepath.Join(obstacle, "snake.db")
	if err := os.WriteFile(obstacle, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r.Play(game.Classic, 1).Sees("Cannot save").Lacks("…").Eat(1).Crash().Sees("Rank 1", "Cannot save")
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	r.Wait(data.RetryAfter).Lacks("Cannot save")
	rig.Equal(t, "scores", len(r.Scores()), 1)
}

func TestAFailedReadIsToldAndTriedAgain(t *testing.T) {
	r := rig.Shuffled(t).Play(game.Campaign, 1).Eat(level.Campaign()[0].Goal).Open(nav.Welcome{}).Settle()
	aside := r.Path + ".aside"
	rig.Equal(t, "error", errors.Join(os.Rename(r.Path, aside), os.Mkdir(r.Path, 0o700)), nil)
	r.Press(rig.ToCampaign).Sees("Cannot read").Lacks("★★")
	rig.Equal(t, "error", errors.Join(os.Remove(r.Path), os.Rename(aside, r.Path)), nil)
	r.Wait(data.RetryAfter).Sees("★★").Lacks("Cannot read")
}

func TestTheClockStopsWithItsScreen(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToHelp).Settle()
	rig.Equal(t, "the demo's clock runs on", r.App.Clock.Running(), false)
}

func TestAnAnswerReachesOnlyTheScreenThatAsked(t *testing.T) {
	r := rig.Shuffled(t).Play(game.Classic, 1).Eat(1).Crash().Press("enter t").Settle()
	_, loading := r.App.Update(rig.Key("enter"))
	r.Press("esc t").Settle().Run(loading)
	r.Sees("High scores")
}
