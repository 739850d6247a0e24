package game

import "slices"

// A new mark is this many pushes away from its crate.
const (
	minPushes = 2
	maxPushes = 5
)

// crates deals each food as a crate, which becomes the food on any mark.
type crates struct{ wrappedFoods }

func startCrates(g *Game, r rng) hooks { return &crates{startWrapping(g, r)} }

func (c *crates) clone() hooks { return new(*c) }

func (c *crates) wrapFood(g *Game, p Point) bool {
	g.survey()
	// A mark off the walls is better, as the snake runs on after it has eaten there.
	for _, offWalls := range [...]bool{true, false} {
		mark, fitting := Point{}, 0
		c.followPushes(g, p, func(to Point, pushes int) bool {
			b := g.board
			fits := b.at(to) == Floor && b.grades[b.index(to)] < deadEnd && (!offWalls || !b.touchesWall(to))
			if fits && minPushes <= pushes && pushes <= maxPushes {
				if fitting++; c.rng.below(fitting) == 0 {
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
	queue, seen := b.search.queue, b.search.seen
	seen[b.index(start)], queue = true, append(queue, b.index(start))
search:
	for done, layerEnd, pushes := 0, 1, 1; done < len(queue); done++ {
		if done == layerEnd {
			layerEnd, pushes = len(queue), pushes+1
		}
		from := b.point(queue[done])
		for _, d := range directions {
			to := b.next(from, d)
			if !g.passable(to) || b.isWarpExit(to) || seen[b.index(to)] || g.access.bodyBlocks && b.at(to) == Body {
				continue
			}
			behind := b.next(from, d.Opposite())
			if from == start && !g.canApproach(from, d.Opposite()) || behind != start && !g.passable(behind) {
				continue
			}
			seen[b.index(to)], queue = true, append(queue, b.index(to))
			if !visit(to, pushes) {
				break search
			}
		}
	}
	for _, i := range queue {
		seen[i] = false
	}
}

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

func (c *crates) moved(g *Game, s *Snake) {
	if !s.move.pushes {
		return
	}
	to := g.board.next(s.move.to, s.move.heading)
	pushed := &c.foods[c.find(s.move.to)]
	marked := slices.IndexFunc(c.foods[:], func(f wrappedFood) bool { return f.laid && f.partner == to })
	if pushed.at = to; marked >= 0 {
		// Any mark takes any crate, so the crate of that mark gets the one that is left over.
		pushed.partner, c.foods[marked].partner, pushed.ready = to, pushed.partner, true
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

func (c *crates) restock(g *Game) { c.unwrap(g, c) }

func (c *crates) dropUnreachable(g *Game) {
	c.drop(g, func(crate wrappedFood) (stuck bool) {
		stuck = true
		c.followPushes(g, crate.at, func(to Point, _ int) bool {
			stuck = g.board.itemAt(to) != ItemMark
			return stuck
		})
		return stuck
	})
}
