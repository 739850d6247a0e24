package play_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"pgregory.net/rapid"

	"snake/game"
	"snake/game/level"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/played"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
	"snake/ui/internal/screen/play"
	"snake/ui/internal/term/sound"
	"snake/ui/internal/term/tty"
)

func TestTurnQueue(t *testing.T) {
	for name, c := range map[string]struct{ keys, want string }{
		"two quick keys make a U-turn": {"up left", "ulll"},
		"a held key delays nothing":    {"right right right right up up up left", "ulll"},
		"straight back is dropped":     {"left up", "uuuu"},
		"and so is back from a turn":   {"up down right", "urrr"},
		"three turns at most":          {"up right down left", "urdd"},
		"capitals":                     {"W A", "ulll"},
		"hjkl":                         {"j h", "dlll"},
		"a Cyrillic layout":            {"Ы ф ы", "dldd"},
	} {
		rig.Equal(t, name, rig.New(t).Play(game.Classic, 1).Press(c.keys).Course(4), c.want)
	}
}

func TestNoKeysReverseTheSnake(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := rig.New(t, "edges", "wrap")
		r.Path = ""
		g := r.Play(game.Zen, 1).Press("right").Game()
		for _, keys := range rapid.SliceOf(rapid.SliceOf(rapid.SampledFrom([]string{"w", "a", "s", "d", "+", "-"}))).Draw(rt, "keys") {
			before, moves := g.Snakes()[0].Heading(), g.Moves()
			for r.Press(strings.Join(keys, " ")); g.Moves() == moves; {
				r.Wait(10 * time.Millisecond)
			}
			if g.Moves() != moves+1 || g.Snakes()[0].Heading() == before.Opposite() {
				rt.Fatalf("went from %v to %v in %d moves", before, g.Snakes()[0].Heading(), g.Moves()-moves)
			}
		}
	})
}

func TestABlockedTurnEmptiesTheQueue(t *testing.T) {
	r := rig.New(t, "board", "8x6").Play(game.Zen, 1).Press("down").Moves(2).Press("left").Moves(1)
	rig.Equal(t, "path along the bottom wall", r.Press("down right").Course(3), "lll")
}

func TestAPasteDoesNotSteer(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Press("right")
	rig.Equal(t, "path", r.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune("w"), Paste: true}).Course(2), "rr")
}

func TestAGameWaitsForItsFirstKey(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Press("+").Send(tea.BlurMsg{}).Wait(time.Minute).Sees("Press a direction")
	rig.Equal(t, "moves", r.Game().Moves(), 0)
	rig.Equal(t, "moves after the key straight back", r.Press("left").Moves(2).Game().Moves(), 2)
}

func TestPaceNeitherDriftsNorMultiplies(t *testing.T) {
	r := rig.New(t, "edges", "wrap").Play(game.Zen, 1).Press("right")
	for range 5 {
		r.Wait(7 * time.Millisecond).Press("+ - f3 f4 p p space esc right")
	}
	rig.Equal(t, "moves in a minute", r.Wait(time.Minute).Game().Moves(), 300)
}

func TestSpeedChangesAtOnce(t *testing.T) {
	r := rig.New(t, "speed", "1").Play(game.Classic, 1).Press("right").Wait(20 * time.Millisecond).Press("+ + + + + = = = = = =")
	rig.Equal(t, "moves 50 ms after the start", r.Wait(30*time.Millisecond).Game().Moves(), 1)
	r.Sees("Speed 10", "20")
}

func TestAfterAStallTheSnakeDoesNotJump(t *testing.T) {
	for stalled, want := range map[time.Duration]int{350 * time.Millisecond: 1, 5 * time.Second: 0} {
		r := rig.New(t).Play(game.Classic, 1).Press("right")
		r.Now = r.Settle().Now.Add(stalled)
		rig.Equal(t, "moves straight after the stall", r.Wait(199*time.Millisecond).Game().Moves(), want)
		rig.Equal(t, "moves an interval later", r.Wait(time.Millisecond).Game().Moves(), want+1)
	}
}

func TestResumingCountsIn(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Press("right space").Wait(time.Minute).Press("space").Sees("Get ready 3")
	rig.Equal(t, "moves during the count", r.Wait(time.Second).Game().Moves(), 0)
	rig.Equal(t, "moves after it", r.Moves(1).Game().Moves(), 1)
	rig.Equal(t, "path when a key cuts it short", r.Press("q esc up").Course(1), "u")
}

func TestTheGamePausesAndSavesItself(t *testing.T) {
	for _, msg := range []tea.Msg{tea.BlurMsg{}, tty.SuspendMsg{}, tea.WindowSizeMsg{Width: 20, Height: 5}} {
		r := rig.Shuffled(t).Play(game.Classic, 1).Press("right").Moves(2).Send(msg).Wait(time.Minute).Resize(80, 24).Sees("Paused")
		rig.Equal(t, "moves", r.Game().Moves(), 2)
		rig.Equal(t, "moves saved", r.Unfinished()[0].Moves, 2)
	}
}

