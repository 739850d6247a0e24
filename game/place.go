package game

import "slices"

const (
	// crowdedBelow is the number of cells without a snake below which the twists lay no items.
	crowdedBelow = 12
	// headRoom is the distance from a head within which nothing harmful is laid.
	headRoom = 2
	// randomTries is how many cells pickCell draws before it goes through them all.
	randomTries = 8
)

// crowded reports whether cells have run so short that only plain food is laid.
func (g *Game) crowded() bool {
	spare := g.board.reachable
	for _, s := range g.snakes {
		spare -= s.length
	}
	return spare < crowdedBelow
}

// pickCell returns a random free cell that a head can get to and that suits. It
// takes the best grade that has one, and none worse than worst.
func (g *Game) pickCell(r *rng, worst grade, suits func(Point) bool) (Point, bool) {
	g.survey()
	for _, free := range g.board.free[:worst+1] {
		if len(free) == 0 {
			continue
		}
		at := 0
		for try := range randomTries + len(free) {
			if try < randomTries {
				at = r.below(len(free))
			} else {
				at = (at + 1) % len(free)
			}
			if p := g.board.point(free[at]); g.inReach(p) && suits(p) {
				return p, true
			}
		}
	}
	return Point{}, false
}

// canBlock reports whether it is fair to lay something harmful on the free cell
// p: it surprises no head, touches no food or item, and closes no way.
func (g *Game) canBlock(p Point) bool {
	if g.headDistance(p) <= headRoom || g.aheadOfAHead(p) || g.touchesThing(p) || g.splitsWays(p) {
		return false
	}
	for _, d := range directions {
		if n := g.board.next(p, d); g.passable(n) && g.waysOut(n, p) < 2 {
			return false // That neighbour would be a dead end.
		}
	}
	return true
}

// touchesThing reports whether a food or an item lies on one of the 8 cells around p.
func (g *Game) touchesThing(p Point) bool {
	return slices.ContainsFunc(ring[:], func(by Point) bool {
		n := g.board.offset(p, by)
		return g.board.at(n) == Food || g.board.itemAt(n) != NoItem
	})
}

// ahead returns the next cells in a straight line before a snake's head, through warps too.
func (g *Game) ahead(s *Snake) (cells [clearAhead]Point) {
	p := s.Head()
	for i := range cells {
		p = g.board.follow(p, s.heading)
		cells[i] = p
	}
	return cells
}

func (g *Game) isAhead(s *Snake, p Point) bool {
	cells := g.ahead(s)
	return slices.Contains(cells[:], p)
}

func (g *Game) aheadOfAHead(p Point) bool {
	return slices.ContainsFunc(g.snakes, func(s *Snake) bool { return g.isAhead(s, p) })
}

// headDistance returns the steps from p to the nearest head, whatever lies between.
func (g *Game) headDistance(p Point) int {
	nearest := 2 * MaxSide
	for _, s := range g.snakes {
		nearest = min(nearest, g.board.distance(p, s.Head()))
	}
	return nearest
}

// headAt returns the snake whose head is on p, or nil.
func (g *Game) headAt(p Point) *Snake {
	for _, s := range g.snakes {
		if s.Head() == p {
			return s
		}
	}
	return nil
}
