package game

import (
	"slices"
	"testing"
)

// Stored games and score tables depend on the values in this file. If a test here
// fails, fix the code and never the value.

func TestRandomNumbersNeverChange(t *testing.T) {
	for seed, want := range map[uint64][4]int{
		0:         {1, 371, 39596, 1170878179},
		1:         {2, 375, 36075, 1904969353},
		1<<64 - 1: {0, 252, 12897, 1442156023},
	} {
		r := newRNG(seed)
		expect(t, "draws", [4]int{r.below(3), r.below(515), r.below(40000), r.below(1<<31 - 1)}, want)
	}
}

func TestLevelIDNeverChanges(t *testing.T) {
	const want = "dba74f866cf0532c"
	level := levelOf("#@. ..#")
	expect(t, "ID", level.ID(), want)

	level.Name, level.Goal, level.Direction, level.Edges = "other", 3, Down, Wrap
	slices.Reverse(level.Walls)
	expect(t, "ID under another header", level.ID(), want)

	for _, other := range []string{"#@...#", "#.@ ..#", "#@. .#."} {
		expect(t, other+" has the same ID", levelOf(other).ID() == want, false)
	}
}

func TestSeededStartNeverChanges(t *testing.T) {
	config := configFor(Classic)
	config.Size, config.Food, config.Start, config.Seed = Size{9, 8}, 3, Random, 7
	expect(t, "board", draw(mustStart(t, config)), "edcba.... ......... ......... ......... ......... ...*..... ...*...*. .........")
}
