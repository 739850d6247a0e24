package game

import (
	"fmt"
	"testing"
)

// tour steers through every cell of a wrapping square board: along a row, and
// then down, one column further left each time.
func tour(g *Game) Direction {
	if head := g.snakes[0].Head(); head.X+head.Y == g.board.size.Width-1 {
		return Down
	}
	return Right
}

func touring(t tester, mode Mode, side int) *Game {
	level := openLevel(Size{side, side})
	level.Edges = Wrap
	config := configFor(mode)
	config.Size, config.Edges = level.Size, Wrap
	if mode.SetsRules() {
		config.Levels = []Level{level}
	}
	return mustStart(t, config)
}

func TestTourFillsTheBoard(t *testing.T) {
	g := touring(t, Classic, 10)
	for g.Status() == Playing {
		g.Step(tour(g))
		checkLinks(t, g)
	}
	expect(t, "status", g.Status(), Won)
	expect(t, "score", g.Score(), 95*10)
}

func TestMovesAllocateNothing(t *testing.T) {
	for _, mode := range Modes() {
		eaten := 0
		for seed := range uint64(20) {
			config := touring(t, mode, 8).Config()
			config.Food, config.Seed = MaxFood, seed
			// AllocsPerRun rounds down, so a whole round is one run. It warms up on another.
			games := []*Game{mustStart(t, config), mustStart(t, config)}
			allocations := testing.AllocsPerRun(1, func() {
				g := games[0]
				games = games[1:]
				for g.Status() == Playing && !g.BetweenRounds() && g.Moves() < 500 {
					g.Step(tour(g))
				}
				eaten += g.Eaten()
			})
			expect(t, mode.String()+" allocations", allocations, 0)
		}
		expect(t, mode.String()+" ate", eaten > 0, true)
	}
}

func BenchmarkStep(b *testing.B) {
	for _, length := range []int{5, 30_000} {
		b.Run(fmt.Sprint("length=", length), func(b *testing.B) {
			g := touring(b, Classic, MaxSide)
			// Without food, the length holds however long the benchmark runs.
			g.board.clear(g.food[0])
			g.config.Food, g.food = 0, nil
			for range startLength {
				g.Step(tour(g)) // This moves the tail onto the tour.
			}
			g.snakes[0].growth = length - startLength
			for range length {
				g.Step(tour(g))
			}
			b.ReportAllocs()
			for b.Loop() {
				g.Step(tour(g))
			}
			if g.Status() != Playing || g.snakes[0].length != length {
				b.Fatalf("ended as %v at length %d", g.Status(), g.snakes[0].length)
			}
		})
	}
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		mustStart(b, DefaultConfig())
	}
}
