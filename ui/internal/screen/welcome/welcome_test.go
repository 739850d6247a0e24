package welcome_test

import (
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/ui/internal/nav"
	"snake/ui/internal/rig"
)

func TestPlayRepeatsTheLastGameThatWasStarted(t *testing.T) {
	magnet := game.TwistsOf(game.TwistMagnet)
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToNewGame + " " + rig.ToMagnet + " enter " + rig.ToLevel + " right p")
	r.Open(nav.Welcome{}).Press(rig.ToNewGame + " " + rig.ToFog + " enter")

	g := r.Open(nav.Welcome{}).Sees("Classic · Magnet · " + level.Campaign()[0].Name).Press("enter").Game()
	rig.Equal(t, "twists", g.Config().Twists, magnet)
	rig.Equal(t, "level", g.Level().Name, level.Campaign()[0].Name)
	rig.Equal(t, "speed", g.Speed(), game.DefaultConfig().Speed)
	r.Open(nav.Welcome{}).Press(rig.ToNewGame).Sees("Magnet + Fog").Press("end enter home").Lacks("Fog")
}

func TestContinueActsOnWhatAnotherWindowHasPlayed(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{})
	other := r.Beside().Play(game.Step, 1).Eat(1).Press("p").Settle()
	r.Send(tea.FocusMsg{}).Sees("10 points").Press("up").Settle()
	other.Press("p").Eat(1).Press("p").Settle()
	rig.Equal(t, "score", r.Press("enter").Game().Score(), 20)
}

func TestTheWelcomeScreenTurnsAtMidnight(t *testing.T) {
	rig.New(t).Play(game.Daily, 0).Eat(1).EndGame().Open(nav.Welcome{}).Sees("best 10").Wait(12 * time.Hour).Lacks("best 10")
}

func TestTheMenuShowsOnlyRowsThatLeadSomewhere(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Lacks("Continue").Lacks("Player").Sees("► Play").Press("p").Sees("New player")
	r.WithFamily().Play(game.Classic, 1).Eat(1).Press("p").Open(nav.Welcome{}).Sees("Continue", "Player", "► Play ")
}

func TestSpeedIsSetOnTheWayIntoAGame(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Sees("speed 5").Press("right right").Open(nav.Welcome{}).Sees("speed 7")
	rig.Equal(t, "speed", r.Press("enter").Game().Speed(), 7)
}

func TestTheMenuSaysHowPlayAndNewGameDiffer(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Sees("► Play Classic", "choose the rules")
	rig.Equal(t, "mode after one key", r.Press("enter").Game().Mode(), game.Classic)
	r.Open(nav.Welcome{}).Press(rig.ToNewGame + " " + rig.ToMode + " right p").Open(nav.Welcome{}).Sees("► Play Step")
}

func TestTheComputerIsPlayedFromTheMenu(t *testing.T) {
	r := rig.New(t, "players", "human,human,human").Open(nav.Welcome{}).Press("down down down down").Sees("► Versus computer", "normal")
	r.Press("right enter").Sees("Computer", "hard").Lacks("Player 3")
	rig.Equal(t, "the player's own lineup", r.App.Settings.Lineup.String(), "human,human,human")
}

func TestHelpIsOnTheMainMenu(t *testing.T) {
	rig.New(t).Open(nav.Welcome{}).Sees("Help").Press("?").Sees("How to play")
}
