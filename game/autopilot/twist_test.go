package autopilot

import (
	"math/rand/v2"
	"slices"
	"testing"

	"snake/game"
)

func withTwists(width, height int, seed uint64, twists ...game.Twist) game.Config {
	config := openBoard(game.Classic, width, height, seed)
	config.Twists = game.TwistsOf(twists...)
	return config
}

// playFor lets a pilot that sees v play until the game ends or some foods are eaten.
func playFor(g *game.Game, v View, foods int) {
	for p := New(); g.Status() == game.Playing && g.Eaten() < foods; {
		if d, ok := p.Steer(v); ok {
			g.Step(d)
		} else {
			g.Quit()
		}
	}
}

func TestPlaysEachTwist(t *testing.T) {
	t.Parallel()
	for _, twist := range game.AllTwists() {
		want := 30
		if twist == game.TwistTrail {
			want = 10
		}
		g := start(t, withTwists(26, 20, 1, twist))
		if playFor(g, g, want); g.Eaten() < want {
			t.Errorf("%s: %s after %d foods, want %d", twist, g.Snakes()[0].Cause(), g.Eaten(), want)
		}
	}
}

func TestEndsWithAnySetOfTwists(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 1))
	modes := slices.DeleteFunc(soloModes(), game.Mode.HasOwnLevels)
	for seed := range uint64(80) {
		config := openBoard(game.Classic, 8+rng.IntN(2), 6+rng.IntN(2), seed)
		if seed%2 == 0 {
			config = levelFrom(game.Classic, awkwardLevels[rng.IntN(len(awkwardLevels))]...)
		}
		config.Seed, config.Mode = seed, modes[rng.IntN(len(modes))]
		config.Edges, config.Food = game.Solid+game.Edges(rng.IntN(2)), 1+rng.IntN(3)*rng.IntN(5)
		for _, twist := range game.AllTwists() {
			if rng.IntN(6) <= int(seed%5) {
				config.Twists |= game.TwistsOf(twist)
			}
		}
		play(t, config) // This fails if the game never ends.
	}
}

func TestPushesNoCrateIntoAHoleInItsBody(t *testing.T) {
	t.Parallel()
	for seed := range uint64(5) {
		g := start(t, withTwists(16, 12, seed, game.TwistCrates, game.TwistHoles))
		if playFor(g, g, 30); g.Eaten() < 30 {
			t.Errorf("seed %d: %s after %d foods", seed, g.Snakes()[0].Cause(), g.Eaten())
		}
	}
}

// honestView fails a test if it is asked about a cell that fog hides, or about the future.
type honestView struct {
	*game.Game
	t *testing.T
}

func (h honestView) check(p game.Point) {
	if h.Size().Contains(p) && !h.Visible(p) {
		h.t.Fatalf("%s, move %d: the pilot has looked at the hidden cell %v", h.Config().Twists, h.Moves(), p)
	}
}

func (h honestView) At(p game.Point) game.Cell { h.check(p); return h.Game.At(p) }
func (h honestView) IsHole(p game.Point) bool  { h.check(p); return h.Game.IsHole(p) }

func (h honestView) ItemAt(p game.Point) (game.Item, bool) { h.check(p); return h.Game.ItemAt(p) }

func (h honestView) Probe(snake int, from game.Point, d game.Direction) game.Outcome {
	h.check(h.Next(from, d))
	if warp, _ := h.WarpAt(h.Next(from, d)); warp.Kind == game.RandomWarp {
		h.t.Fatalf("move %d: the pilot has asked where a random warp leads", h.Moves())
	}
	return h.Game.Probe(snake, from, d)
}

func TestLooksAtNothingThatFogHides(t *testing.T) {
	t.Parallel()
	for _, twist := range game.AllTwists() {
		g := start(t, withTwists(19, 15, 1, game.TwistFog, twist))
		if playFor(g, honestView{g, t}, 10); g.Eaten() < 5 {
			t.Errorf("%s: %s after %d foods", twist, g.Status(), g.Eaten())
		}
	}
}

// BenchmarkTwists plays on the default board, on the seeds from 1, up to 200 foods a game.
func BenchmarkTwists(b *testing.B) {
	for _, twist := range game.AllTwists() {
		b.Run(twist.String(), func(b *testing.B) {
			var foods []int
			eaten, moves := 0, 0
			for b.Loop() {
				g := start(b, withTwists(26, 20, uint64(len(foods)+1), twist))
				playFor(g, g, 200)
				foods, eaten, moves = append(foods, g.Eaten()), eaten+g.Eaten(), moves+g.Moves()
			}
			slices.Sort(foods)
			n := len(foods)
			b.ReportMetric(float64(foods[(n-1)/2]+foods[n/2])/2, "median-foods")
			b.ReportMetric(float64(foods[0]), "fewest-foods")
			b.ReportMetric(float64(moves)/float64(eaten), "moves/food")
		})
	}
}
