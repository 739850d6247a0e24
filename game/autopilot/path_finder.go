package autopilot

import "slices"

// entryTimes holds, for each cell, the first move from now that may enter it.
// A search can then pass through cells that a tail will have left.
type entryTimes []int32

// markBody blocks each cell of a body until the tail has left it. The tail
// first stays in place for growth moves.
func (t entryTimes) markBody(body []cell, growth int) {
	for i, c := range body {
		t[c] = int32(growth + i + 1)
	}
}

// pathFinder finds the shortest paths for a head that may turn anywhere.
type pathFinder struct {
	*search
	grid *grid
}

func newPathFinder(g *grid) *pathFinder {
	return &pathFinder{search: newSearch(g), grid: g}
}

// run searches from start, where the head is after the given number of moves.
// It stops at the first goal, or when no more cells can be reached.
func (f *pathFinder) run(opensAt entryTimes, start cell, after int32, goals ...cell) {
	f.restart()
	f.reach(start, after)
	for done := 0; done < len(f.reached) && !slices.Contains(goals, f.reached[done]); done++ {
		from := f.reached[done]
		move := f.moves[from] + 1
		for _, c := range f.grid.around[from] {
			if c != noCell && !f.has(c) && opensAt[c] <= move {
				f.reach(c, move)
			}
		}
	}
}
