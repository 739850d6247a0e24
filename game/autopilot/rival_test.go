package autopilot

import (
	"slices"
	"testing"
	"time"

	"snake/game"
	"snake/game/level"
)

// playMatch lets rivals play to the end, and calls watch after each move.
func playMatch(t testing.TB, config game.Config, strengths []Strength, watch func(*game.Game)) *game.Game {
	t.Helper()
	const endless = 100_000
	config.Players = len(strengths)
	g, turns := start(t, config), make([]game.Direction, len(strengths))
	var rivals []*Rival
	for i, strength := range strengths {
		rivals = append(rivals, NewRival(strength, i))
	}
	for g.Status() == game.Playing {
		g.NextRound()
		for i, rival := range rivals {
			turns[i] = rival.Steer(g)
		}
		if g.Step(turns...); g.Moves() > endless {
			t.Fatalf("%+v does not end", config)
		}
		if watch != nil {
			watch(g)
		}
	}
	return g
}

// quickMatch is one round on a small board, at the lowest speed, which has the fewest moves.
func quickMatch(seed int) game.Config {
	config := openBoard(game.Versus, 12, 8, uint64(seed))
	config.Speed, config.Rounds = game.MinSpeed, 1
	return config
}

func TestTheStrongerRivalWins(t *testing.T) {
	for name, test := range map[string]struct {
		strong, weak Strength
		seats        int
		levels       []game.Level
	}{
		"hard and easy":              {Hard, Easy, 2, nil},
		"hard and normal":            {Hard, Normal, 2, nil},
		"normal and easy":            {Normal, Easy, 2, nil},
		"two hard and two normal":    {Hard, Normal, 4, nil},
		"two normal and two easy":    {Normal, Easy, 4, nil},
		"normal and easy on a level": {Normal, Easy, 2, level.Campaign()[4:5]},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const matches, wanted = 12, 9
			wins := 0
			for seed := range matches {
				config, strengths := quickMatch(seed), make([]Strength, test.seats)
				if config.Levels = test.levels; test.strong == Normal {
					config.Size = game.DefaultConfig().Size // On a small board, normal often grows into a trap.
				}
				for i := range strengths {
					strengths[i] = [...]Strength{test.strong, test.weak}[(seed+i)%2]
				}
				if champion, ok := playMatch(t, config, strengths, nil).Champion(); ok && strengths[champion] == test.strong {
					wins++
				}
			}
			if wins < wanted {
				t.Errorf("the stronger won %d of %d, want %d", wins, matches, wanted)
			}
		})
	}
}

func TestHardCutsOthersOff(t *testing.T) {
	t.Parallel()
	var victims [Hard + 1]int
	for seed := range 12 {
		strengths := []Strength{Hard, Normal}
		for _, s := range playMatch(t, quickMatch(seed), strengths, nil).Snakes() {
			if culprit, ok := s.CrashedInto(); ok && s.Cause() == game.CauseRival {
				victims[strengths[culprit]]++
			}
		}
	}
	if victims[Hard] <= 2*victims[Normal] {
		t.Errorf("%d ran into hard, and %d into normal", victims[Hard], victims[Normal])
	}
}

func TestRivalsEatWithEveryTwist(t *testing.T) {
	t.Parallel()
	for _, twist := range game.AllTwists() {
		config := quickMatch(1)
		config.Twists, config.Size = game.TwistsOf(twist), game.Size{Width: 14, Height: 10}
		if twist == game.TwistTrail {
			config.Rounds = 3 // Its rounds are short.
		}
		g, eaten := playMatch(t, config, []Strength{Normal, Normal, Hard}, nil), 0
		for i := range g.Snakes() {
			eaten += g.Standing(i).Eaten
		}
		if eaten < 3 {
			t.Errorf("%s: they ate %d in %d moves", twist, eaten, g.Moves())
		}
	}
}

func TestRivalsFindFoodThroughAWarp(t *testing.T) {
	l, err := level.Parse("rooms", []byte(`format = 2
start
#################
#.......#.......#
#....@..#.......#
#.......#.......#
#...A...#...A...#
#.......#.......#
#..2....#.......#
#.......#.......#
#################
end
`))
	if err != nil {
		t.Fatal(err)
	}
	config, eatenBeyond := quickMatch(1), 0
	config.Levels = []game.Level{l}
	eaten := 0
	playMatch(t, config, []Strength{Normal, Normal}, func(g *game.Game) {
		if g.Eaten() > eaten && g.Snakes()[0].Head().X > 7 {
			eatenBeyond++
		}
		eaten = g.Eaten()
	})
	if eatenBeyond == 0 {
		t.Errorf("none of %d foods was eaten beyond the warp", eaten)
	}
}

// blinkered fails a test that asks about a hidden cell.
type blinkered struct {
	*game.Game
	t *testing.T
}

func (b blinkered) check(p game.Point) {
	if b.Size().Contains(p) && !b.Visible(p) {
		b.t.Fatalf("it asks about %v, which fog hides", p)
	}
}

func (b blinkered) At(p game.Point) game.Cell {
	b.check(p)
	return b.Game.At(p)
}

func (b blinkered) Probe(snake int, from game.Point, d game.Direction) game.Outcome {
	b.check(b.Next(from, d))
	return b.Game.Probe(snake, from, d)
}

func TestRivalsSeeNothingInFog(t *testing.T) {
	config := openBoard(game.Versus, 26, 20, 1)
	config.Twists, config.Levels = game.TwistsOf(game.TwistFog, game.TwistMines), level.Campaign()[4:5]
	g, first, second := start(t, config), NewRival(Hard, 0), NewRival(Normal, 1)
	for view := (blinkered{g, t}); g.Moves() < 150; g.NextRound() {
		g.Step(first.Steer(view), second.Steer(view))
	}
	if g.Eaten() == 0 {
		t.Error("it finds no food")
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
				for _, way := range directions {
					if g.Probe(1, head, d).Fatal && !g.Probe(1, head, way).Fatal {
						t.Fatalf("strength %d goes %s and not %s at move %d", strength, d, way, g.Moves())
					}
				}
				g.Step(other.Steer(g), d)
			}
		}
	}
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

// One operation is the choices of five hard snakes for one move, while all six snakes live.
func BenchmarkFiveHardRivals(b *testing.B) {
	for _, size := range []game.Size{game.DefaultConfig().Size, {Width: game.MaxSide, Height: game.MaxSide}} {
		b.Run(size.String(), func(b *testing.B) {
			config := openBoard(game.Versus, size.Width, size.Height, 0)
			config.Players = game.MaxSnakes
			var g *game.Game
			var rivals [game.MaxSnakes]*Rival
			var turns [game.MaxSnakes]game.Direction
			for i := range rivals {
				rivals[i] = NewRival(Hard, i)
			}
			var times []time.Duration
			for b.Loop() {
				b.StopTimer()
				if g == nil || g.Step(turns[:]...).Has(game.Crashed) || g.BetweenRounds() {
					config.Seed++
					g = start(b, config)
				}
				turns[0] = rivals[0].Steer(g)
				b.StartTimer()
				before := b.Elapsed()
				for i := 1; i < len(rivals); i++ {
					turns[i] = rivals[i].Steer(g)
				}
				times = append(times, b.Elapsed()-before)
			}
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)/2]), "median-ns")
			b.ReportMetric(float64(times[len(times)*9/10]), "p90-ns")
		})
	}
}
