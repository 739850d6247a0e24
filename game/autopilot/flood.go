package autopilot

import (
	"slices"

	"snake/game"
)

// timetable gives for each cell the first move from now that may enter it, so
// that a search can pass where a tail will have left.
type timetable []int32

// markBody closes each cell of a body until the tail, which first stays put for
// some moves, has left it.
func (t timetable) markBody(body []cell, stays int) {
	for i, c := range body {
		t[c] = int32(stays + i + 1)
	}
}

// forbidTurningBack closes the cell behind a head for one move. Behind a lone
// head, or one fresh from a portal, no neck does that.
func (t timetable) forbidTurningBack(g *grid, head cell, heading game.Direction) {
	if behind := g.next(head, heading.Opposite()); behind != nowhere {
		t[behind] = max(t[behind], 2)
	}
}

// flood finds the shortest ways for a head that may turn anywhere.
type flood struct {
	*search
	grid *grid
	from []cell
}

func newFlood(g *grid) *flood {
	return &flood{search: newSearch(g), grid: g, from: make([]cell, len(g.points))}
}

// spread searches from where a head stands after some moves, until it has
// reached one of the goals, or all that it can.
func (f *flood) spread(opens timetable, start cell, after int32, goals ...cell) {
	f.restart()
	f.reach(start, after)
	for done := 0; done < len(f.reached) && !slices.Contains(goals, f.reached[done]); done++ {
		from := f.reached[done]
		move := f.moves[from] + 1
		for _, c := range f.grid.around[from] {
			if c != nowhere && !f.has(c) && opens[c] <= move {
				f.reach(c, move)
				f.from[c] = from
			}
		}
	}
}

// path lists the cells from the start, which it leaves out, to one that was reached.
func (f *flood) path(to cell) []cell {
	path := make([]cell, f.moves[to]-f.moves[f.reached[0]])
	for i := range slices.Backward(path) {
		path[i], to = to, f.from[to]
	}
	return path
}
