package game

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestFoodTakesTheBestCellsFirst(t *testing.T) {
	// x is preferred, y beside a wall, z a dead end, and - out of reach.
	for _, c := range []struct {
		name    string
		mode    Mode
		edges   Edges
		picture string
	}{
		{"a dead end", Classic, Solid, "axzzz xx###"},
		{"a forked dead end", Classic, Solid, "ax#z xxzz ###z"},
		{"a corridor between rooms", Classic, Solid, "ax#xx xxxxx"},
		{"a sealed room", Classic, Solid, "ax#-- xx#--"},
		{"a room behind a wrapping edge", Classic, Wrap, "ax#xx xx#xx #####"},
		{"a corridor round a wrapping edge", Classic, Wrap, "axxx #z## ####"},
		{"nothing but dead ends", Classic, Solid, "azzz"},
		{"pairs keep off walls", Portal, Solid, "ayyyy## yxxxxzz yyyyy##"},
		{"a wrapping edge is no wall", Portal, Wrap, "axyx xy#y xxyx"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := scene(t, c.mode, c.edges, c.picture)
			rows := strings.Fields(c.picture)
			var order []byte
			for g.board.freeCount() > 0 {
				p := placeRandom(g.board, Food, &g.rng)
				order = append(order, rows[p.Y][p.X])
				expect(t, "grade", byte(g.board.grades[g.board.index(p)])+'x', rows[p.Y][p.X])
			}
			_, at := marks(c.picture)
			expect(t, "cells that got food", len(order), len(at['x'])+len(at['y'])+len(at['z']))
			expect(t, "best first", slices.IsSorted(order), true)
		})
	}
}

func TestFoodCount(t *testing.T) {
	for _, c := range []struct {
		mode             Mode
		food, free, want int
	}{
		{Classic, 1, 20, 1}, {Classic, 9, 20, 9}, {Classic, 9, 3, 3},
		{Portal, 1, 20, 2}, {Portal, 9, 20, 18}, {Portal, 9, 5, 4}, {Portal, 9, 1, 1},
	} {
		config := configFor(c.mode, levelOf("....@"+strings.Repeat(".", c.free)))
		config.Food = c.food
		if got := len(mustStart(t, config).Food()); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

// expectUniform applies a chi-squared test, at about five standard deviations.
func expectUniform[K comparable](t *testing.T, counts map[K]int, outcomes int) {
	t.Helper()
	expect(t, "outcomes", len(counts), outcomes)
	total, chi := 0, 0.0
	for _, count := range counts {
		total += count
	}
	mean := float64(total) / float64(outcomes)
	for _, count := range counts {
		chi += (float64(count) - mean) * (float64(count) - mean) / mean
	}
	if freedom := float64(outcomes - 1); chi > freedom+5*math.Sqrt(2*freedom) {
		t.Errorf("chi-squared is %.0f over %d outcomes: %v", chi, outcomes, counts)
	}
}

func TestFoodIsUniformOverSeeds(t *testing.T) {
	config, counts := configFor(Classic), map[Point]int{}
	config.Size = Size{8, 6}
	for config.Seed = range 4000 {
		counts[mustStart(t, config).Food()[0]]++
	}
	expectUniform(t, counts, 8*6-startLength)
}

func TestFoodIsUniformAfterMoves(t *testing.T) {
	g, counts := scene(t, Classic, Wrap, "cba... ..#... ......"), map[Point]int{}
	for range 4000 {
		play(t, g, "......")
		p := placeRandom(g.board, Food, &g.rng)
		g.board.clear(p)
		counts[p]++
	}
	expectUniform(t, counts, 6*3-4)
}

func TestRandomStartIsUniformOverPlacesWithRoomAhead(t *testing.T) {
	config, counts := configFor(Classic), map[Segment]int{}
	config.Size, config.Start = Size{9, 8}, Random
	for config.Seed = range 2000 {
		g := mustStart(t, config)
		head := slices.Collect(g.Snakes()[0].Segments())[0]
		counts[head]++
		expect(t, "length", g.Snakes()[0].Len(), startLength)
		play(t, g, "...")
		expect(t, "status after three moves", g.Status(), Playing)
	}
	expectUniform(t, counts, 2*2*8+2*1*9)
}

func TestRandomStartFallsBackToTheMarkedOne(t *testing.T) {
	config := configFor(Classic, levelOf("..@.... ####### ......."))
	config.Start = Random
	expect(t, "head", mustStart(t, config).Snakes()[0].Head(), Point{2, 0})
}

// placeRandom fills a random free cell, and returns it.
func placeRandom(b *board, cell Cell, r *rng) Point {
	p := b.randomFree(r)
	b.put(p, cell)
	return p
}
