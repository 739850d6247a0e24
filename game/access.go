package game

import "slices"

// check is how thoroughly a step looks for things that can no longer be had.
type check uint8

const (
	checkNothing check = iota
	checkNearby        // Only the cells around each thing are looked at.
	checkAll           // The whole board is searched, which is O(cells).
)

// access knows where the heads can get to, given what blocks the way for good:
// walls, locks, crates, shields, and a body that never moves. Whatever moves or
// goes away by itself is no obstacle here.
type access struct {
	limited    bool // limited is set by a twist that can block a way.
	bodyBlocks bool // bodyBlocks is set by a twist that keeps bodies in place.
	due        check
	surveyed   bool // surveyed means that the fields below were filled in this step.
	reached    []bool
	freeCells  int // freeCells counts the reached cells that are free.
}

// limitAccess is called at its start by each twist that can block a way for good.
func (g *Game) limitAccess() {
	if !g.access.limited {
		g.access.limited, g.access.reached = true, make([]bool, len(g.board.cells))
	}
}

func (a *access) request(c check) { a.due = max(a.due, c) }

// blocksForGood reports whether an item stays in the way until its food is eaten.
func blocksForGood(item ItemKind) bool {
	return item == ItemLock || item == ItemCrate || item == ItemShield
}

// passable reports whether a head is on p, or could pass over it sooner or later.
func (g *Game) passable(p Point) bool {
	switch g.board.at(p) {
	case Wall, WarpEntrance:
		return false
	case Body:
		return !g.access.bodyBlocks || g.IsHole(p) || g.headAt(p) != nil
	case Food, Occupied:
		return !blocksForGood(g.board.itemAt(p))
	default:
		return true
	}
}

// survey finds the cells that a head can get to, once in a step.
func (g *Game) survey() {
	a, b := &g.access, g.board
	if !a.limited || a.surveyed {
		return
	}
	clear(a.reached)
	a.surveyed, a.freeCells = true, 0
	queue := b.search.queue
	for _, s := range g.snakes {
		i := b.index(s.Head())
		a.reached[i], queue = true, append(queue, i)
	}
	var jumped [Left + 1]bool // jumped holds the headings with which a random warp can be entered.
	for done := 0; done < len(queue); done++ {
		from := b.point(queue[done])
		for _, d := range directions {
			p := b.next(from, d)
			if b.at(p) == WarpEntrance {
				if p = b.follow(from, d); b.at(p) == WarpEntrance && !jumped[d] {
					jumped[d], queue = true, g.surveyLandings(queue, d)
				}
			}
			if i := b.index(p); b.size.Contains(p) && !a.reached[i] && g.passable(p) {
				queue = a.reach(b, queue, i)
			}
		}
	}
}

// reach marks a cell as reached, and adds it to a survey's queue.
func (a *access) reach(b *board, queue []int32, i int32) []int32 {
	if a.reached[i] = true; b.cells[i] == Floor && b.grades[i] != warpExit {
		a.freeCells++
	}
	return append(queue, i)
}

// resurvey follows the removal of an obstacle, which may have opened a way.
func (g *Game) resurvey() {
	g.access.surveyed = false
	g.survey()
}

// inReach reports whether a head can get to p. In a step without a survey, every
// passable cell counts.
func (g *Game) inReach(p Point) bool {
	return g.passable(p) && (!g.access.surveyed || g.access.reached[g.board.index(p)])
}

// touchesReach reports whether a head can get to a neighbour of p.
func (g *Game) touchesReach(p Point) bool {
	return slices.ContainsFunc(directions[:], func(d Direction) bool { return g.inReach(g.board.linked(p, d)) })
}

// canApproach reports whether a head can get to the cell on one side of p, without crossing p.
func (g *Game) canApproach(p Point, side Direction) bool {
	n := g.board.linked(p, side)
	return n != p && g.inReach(n) && (g.waysOut(n, p) > 0 || g.headAt(n) != nil)
}

// waysOut counts the passable neighbours of p, other than except.
func (g *Game) waysOut(p, except Point) (count int) {
	for _, d := range directions {
		if n := g.board.follow(p, d); n != except && n != p && g.passable(n) {
			count++
		}
	}
	return count
}

// splitsWays reports whether blocking p might cut its neighbours off from each
// other. It does not if the 8 cells around p connect them and hold no warp.
func (g *Game) splitsWays(p Point) bool {
	if g.board.nearWarp(p) {
		return true
	}
	var open [len(ring)]bool
	for i, by := range ring {
		n := g.board.offset(p, by)
		open[i] = n != p && g.passable(n) && !g.leadsNowhere(n, p)
	}
	groups := 0
	for i := 0; i < len(ring); i += 2 {
		if joinsNext := open[i+1] && open[(i+2)%len(ring)]; open[i] && !joinsNext {
			groups++
		}
	}
	return groups > 1
}

// leadsNowhere reports whether p is a hole in a body that stays, with nothing beyond it.
func (g *Game) leadsNowhere(p, from Point) bool {
	return g.access.bodyBlocks && g.IsHole(p) && g.headAt(p) == nil && g.waysOut(p, from) == 0 && !g.bordersObstacle(p)
}

// bordersObstacle reports whether p lies at a side of a lock, crate or shield,
// and so may be the only way to it.
func (g *Game) bordersObstacle(p Point) bool {
	return slices.ContainsFunc(directions[:], func(d Direction) bool { return blocksForGood(g.board.itemAt(g.board.linked(p, d))) })
}

// dropUnreachable removes what can no longer be had, if something in this step
// may have blocked a way. The restocking that follows deals it again.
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
	var before perFood[Point]
	for _, p := range before[:copy(before[:], g.food)] {
		if g.board.at(p) != Food || g.touchesReach(p) {
			continue
		}
		if g.survey(); g.access.freeCells > 0 {
			g.access.freeCells--
			g.report(Redealt, p, nil)
			g.removeFood(p)
		} else {
			g.access.request(checkAll) // There may be one after the next move.
		}
	}
}
