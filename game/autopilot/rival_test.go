package autopilot

import (
	"testing"

	"snake/game"
)

// match returns the snake that wins.
func match(t *testing.T, config game.Config, strengths [2]Strength) int {
	t.Helper()
	const endless = 100_000
	g := start(t, config)
	first, second := NewRival(strengths[0], 0), NewRival(strengths[1], 1)
	for g.Status() == game.Playing {
		g.NextRound()
		if g.Step(first.Steer(g), second.Steer(g)); g.Moves() > endless {
			t.Fatalf("%+v does not end", config)
		}
	}
	winner, _ := g.Winner()
	return winner
}

func TestTheStrongerRivalWins(t *testing.T) {
	for name, test := range map[string]struct {
		strong, weak  Strength
		matches, wins int
	}{
		"hard and easy":   {Hard, Easy, 100, 90},
		"hard and normal": {Hard, Normal, 10, 7},
		"normal and easy": {Normal, Easy, 10, 7},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wins := 0
			for seed := range test.matches {
				side := seed % 2
				strengths := [2]Strength{test.weak, test.weak}
				strengths[side] = test.strong
				// A small board and the lowest speed make for quick rounds.
				config := openBoard(game.Versus, 12, 8, uint64(seed))
				config.Speed = game.MinSpeed
				if match(t, config, strengths) == side {
					wins++
				}
			}
			if wins < test.wins {
				t.Errorf("the stronger won %d of %d, want %d", wins, test.matches, test.wins)
			}
		})
	}
}

func TestNoRivalCrashesWhileACellIsFree(t *testing.T) {
	for _, strength := range []Strength{Easy, Normal, Hard} {
		for _, edges := range []game.Edges{game.Solid, game.Wrap} {
			config := openBoard(game.Versus, 8, 6, 1)
			config.Edges = edges
			g := start(t, config)
			rival, other := NewRival(strength, 1), NewRival(Easy, 0)
			for g.Status() == game.Playing && g.Moves() < 1000 {
				g.NextRound()
				head, d := g.Snakes()[1].Head(), rival.Steer(g)
				if !g.Allows(1, d) {
					t.Fatalf("strength %d turns back at move %d", strength, g.Moves())
				}
				boxedIn := true
				for _, way := range directions {
					held := g.At(g.Next(head, way))
					boxedIn = boxedIn && (held == game.Wall || held == game.Body)
				}
				to := g.Next(head, d)
				if held := g.At(to); !boxedIn && (held == game.Wall || held == game.Body && !isTail(g, to)) {
					t.Fatalf("strength %d runs into %v at move %d", strength, to, g.Moves())
				}
				g.Step(other.Steer(g), d)
			}
		}
	}
}

func isTail(g *game.Game, p game.Point) bool {
	for _, s := range g.Snakes() {
		var tail game.Point
		for segment := range s.Segments() {
			tail = segment.Point
		}
		if tail == p {
			return true
		}
	}
	return false
}

func TestHardAvoidsMeetingHeadOn(t *testing.T) {
	for seed := range uint64(20) {
		// The heads start at (4,2) and (7,5), and come to (5,3) and (6,4).
		g := start(t, openBoard(game.Versus, 12, 8, seed))
		g.Step(game.Down, game.Up)
		g.Step(game.Right, game.Left)
		if d := NewRival(Hard, 0).Steer(g); d != game.Up {
			t.Errorf("seed %d: it goes %s, where the other head may go too", seed, d)
		}
	}
}

func BenchmarkHardRivalOnTheLargestBoard(b *testing.B) {
	g := start(b, openBoard(game.Versus, game.MaxSide, game.MaxSide, 1))
	rival := NewRival(Hard, 1)
	for b.Loop() {
		rival.Steer(g)
	}
}
