package level

import (
	"slices"
	"testing"

	"snake/game"
	"snake/game/autopilot"
)

func TestTheTwistsPackTeachesEachThingAloneBeforeItMixesThem(t *testing.T) {
	var taught game.Twists
	warps := map[game.WarpKind]bool{}
	for _, l := range twistsLevels() {
		fresh, before := len((l.Twists &^ taught).List()), len(warps)
		for _, w := range l.Warps {
			warps[w.Kind] = true
		}
		if fresh += len(warps) - before; fresh > 1 || fresh == 1 && len(l.Twists.List()) > 1 {
			t.Errorf("%s has something new among other things", l.Name)
		}
		taught |= l.Twists
	}
	if !slices.Equal(taught.List(), game.AllTwists()) || len(warps) != 3 {
		t.Errorf("it teaches only %s, and the warps %v", taught, warps)
	}
}

func TestEveryTwistsLevelIsSound(t *testing.T) {
	all := slices.Concat(twistsLevels(), classicLevels())
	for i, l := range twistsLevels() {
		if l.Size.Width > 26 || l.Size.Height > 20 || len(l.Name) > 16 || l.Goal == 0 || l.Speed == 0 || l.Edges == 0 {
			t.Errorf("%s does not fit the screen, or lacks a goal, a speed or edges", l.Name)
		}
		if sealed, blocked := l.Sealed(l.Edges), l.BlockedWarps(l.Edges); sealed != nil || blocked != nil {
			t.Errorf("%s has the sealed cells %v, and the blocked warps %v", l.Name, sealed, blocked)
		}
		if slices.ContainsFunc(all[i+1:], func(other game.Level) bool { return other.Name == l.Name || other.ID() == l.ID() }) {
			t.Errorf("%s shares its name or picture", l.Name)
		}
		g := newGame(t, l)
		length, events := g.Snakes()[0].Len(), game.Events(0)
		for range 3 {
			events |= g.Step()
		}
		if length != 5 || events.Has(game.Crashed) {
			t.Errorf("in %s the snake does not start whole and safe", l.Name)
		}
	}
}

func TestTheAutopilotClearsEveryTwistsLevel(t *testing.T) {
	for _, l := range twistsLevels() {
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			g, pilot := newGame(t, l), autopilot.New()
			for g.Status() == game.Playing {
				g.NextRound()
				if turn, steers := pilot.Steer(g); steers {
					g.Step(turn)
				} else {
					g.Quit()
				}
			}
			if eaten, goal := g.Goal(); g.Status() != game.Won || g.Twists() != l.Twists {
				t.Errorf("%s after %d moves, with %d of %d foods and the twists %s", g.Status(), g.Moves(), eaten, goal, g.Twists())
			}
		})
	}
}
