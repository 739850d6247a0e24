package autopilot

import (
	"iter"
	"slices"
)

// flood is a breadth-first search that costs only as much as the cells it reaches.
type flood struct {
	*grid
	reached []cell
	moves   []int32 // to each cell; never where the search has not been
	from    []cell
}

func newFlood(g *grid) *flood {
	count := len(g.opens)
	return &flood{grid: g, moves: slices.Repeat([]int32{never}, count), from: make([]cell, count)}
}

// spread yields the cells that a head can reach, the nearest first, when it
// stands on start after some moves.
func (f *flood) spread(start cell, after int32) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for _, c := range f.reached {
			f.moves[c] = never
		}
		f.reached = append(f.reached[:0], start)
		f.moves[start] = after
		for done := 0; done < len(f.reached); done++ {
			from := f.reached[done]
			move := f.moves[from] + 1
			for _, c := range f.around[from] {
				if c == nowhere || f.moves[c] != never || f.opens[c] > move {
					continue
				}
				f.moves[c], f.from[c] = move, from
				f.reached = append(f.reached, c)
				if !yield(c) {
					return
				}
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
