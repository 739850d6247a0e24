package game

import "slices"

// This file is the twist crates, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

// A new mark is this many pushes away from its crate.
const (
	minPushes = 2
	maxPushes = 5
)

// crates puts a crate in place of each new food, and a mark, which is a target cell, near it. A crate
// becomes the food when a snake pushes it onto any mark.
type crates struct{ gatedFoods }

func startCrates(g *Game, r rng) hooks { return &crates{startGating(g, r)} }

func (c *crates) clone() hooks { return new(*c) }

// gateFood lays a crate on p, and its mark on a random cell that a few pushes lead to. It reports
// false if there is no such cell.
func (c *crates) gateFood(g *Game, p Point) bool {
	g.survey()
	// A mark off the walls is better, as the snake runs on after it has eaten there.
	for _, offWalls := range [...]bool{true, false} {
		mark, fitting := Point{}, 0
		c.followPushes(g, p, func(to Point, pushes int) bool {
			b := g.board
			fits := b.at(to) == Floor && b.grades[b.index(to)] < deadEnd && (!offWalls || !b.touchesWall(to))
			if fits && minPushes <= pushes && pushes <= maxPushes {
				fitting++
				if c.rng.below(fitting) == 0 { // Reservoir sampling: each fitting cell is as likely as the next.
					mark = to
				}
			}
			return pushes <= maxPushes
		})
		if fitting > 0 {
			c.lay(g, Item{Kind: ItemCrate, At: p}, Item{Kind: ItemMark, At: mark})
			return true
		}
	}
	return false
}

// followPushes calls visit for each cell that a crate could be pushed to, the
// nearest first, until visit returns false.
func (*crates) followPushes(g *Game, start Point, visit func(to Point, pushes int) bool) {
	b := g.board
	queue, seen := b.scratch.queue, b.scratch.seen
	seen[b.index(start)] = true
	queue = append(queue, b.index(start))
	pushes, layerEnd := 1, 1 // The cells before layerEnd in the queue are pushes-1 away.
search:
	for done := 0; done < len(queue); done++ {
		if done == layerEnd {
			layerEnd, pushes = len(queue), pushes+1
		}
		from := b.point(queue[done])
		for _, d := range directions {
			to := b.next(from, d)
			if !g.passable(to) || b.isWarpExit(to) || seen[b.index(to)] || g.access.bodyBlocks && b.at(to) == Body {
				continue
			}
			// The snake has to get behind the crate.
			behind := b.next(from, d.Opposite())
			if from == start && !g.canApproach(from, d.Opposite()) || behind != start && !g.passable(behind) {
				continue
			}
			seen[b.index(to)] = true
			queue = append(queue, b.index(to))
			if !visit(to, pushes) {
				break search
			}
		}
	}
	for _, i := range queue {
		seen[i] = false
	}
}

// plan turns a crash into a crate into a push, if the cell beyond is free.
func (*crates) plan(g *Game, _ *Snake, m move) move {
	if m.item != ItemCrate {
		return m
	}
	beyond := g.board.next(m.to, m.heading)
	if g.board.canHold(beyond) || g.board.at(beyond) == Occupied && g.board.itemAt(beyond) == ItemMark {
		m.pushes, m.cause = true, NoCause
	}
	return m
}

// moved moves a crate that a snake has pushed. On a mark, it becomes ready to turn into food.
func (c *crates) moved(g *Game, s *Snake) {
	if !s.move.pushes {
		return
	}
	to := g.board.next(s.move.to, s.move.heading)
	pushed := &c.foods[c.find(s.move.to)]
	marked := slices.IndexFunc(c.foods[:], func(f gatedFood) bool { return f.laid && f.partner == to })
	pushed.at = to
	if marked >= 0 {
		// Any mark takes any crate, so the crate of that mark gets the one that is left over.
		pushed.partner, c.foods[marked].partner = to, pushed.partner
		pushed.ready = true
		g.board.removeItem(to)
		g.report(Delivered, to, s)
	} else {
		g.report(Pushed, to, s)
	}
	g.board.putItem(to, ItemCrate)
	g.access.request(checkNearby)
	if g.splitsWays(to) {
		g.access.request(checkAll)
	}
}

func (c *crates) restock(g *Game) { c.release(g, c) }

// dropUnreachable removes each crate that can no longer be pushed to any mark.
func (c *crates) dropUnreachable(g *Game) {
	c.drop(g, func(crate gatedFood) (stuck bool) {
		stuck = true
		c.followPushes(g, crate.at, func(to Point, _ int) bool {
			stuck = g.board.itemAt(to) != ItemMark
			return stuck
		})
		return stuck
	})
}

// jamsCrate reports whether another snake's move takes the cell that m pushes a crate
// onto, with its head or with a crate of its own.
func (g *Game) jamsCrate(m, other *move) bool {
	beyond := g.board.next(m.to, m.heading)
	return other.to == beyond || other.pushes && g.board.next(other.to, other.heading) == beyond
}
