package game

import "slices"

// Clone returns a copy that plays on exactly as g would, and that no later call
// on g can change. It is O(cells). The config's levels are shared, as nothing
// writes to them.
func (g *Game) Clone() *Game {
	c := *g
	c.board = g.board.clone()
	c.food = cloneWithCapacity(g.food)
	c.remains, c.seats, c.snakes = slices.Clone(g.remains), nil, nil
	for _, s := range g.seats {
		c.seats = append(c.seats, s.clone(max(g.board.reachable, s.length)))
	}
	for _, s := range g.snakes {
		c.snakes = append(c.snakes, c.seats[s.index])
	}
	c.access.reached, c.incidents = slices.Clone(g.access.reached), cloneWithCapacity(g.incidents)
	c.twists = make([]hooks, len(g.twists))
	for i, t := range g.twists {
		c.twists[i] = t.clone()
	}
	return &c
}

func (b *board) clone() *board {
	c := *b
	c.cells, c.grades, c.slots = slices.Clone(b.cells), slices.Clone(b.grades), slices.Clone(b.slots)
	for grade, list := range b.free {
		c.free[grade] = cloneWithCapacity(list)
	}
	c.items, c.overlaps = slices.Clone(b.items), slices.Clone(b.overlaps)
	c.search = newSearch(len(b.cells))
	return &c
}

func (s *Snake) clone(capacity int) *Snake {
	c := newSnake(capacity, s.heading)
	for n := s.root.prev; n != &s.root; n = n.prev {
		c.pushHead(n.Point)
		c.root.next.Segment = n.Segment
	}
	c.growth, c.move, c.index, c.vacated, c.effects = s.growth, s.move, s.index, s.vacated, s.effects
	c.outAt, c.culprit = s.outAt, s.culprit
	return c
}

// cloneWithCapacity keeps the spare capacity, so that the copy's moves allocate nothing either.
func cloneWithCapacity[T any](list []T) []T { return append(make([]T, 0, cap(list)), list...) }
