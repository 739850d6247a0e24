package game

import "slices"

// This file is food.go for a game with twists. There, food may come in pairs (portal),
// be gated by a lock or a crate (keys and crates), or move (drift and magnet).

// twistedFoodCount counts the foods as the config does: a pair is one, and so is a lock or a crate.
func (g *Game) twistedFoodCount() int {
	if g.Paired() {
		return (len(g.food)+1)/2 + g.gated
	}
	return len(g.food) + g.gated
}

// perFood holds a twist's state for each food, in the order of g.food.
type perFood[T any] [2 * MaxFood]T

// remove closes the gap that food number i leaves.
func (f *perFood[T]) remove(i int) {
	var zero T
	copy(f[i:], f[i+1:])
	f[len(f)-1] = zero
}

// twinOf returns the index of the twin of food number i, or i if it has none. Twins are the two foods that
// the portal twist links. They are at indexes 0 and 1, 2 and 3, and so on, so flipping the lowest bit of
// one index gives the other.
func (g *Game) twinOf(i int) int {
	if twin := i ^ 1; g.activeTwists.Has(TwistPortal) && twin < len(g.food) {
		return twin
	}
	return i
}

// moveFood moves food number i, with the item that is on it.
func (g *Game) moveFood(i int, to Point) {
	b, from := g.board, g.food[i]
	item := b.itemAt(from)
	b.removeItem(from)
	b.clear(from)
	b.put(to, Food)
	if item != NoItem {
		b.putItem(to, item)
	}
	g.food[i] = to
}

// stockTwistedFood is stockFood in a game with twists.
func (g *Game) stockTwistedFood() {
	for g.foodCount() < g.config.Food {
		free := g.board.freeCount()
		// Half a pair is laid only as the very last food, so twins stay side by side in the list.
		noRoomForPair := g.Paired() && len(g.food) > 0 && (len(g.food)%2 == 1 || free < 2)
		if free == 0 || noRoomForPair {
			return
		}
		if p, ok := g.cellForGatedFood(); ok {
			g.offerFood(p, g.twists)
		} else {
			g.layFood(g.cellForFood())
		}
		g.access.request(checkNearby) // The new thing may be in the way of an older one.
	}
}

// cellForFood returns a free cell, and one that a head can get to if there is any.
func (g *Game) cellForFood() Point {
	if g.access.limited {
		if p, ok := g.pickCell(&g.rng, deadEnd, anyCell); ok {
			return p
		}
		g.access.request(checkAll) // A better cell may be free after the next move.
	}
	return g.board.randomFree(&g.rng)
}

// cellForGatedFood returns a cell for a lock or a crate, away from the walls if it can.
func (g *Game) cellForGatedFood() (Point, bool) {
	if !g.gatesFood || g.crowded() {
		return Point{}, false
	}
	offTheWalls := func(p Point) bool { return !g.board.touchesWall(p) && g.canBlock(p) }
	if p, ok := g.pickCell(&g.rng, besideWall, offTheWalls); ok {
		return p, true
	}
	return g.pickCell(&g.rng, besideWall, g.canBlock)
}

// offerFood offers the free cell p to each of the given twists for a lock or a crate. If none takes
// it, a plain food is laid there.
func (g *Game) offerFood(p Point, twists []hooks) {
	for _, t := range twists {
		if t.gateFood(g, p) {
			return
		}
	}
	g.layFood(p)
}

// layFood puts a food on the free cell p, and tells the twists.
func (g *Game) layFood(p Point) {
	i := len(g.food)
	g.addFood(p)
	for _, t := range g.twists {
		t.foodLaid(g, i)
	}
}

// removeTwistedFood takes the food at p and its twin off the board, and tells the twists. It frees the
// twin's cell last, so that a head which lands there leaves the other free cells in order.
func (g *Game) removeTwistedFood(p Point) {
	i := slices.Index(g.food, p)
	twin := g.twinOf(i)
	g.board.removeItem(p)
	g.board.clear(p)
	if twin != i {
		g.board.removeItem(g.food[twin])
		g.board.clear(g.food[twin])
	}
	for n := max(i, twin); n >= min(i, twin); n-- {
		g.food = slices.Delete(g.food, n, n+1)
		for _, t := range g.twists {
			t.foodGone(g, n)
		}
	}
}

// canMoveFood reports whether food number i may move to a cell. The cell must be
// free, and no worse a place for food than the one that it is on.
func (g *Game) canMoveFood(i int, to Point) bool {
	b := g.board
	if b.at(to) != Floor || b.grades[b.index(to)] > b.grades[b.index(g.food[i])] {
		return false
	}
	for _, t := range g.twists {
		if !t.letsFoodMove(g, i, to) {
			return false
		}
	}
	return true
}

// dropUnreachable removes the food and items that no head can reach any more, if something in this step may
// have blocked a way. The restocking that follows replaces them.
func (g *Game) dropUnreachable() {
	due := g.access.due
	g.access.due = checkNothing
	if !g.access.limited || due == checkNothing {
		return
	}
	if due == checkAll {
		g.survey()
	}
	for _, t := range g.twists {
		t.dropUnreachable(g)
	}
	// A food stays where it is unless there is a better place for it.
	var snapshot perFood[Point] // The loop changes g.food.
	count := copy(snapshot[:], g.food)
	for _, p := range snapshot[:count] {
		if g.board.at(p) != Food || g.touchesReach(p) {
			continue
		}
		g.survey()
		if g.access.freeCells > 0 {
			g.access.freeCells--
			g.report(Redealt, p, nil)
			g.removeFood(p)
		} else {
			g.access.request(checkAll) // There may be a better place after the next move.
		}
	}
}
