package autopilot

import (
	"slices"

	"snake/game"
)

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

// forbidTurningBack blocks the cell behind a head for one move. The body does
// not block it if the snake has length 1 or has just left a portal.
func (t entryTimes) forbidTurningBack(g *grid, head cell, heading game.Direction) {
	if behind := g.next(head, heading.Opposite()); behind != noCell {
		t[behind] = max(t[behind], 2)
	}
}

// pathFinder finds the shortest paths for a head that may turn anywhere.
type pathFinder struct {
	*search
	grid *grid
	from []cell
}

func newPathFinder(g *grid) *pathFinder {
	return &pathFinder{search: newSearch(g), grid: g, from: make([]cell, len(g.points))}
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
				f.from[c] = from
			}
		}
	}
}

// path lists the cells that lead to a reached cell, without the start.
func (f *pathFinder) path(to cell) []cell {
	path := make([]cell, f.moves[to]-f.moves[f.reached[0]])
	for i := range slices.Backward(path) {
		path[i], to = to, f.from[to]
	}
	return path
}
