package autopilot

import (
	"fmt"
	"slices"
	"testing"

	"snake/game"
	"snake/game/level"
)

func start(t testing.TB, config game.Config) *game.Game {
	t.Helper()
	g, err := game.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// finish lets a pilot play a game to its end.
func finish(t testing.TB, p *Pilot, g *game.Game) *game.Game {
	t.Helper()
	const endless = 1_000_000
	for g.Status() == game.Playing {
		g.NextRound()
		d, ok := p.Steer(g)
		if !ok {
			g.Quit()
			break
		}
		if g.Step(d); g.Moves() > endless {
			t.Fatalf("%+v does not end", g.Config())
		}
	}
	return g
}

func play(t testing.TB, config game.Config) *game.Game {
	t.Helper()
	return finish(t, New(), start(t, config))
}

func openBoard(mode game.Mode, width, height int, seed uint64) game.Config {
	config := game.DefaultConfig()
	config.Mode, config.Size, config.Seed = mode, game.Size{Width: width, Height: height}, seed
	return config
}

// levelFrom returns a game on the level that rows show, without its border.
func levelFrom(mode game.Mode, rows ...string) game.Config {
	config := openBoard(mode, len(rows[0]), len(rows), 1)
	l := game.Level{Size: config.Size, Direction: game.Right}
	for y, row := range rows {
		for x, glyph := range row {
			switch p := (game.Point{X: x, Y: y}); glyph {
			case '#':
				l.Walls = append(l.Walls, p)
			case '@':
				l.Head = p
			}
		}
	}
	config.Levels = []game.Level{l}
	return config
}

func soloModes() []game.Mode {
	return slices.DeleteFunc(game.Modes(), func(m game.Mode) bool { return m.Snakes() > 1 })
}

func TestFillsEveryOpenBoard(t *testing.T) {
	t.Parallel()
	var seed uint64
	for _, size := range [][2]int{{8, 6}, {9, 6}, {8, 7}, {9, 7}} {
		for _, edges := range []game.Edges{game.Solid, game.Wrap} {
			for _, mode := range []game.Mode{game.Classic, game.Step, game.Arcade, game.Zen} {
				for _, place := range []game.Start{game.Center, game.Random} {
					for food := 1; food <= game.MaxFood; food++ {
						seed++
						config := openBoard(mode, size[0], size[1], seed)
						config.Edges, config.Start, config.Food = edges, place, food
						if g := play(t, config); g.Status() != game.Won {
							t.Errorf("%+v: %s at length %d", config, g.Status(), g.Longest())
						}
					}
				}
			}
		}
	}
}

func TestFillsABoardTooLargeToCompareRoutes(t *testing.T) {
	config := openBoard(game.Classic, 51, 51, 1)
	config.Food = game.MaxFood
	if g := play(t, config); g.Status() != game.Won || g.Longest() <= maxCompared+1 {
		t.Errorf("%s at length %d", g.Status(), g.Longest())
	}
}

// The target is for the mean of 100 games, which BenchmarkLargeBoard reports.
func TestLargeBoardTakesFewMoves(t *testing.T) {
	t.Parallel()
	const target = 42_000
	if g := play(t, openBoard(game.Classic, 30, 30, 1)); g.Status() != game.Won || g.Moves() > target {
		t.Errorf("%s after %d moves, want a win within %d", g.Status(), g.Moves(), target)
	}
}

func TestFinishesTheCampaign(t *testing.T) {
	for seed := range uint64(3) {
		config := game.DefaultConfig()
		config.Mode, config.Levels, config.Seed = game.Campaign, level.Campaign(), seed
		if g := play(t, config); g.Status() != game.Won {
			t.Errorf("seed %d: %s in %q", seed, g.Status(), g.Level().Name)
		}
	}
}

func TestPlaysWellWithoutLanes(t *testing.T) {
	for name, test := range map[string]struct {
		config game.Config
		length int
	}{
		"portal": {openBoard(game.Portal, 18, 10, 1), 100},
		"walls":  {openBoard(game.Walls, 18, 10, 1), 80},
		"timed":  {openBoard(game.Timed, 26, 20, 1), 35},
		"pillar": {levelFrom(game.Classic, "........", "....@...", "...##...", "...##...", "........", "........"), 40},
	} {
		g := start(t, test.config)
		if playFor(g, g, test.length); g.Longest() < test.length {
			t.Errorf("%s: %s at length %d, want %d", name, g.Status(), g.Longest(), test.length)
		}
	}
}

var awkwardLevels = [][]string{
	{"@"},
	{"@."},
	{".@"},
	{"@.", ".."},
	{"...@..."},
	{".", "@", ".", "."},
	{"@...", "....", "....", "...."},
	{"..@#..", "...#.."},
	{"....@...", ".######.", "........", "###.####", "###.####"},
	{"....@..#....", ".......#....", "............", ".......#...."},
}

func TestEndsOnAwkwardLevels(t *testing.T) {
	t.Parallel()
	for _, rows := range awkwardLevels {
		for _, mode := range soloModes() {
			for _, edges := range []game.Edges{game.Solid, game.Wrap} {
				for _, food := range []int{1, game.MaxFood} {
					config := levelFrom(mode, rows...)
					config.Edges, config.Levels[0].Edges, config.Food = edges, edges, food
					play(t, config) // This fails if the game never ends.
				}
			}
		}
	}
}

func TestGivesUpWhereItCannotDie(t *testing.T) {
	g := play(t, levelFrom(game.Zen, "....@...", "........", "###.#.##", "###.#.##"))
	if g.Status() != game.Quit || g.Longest() < 16 {
		t.Errorf("%s at length %d, want to quit with the room filled", g.Status(), g.Longest())
	}
}

func TestTakesOverAfterAMoveThatWasNotItsOwn(t *testing.T) {
	for _, d := range []game.Direction{game.Up, game.Right, game.Down} {
		p, g := New(), start(t, openBoard(game.Classic, 8, 6, 1))
		p.Steer(g)
		g.Step(d)
		if finish(t, p, g); g.Longest() < 40 {
			t.Errorf("after %s: %s at length %d", d, g.Status(), g.Longest())
		}
	}
}

func TestPlaysTheSameGameTwice(t *testing.T) {
	for _, mode := range []game.Mode{game.Classic, game.Portal} {
		a, b := play(t, openBoard(mode, 8, 8, 7)), play(t, openBoard(mode, 8, 8, 7))
		if a.Moves() != b.Moves() || !slices.Equal(slices.Collect(a.Snakes()[0].Segments()), slices.Collect(b.Snakes()[0].Segments())) {
			t.Errorf("%s: the games differ, after %d and %d moves", mode, a.Moves(), b.Moves())
		}
	}
}

func ExamplePilot() {
	config := game.DefaultConfig()
	config.Size = game.Size{Width: 10, Height: 8}
	g, err := game.New(config)
	if err != nil {
		panic(err)
	}
	for pilot := New(); g.Status() == game.Playing; {
		g.NextRound()
		if d, ok := pilot.Steer(g); ok {
			g.Step(d)
		} else {
			g.Quit()
		}
	}
	fmt.Println(g.Status(), g.Longest())
	// Output: won 80
}

func BenchmarkLargeBoard(b *testing.B) {
	games, moves := 0, 0
	for b.Loop() {
		games++
		g := play(b, openBoard(game.Classic, 30, 30, uint64(games)))
		if g.Status() != game.Won {
			b.Fatalf("seed %d: %s", games, g.Status())
		}
		moves += g.Moves()
	}
	b.ReportMetric(float64(moves)/float64(games), "moves/game")
}
