package play_test

import (
	"testing"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/game/match"
	"snake/store"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
)

func TestARaceIsOnTheReplaysRulesWhateverTheSettings(t *testing.T) {
	config := game.DefaultConfig()
	config.Seed, config.Speed, config.Twists = 7, 8, game.TwistsOf(game.TwistDrift)
	r := rig.New(t, "ghost", prefs.Off, "speed", "1", "board", "small").Open(nav.Replay{Recording: rig.FriendsReplay(t, "Dad", config, 2)})
	r.Sees("Dad", "2026-03-01 09:30").Press("r").Sees("Beat Dad", "Ghost")
	config.SeedChosen = true
	rig.Equal(t, "rules", store.TableOf(r.Game().Config()), store.TableOf(config))

	r.Eat(1).EndGame().ToMenu().Sees("Dad wins the race", "You 16, ghost 32", "Race again")
	r.Press("y").Sees("Beat Dad").Eat(2).EndGame().ToMenu().Sees("The race is a tie")
	r.Press("y").Eat(1).Restart().Sees("Beat Dad").Eat(3).EndGame().ToMenu().Sees("You win the race!")
	rig.Equal(t, "table", r.Scores()[0].Table, store.TableOf(config))
}

func TestAContinuedRaceKeepsItsGhost(t *testing.T) {
	r := rig.Shuffled(t, "ghost", prefs.Off).Open(nav.Race{Ghost: rig.FriendsReplay(t, "Dad", game.DefaultConfig(), 2)}).Eat(1).Press("p")
	for range 2 {
		r.Open(nav.Welcome{}).Press(rig.ToContinue).Sees("Beat Dad", "Ghost").Eat(1).Press("p")
	}
	r.Press("p").EndGame().ToMenu().Sees("You win the race!", "You 30, ghost 20").Press("y").Sees("Beat Dad")
}

func TestEveryModeCanBeRaced(t *testing.T) {
	for _, mode := range game.Modes() {
		t.Run(mode.String(), func(t *testing.T) {
			r := rig.New(t)
			plan := prefs.GameRequest{Mode: mode, Level: &level.Campaign()[2]}
			if mode == game.Versus {
				plan.Level = nil
			}
			config := plan.Config(r.Options().Settings, prefs.StartContext{Now: r.Now.AddDate(0, 0, -3), Seed: 5})
			ghost := rig.FriendsReplay(t, "", config, 2)
			r.Open(nav.Race{Ghost: ghost})
			for range 2 {
				r.Sees("To beat")
				rig.Equal(t, "seed", r.Game().Config().Seed, config.Seed)
				rig.Equal(t, "level", r.Game().Level().Name, ghost.Player().Game().Level().Name)
				r.Press("up").Moves(1).EndGame().ToMenu().Sees("You 0, ghost").Press("y")
			}
			r.Press("up").Until(func(g *game.Game) bool { return g.Moves() > 0 }).Press("p")
			r.Open(nav.Welcome{}).Press(rig.ToContinue).Sees("To beat")
		})
	}
}

func TestAZenRaceLastsAsLongAsItsGhost(t *testing.T) {
	config := game.DefaultConfig()
	config.Mode = game.Zen
	ghost := rig.FriendsReplay(t, "Dad", config, 2)
	r := rig.New(t).Open(nav.Race{Ghost: ghost}).Press("up").Wait(time.Minute).Sees("Dad wins the race")
	rig.Equal(t, "moves", r.Game().Moves(), ghost.Game().Moves())
}

func TestANameFromAReplayStaysText(t *testing.T) {
	r := rig.New(t).Open(nav.Replay{Recording: rig.FriendsReplay(t, "\x1b]0;x\a\x1b[41mE\nve %s", game.DefaultConfig(), 1)})
	r.Sees("Eve %s").Press("r").Sees("Beat Eve %s").Press("up").Crash().ToMenu().Sees("Eve %s wins the race")
}

func TestGameOverCopiesAChallenge(t *testing.T) {
	r := rig.New(t).Open(nav.Play{Request: prefs.GameRequest{}}).Eat(2).Crash().ToMenu().Press("c").Sees("Copied", "I scored 20")
	rig.Equal(t, "clipboard", r.Terminal.Clipboard,
		"I scored 20 in Snake. Can you beat that?\nsnake play --board 26x20 --edges solid --food 1 --start center --speed 5 --seed 1")
	r.Press("esc y").Sees("Press a direction")
}

func TestGameOverOffersItsKeysInTheLeastWindow(t *testing.T) {
	for _, mode := range []game.Mode{game.Classic, game.Daily} {
		rig.New(t).Play(mode, 1).Eat(1).EndGame().ToMenu().Resize(40, 14).Sees("Play again", "c challenge")
	}
	config := prefs.GameRequest{Mode: game.Versus}.Config(rig.New(t, "players", match.AgainstComputers(game.MaxSnakes).String()).Options().Settings, prefs.StartContext{})
	r := rig.New(t).Open(nav.Race{Ghost: rig.FriendsReplay(t, "Dad", config, 0)}).EndGame().ToMenu()
	rig.Equal(t, "seats", len(r.Game().Snakes()), game.MaxSnakes)
	r.Resize(40, 14).Sees("The race is a tie", "Race again").DialogMustBeWhole()
}

func TestAGuestIsNotToldToExportAReplay(t *testing.T) {
	ownPack := nav.Play{Request: prefs.GameRequest{Mode: game.Campaign, Pack: []game.Level{rig.Flawed()}}}
	rig.New(t).Open(ownPack).EndGame().ToMenu().Press("c").Sees("export")
	rig.New(t).OpenAsGuest("Zoë", ownPack).EndGame().ToMenu().Press("c").Sees("No challenge").Lacks("export")
}