func TestAutosave(t *testing.T) {
	r := rig.Shuffled(t, "edges", "wrap").Play(game.Classic, 1).Press("right")
	for range 50 {
		saved := time.Duration(0)
		if games := r.Moves(1).Unfinished(); len(games) > 0 {
			saved = games[0].Elapsed
		}
		if lost := r.Game().Elapsed() - saved; lost > played.AutosaveEvery {
			t.Fatalf("a power cut would lose %v", lost)
		}
	}
	r = rig.Shuffled(t).Play(game.Step, 1).Press("up left up").Wait(played.AutosaveEvery)
	rig.Equal(t, "moves saved in step mode", r.Unfinished()[0].Moves, 3)
}

func TestEveryModeContinuesExactly(t *testing.T) {
	for _, mode := range game.Modes() {
		r := rig.Shuffled(t, "effects", prefs.Off).Play(mode, 3)
		if mode == game.Versus {
			r.Press("s up").Wait(rig.CountIn).Moves(2)
		} else {
			r.Eat(2)
		}
		want := r.Press("p").Text()
		r.Press("up up enter")
		rig.Equal(t, "left", r.HasQuit(), true)
		rig.Equal(t, mode.String(), r.Open(nav.Welcome{}).Press(rig.ToContinue+" p").Text(), want)
	}
}

func TestVersusKeepsItsOpponent(t *testing.T) {
	r := rig.New(t, "opponent", "hard").Play(game.Versus, 1).Wait(rig.CountIn).Moves(2).Press("p")
	delete(r.Flags, "opponent")
	r.Open(nav.Welcome{}).Press(rig.ToContinue).Sees("Computer").Restart().Sees("Computer")
}

func TestStepMode(t *testing.T) {
	r := rig.New(t).Play(game.Step, 1).Press("up up down left").Wait(time.Minute)
	rig.Equal(t, "head", r.Game().Snakes()[0].Head(), game.Point{X: 12, Y: 8})
	rig.Equal(t, "moves", r.Game().Moves(), 3)
}

func TestGhost(t *testing.T) {
	r := rig.Shuffled(t, "motion", "steps").Play(game.Classic, 1).Lacks("Ghost").Eat(1)
	moves := r.Game().Moves()
	r.EndGame().Wait(play.InputDelay).Press("enter y").Sees("Ghost", "even")
	r.Press("right up left").Moves(3).Sees(": ──┘")
	for r.Game().Moves() < moves { // round and round
		r.Press([]string{"left", "down", "right", "up"}[(r.Game().Moves()-2)/2%4]).Moves(1)
	}
	r.Sees("10 ahead") // The ghost has eaten, and the player has not.
	r.Flags["ghost"] = prefs.Off
	r.Play(game.Classic, 1).Lacks("Ghost")
}

func TestEffectsAndSound(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Eat(1).Sees("+10").Crash().Press("enter y").Eat(2).Sees("New best!")
	rig.Equal(t, "sounds by default", len(r.Settle().Terminal.Sounds), 0)
	r.Flags["effects"], r.Flags["bell"] = prefs.Off, prefs.On
	r.Play(game.Classic, 1).Eat(2).Lacks("+10").Lacks("New best!")
	r.Eat(1).Crash().Wait(time.Second)
	want := []sound.Cue{sound.Eat, sound.Eat, sound.Eat, sound.Crash, sound.Record}
	rig.Equal(t, "sounds", slices.Equal(r.Settle().Terminal.Sounds, want), true)
	sounds := r.Play(game.Campaign, 1).ClearLevel().Settle().Terminal.Sounds
	rig.Equal(t, "sound of a cleared level", sounds[len(sounds)-1], sound.Clear)
}

func TestAPauseEmptiesTheQueue(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Press("right").Moves(1).Press("up left space space").Wait(time.Second)
	rig.Equal(t, "path", r.Course(2), "rr")
}

func TestAnotherGameKeepsThePlayersSpeed(t *testing.T) {
	speeds := func(r *rig.Rig, want int) {
		t.Helper()
		rig.Equal(t, "speed after Restart", r.Restart().Game().Speed(), want)
		rig.Equal(t, "speed after Play again", r.EndGame().Wait(play.InputDelay).Press("y").Game().Speed(), want)
	}
	speeds(rig.New(t, "speed", "9").Play(game.Daily, 0), 9)
	speeds(rig.New(t).Play(game.Daily, 0).Press("-"), 4)
	speeds(rig.New(t).Play(game.Classic, 1).Press("+ + + -"), 7)
	speeds(rig.New(t).Play(game.Arcade, 1).Press("+").Eat(5), 6)
	speeds(rig.New(t).Play(game.Classic, 1).Press("+").Eat(1).Press("p").Open(nav.Welcome{}).Press(rig.ToContinue), 6)
	levels := level.Campaign()
	speeds(rig.New(t).Play(game.Campaign, 1).Press("+ +").Eat(levels[0].Goal).Press("enter"), levels[1].Speed+2)
}

func TestThePauseDialogLeavesTheSnakeInSight(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {200, 55}, {320, 90}} {
		r := rig.New(t).Play(game.Classic, 1).Resize(size[0], size[1]).Press("space")
		page := r.App.Page()
		covered := page.Draw(r.App.Window).String()
		page.Dialog.Width = 0
		bare := page.Draw(r.App.Window).String()
		for serial := range 8 {
			color := r.App.Window.Background(theme.Skin(0).Wave(serial))
			rig.Equal(t, fmt.Sprint("runs of the snake's colour at ", size), strings.Count(covered, color), strings.Count(bare, color))
		}
	}
}
