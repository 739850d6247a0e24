package game

import "slices"

const (
	// crowdedBelow is the number of cells without a snake below which the twists lay no items.
	crowdedBelow = 12
	// clearAhead is how many cells before the head a random start and anything harmful leave free.
	clearAhead = 3
)

// position is the board, the snakes on it and the twists in force. Twists use its methods to check what is
// near a cell before they put an item there.
type position struct {
	board  *board
	seats  []*Snake // seats holds every snake, also one that has left the board. A snake's seat is its index here.
	snakes []*Snake // snakes holds those that are on the board.

	// activeTwists is the set of twists in force. On a level with warps, it also holds warpTwist.
	activeTwists Twists
}

// clone returns a deep copy.
func (pos *position) clone() position {
	c := position{board: pos.board.clone(), activeTwists: pos.activeTwists}
	for _, s := range pos.seats {
		c.seats = append(c.seats, s.clone(max(pos.board.reachable, s.length)))
	}
	for _, s := range pos.snakes {
		c.snakes = append(c.snakes, c.seats[s.index])
	}
	return c
}

// crossingMoves is enough moves to cross an empty board from corner to corner.
func (pos *position) crossingMoves() int { return pos.board.size.Width + pos.board.size.Height }

// crowded reports whether cells have run so short that only plain food is laid.
func (pos *position) crowded() bool {
	spare := pos.board.reachable
	for _, s := range pos.snakes {
		spare -= s.length
	}
	return spare < crowdedBelow
}

// touchesThing reports whether a food or an item is on one of the 8 cells around p.
func (pos *position) touchesThing(p Point) bool {
	return slices.ContainsFunc(surroundings[:], func(by Point) bool {
		n := pos.board.offset(p, by)
		return pos.board.at(n) == Food || pos.board.itemAt(n) != NoItem
	})
}

// ahead returns the next cells in a straight line before a snake's head, through warps too.
func (pos *position) ahead(s *Snake) (cells [clearAhead]Point) {
	p := s.Head()
	for i := range cells {
		p = pos.board.follow(p, s.heading)
		cells[i] = p
	}
	return cells
}

// isAhead reports whether p is one of the cells that a snake enters next if it goes straight on.
func (pos *position) isAhead(s *Snake, p Point) bool {
	cells := pos.ahead(s)
	return slices.Contains(cells[:], p)
}

// aheadOfAHead is isAhead for any snake on the board.
func (pos *position) aheadOfAHead(p Point) bool {
	return slices.ContainsFunc(pos.snakes, func(s *Snake) bool { return pos.isAhead(s, p) })
}

// headDistance returns the steps from p to the nearest head, ignoring any obstacle between them.
func (pos *position) headDistance(p Point) int {
	nearest := 2 * MaxSide // This is more than any distance on a board.
	for _, s := range pos.snakes {
		nearest = min(nearest, pos.board.distance(p, s.Head()))
	}
	return nearest
}

// headAt returns the snake whose head is on p, or nil.
func (pos *position) headAt(p Point) *Snake {
	for _, s := range pos.snakes {
		if s.Head() == p {
			return s
		}
	}
	return nil
}

// hasRunway reports whether free accepts p and each of the 3 cells ahead of it.
func (pos *position) hasRunway(p Point, d Direction, free func(Point) bool) bool {
	for range 1 + clearAhead {
		if !free(p) {
			return false
		}
		p = pos.board.next(p, d)
	}
	return true
}
