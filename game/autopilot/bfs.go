package autopilot

import "slices"

// bfs is the state of a breadth-first search. It is kept between searches,
// so that each costs only as much as the cells that it reaches.
type bfs struct {
	reached []cell  // reached lists the cells in the order of reaching them, and so is also the queue.
	moves   []int32 // moves holds the distance to each cell, or never for one that was not reached.
}

func newBFS(g *grid) *bfs {
	return &bfs{moves: slices.Repeat([]int32{never}, len(g.points))}
}

// restart forgets the last search, and begins one at the given cells.
func (s *bfs) restart(starts ...cell) {
	for _, c := range s.reached {
		s.moves[c] = never
	}
	s.reached = s.reached[:0]
	for _, c := range starts {
		s.reach(c, 0)
	}
}

// reach adds a cell, at a distance, to the queue.
func (s *bfs) reach(c cell, moves int32) {
	s.moves[c] = moves
	s.reached = append(s.reached, c)
}

// has reports whether the search has reached a cell.
func (s *bfs) has(c cell) bool { return s.moves[c] != never }
