package game

import "slices"

// This file is the twist shield, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

// maxShieldedSides is how many sides of a food are shielded at most.
const maxShieldedSides = 2

// Sides is a set of sides of a cell. Up is the top side, which a head enters moving Down.
type Sides uint8

func (s Sides) has(side Direction) bool { return s&(1<<side) != 0 }

// List returns the sides in the set, clockwise from the top.
func (s Sides) List() []Direction {
	return slices.DeleteFunc(slices.Clone(directions[:]), func(side Direction) bool { return !s.has(side) })
}

// shield closes one or two sides of each food.
type shield struct {
	noHooks
	rng   rng
	sides perFood[Sides] // sides holds the closed sides of each food.
}

func startShield(g *Game, r rng) hooks {
	g.limitAccess() // A shield can block a way, so track which cells the heads can get to.
	return &shield{rng: r}
}

func (sh *shield) clone() hooks { return new(*sh) }

// foodLaid closes random sides of a new food, and leaves at least one open that a head can get to.
func (sh *shield) foodLaid(g *Game, i int) {
	p := g.food[i]
	if g.crowded() || g.splitsWays(p) {
		return
	}
	g.survey()
	var buf [len(directions)]Direction
	choices, open := buf[:0], 0
	for _, side := range directions {
		if !g.canApproach(p, side) {
			continue
		}
		open++
		if !sh.facesAHead(g, p, side) && !sh.facesAwayFromWall(g, p, side) {
			choices = append(choices, side)
		}
	}
	wanted := 1 + sh.rng.below(maxShieldedSides)
	for range min(wanted, len(choices), open-1) {
		n := sh.rng.below(len(choices))
		sh.sides[i] |= 1 << choices[n]
		choices = slices.Delete(choices, n, n+1)
	}
	if sh.sides[i] != 0 {
		g.board.putItem(p, ItemShield)
	}
}

func (sh *shield) foodGone(_ *Game, i int) { sh.sides.remove(i) }

// facesAHead reports whether a head that goes straight on would soon enter p through a side.
func (*shield) facesAHead(g *Game, p Point, side Direction) bool {
	return slices.ContainsFunc(g.snakes, func(s *Snake) bool { return s.heading == side.Opposite() && g.isAhead(s, p) })
}

// facesAwayFromWall reports whether a wall or a solid edge is opposite a side of p. That
// side stays open, as a long snake can seldom get to a food along the wall.
func (*shield) facesAwayFromWall(g *Game, p Point, side Direction) bool {
	return g.board.at(g.board.next(p, side.Opposite())) == Wall
}

// hasWayIn reports whether a head can get to an open side of a food on p.
func (*shield) hasWayIn(g *Game, p Point, closed Sides) bool {
	return slices.ContainsFunc(directions[:], func(side Direction) bool { return !closed.has(side) && g.canApproach(p, side) })
}

// letsFoodMove keeps a shielded food from moving where it would surprise a head, close a passage or
// have no way in.
func (sh *shield) letsFoodMove(g *Game, i int, to Point) bool {
	closed := sh.sides[i]
	if closed == 0 {
		return true
	}
	for _, side := range directions {
		if closed.has(side) && sh.facesAHead(g, to, side) {
			return false
		}
	}
	// The cell that the food leaves is open afterwards.
	g.board.removeItem(g.food[i])
	fits := !g.splitsWays(g.food[i]) && !g.splitsWays(to) && sh.hasWayIn(g, to, closed)
	g.board.putItem(g.food[i], ItemShield)
	return fits
}

// plan makes a move through a closed side fatal.
func (sh *shield) plan(g *Game, _ *Snake, m move) move {
	if m.item == ItemShield && sh.sides[slices.Index(g.food, m.to)].has(m.heading.Opposite()) {
		m.cause = CauseShield
		m.lands, m.flips = m.to, false // A crash undoes what portal and flip have planned.
	}
	return m
}

// dropUnreachable takes the shield off a food that no head can enter.
func (sh *shield) dropUnreachable(g *Game) {
	for i, p := range g.food {
		if sh.sides[i] != 0 && !sh.hasWayIn(g, p, sh.sides[i]) {
			sh.sides[i] = 0
			g.board.removeItem(p)
			g.resurvey()
		}
	}
}

func (sh *shield) describe(g *Game, item Item) Item {
	if item.Kind == ItemShield {
		item.Sides = sh.sides[slices.Index(g.food, item.At)]
	}
	return item
}

func (sh *shield) itemsCleared() { clear(sh.sides[:]) }
