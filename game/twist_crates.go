package game

import "slices"

// A new mark is this many pushes away from its crate.
const (
	minPushes = 2
	maxPushes = 5
)

// crates deals each food as a crate, which becomes the food on any mark.
type crates struct {
	noHooks
	rng    rng
	crates [MaxFood]crate
}

// crate is delivered when it stands on its mark.
type crate struct {
	at, mark Point
	laid     bool
}

func startCrates(g *Game, r rng) hooks {
	g.limitAccess()
	g.wrapsFood = true
	return &crates{rng: r}
}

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
			g.board.putItem(p, ItemCrate)
			g.board.putItem(mark, ItemMark)
			c.crates[slices.Index(c.crates[:], crate{})] = crate{at: p, mark: mark, laid: true}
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
			if !g.passable(to) || seen[b.index(to)] || g.access.bodyBlocks && b.at(to) == Body {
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
	if cell := g.board.at(beyond); cell == Floor || cell == Occupied && g.board.itemAt(beyond) == ItemMark {
		m.pushes, m.cause = true, NoCause
	}
	return m
}

func (c *crates) moved(g *Game, s *Snake) {
	if !s.move.pushes {
		return
	}
	to := g.board.next(s.move.to, s.move.heading)
	pushed := &c.crates[slices.IndexFunc(c.crates[:], func(k crate) bool { return k.laid && k.at == s.move.to })]
	pushed.at = to
	if i := slices.IndexFunc(c.crates[:], func(k crate) bool { return k.laid && k.mark == to }); i >= 0 {
		pushed.mark, c.crates[i].mark = c.crates[i].mark, pushed.mark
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

// restock opens the delivered crates. That waits until the world has moved, so that the food shows on the mark.
func (c *crates) restock(g *Game) {
	for i := range c.crates {
		if k := &c.crates[i]; k.laid && k.at == k.mark {
			g.unwrapFood(k.at, c)
			*k = crate{}
		}
	}
}

func (c *crates) dropUnreachable(g *Game) {
	for i, k := range c.crates {
		if !k.laid {
			continue
		}
		stuck := true
		c.followPushes(g, k.at, func(to Point, _ int) bool {
			stuck = g.board.itemAt(to) != ItemMark
			return stuck
		})
		if stuck {
			g.dropWrappedFood(k.at, k.mark)
			c.crates[i] = crate{}
		}
	}
}

func (c *crates) describe(_ *Game, item Item) Item {
	for i, k := range c.crates {
		if k.laid && (k.at == item.At || k.mark == item.At) {
			item.Pair = i + 1
		}
	}
	return item
}

func (c *crates) itemsCleared() { clear(c.crates[:]) }
