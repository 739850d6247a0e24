package autopilot

import "slices"

// search is the state of a breadth-first search. It is kept between searches,
// so that each costs only as much as the cells that it reaches.
type search struct {
	reached []cell  // The cells are in order, so this is also the queue.
	moves   []int32 // A cell that was not reached holds never.
}

func newSearch(g *grid) *search {
	return &search{moves: slices.Repeat([]int32{never}, len(g.points))}
}

// restart forgets the last search, and begins one at the given cells.
func (s *search) restart(starts ...cell) {
	for _, c := range s.reached {
		s.moves[c] = never
	}
	s.reached = s.reached[:0]
	for _, c := range starts {
		s.reach(c, 0)
	}
}

func (s *search) reach(c cell, moves int32) {
	s.moves[c] = moves
	s.reached = append(s.reached, c)
}

func (s *search) has(c cell) bool { return s.moves[c] != never }
