package game

import "slices"

const (
	// headRoom is the distance from a head within which nothing harmful is laid.
	headRoom = 2
	// randomTries is how many cells pickCell draws before it goes through them all.
	randomTries = 8
)

// check is how thoroughly a step looks for food and items that no head can reach any more.
type check uint8

const (
	checkNothing check = iota
	checkNearby        // Only the cells around each thing are looked at.
	checkAll           // The whole board is searched, which is O(cells).
)

// access knows which cells the heads can get to, and so where a food or an item may be laid. It counts
// only what blocks the way for good: walls, locks, crates, shields, and a body that never moves.
// Whatever moves or goes away by itself is no obstacle here. A search of the whole board, called a
// survey, runs only when something asks for it.
type access struct {
	*position
	limited    bool   // limited is set by a twist that can block a way.
	bodyBlocks bool   // bodyBlocks is set by a twist that keeps bodies in place.
	due        check  // due is the check that the end of this step has to make.
	surveyed   bool   // surveyed means that the fields below were filled in this step.
	reached    []bool // reached tells for each cell whether a head can get there.
	freeCells  int    // freeCells counts the reached cells that are free.
}

// limitAccess turns the surveys on. Each twist that can block a way for good calls it at its start.
func (a *access) limitAccess() {
	if !a.limited {
		a.limited, a.reached = true, make([]bool, len(a.board.cells))
	}
}

// request asks for a check, at least as thorough as c, when this step restocks.
func (a *access) request(c check) { a.due = max(a.due, c) }

// blocksForGood reports whether an item stays in the way until its food is eaten.
func blocksForGood(item ItemKind) bool {
	return item == ItemLock || item == ItemCrate || item == ItemShield
}

// passable reports whether a head is on p, or could pass over it sooner or later.
func (a *access) passable(p Point) bool {
	switch a.board.at(p) {
	case Wall, WarpEntrance:
		return false
	case Body:
		return !a.bodyBlocks || a.isHole(p) || a.headAt(p) != nil
	case Food, Occupied:
		return !blocksForGood(a.board.itemAt(p))
	default:
		return true
	}
}

// survey finds the cells that a head can get to, once in a step.
func (a *access) survey() {
	b := a.board
	if !a.limited || a.surveyed {
		return
	}
	clear(a.reached)
	a.surveyed, a.freeCells = true, 0
	queue := b.scratch.queue
	for _, s := range a.snakes {
		i := b.index(s.Head())
		a.reached[i] = true
		queue = append(queue, i)
	}
	var jumped [Left + 1]bool // jumped holds the headings with which a random warp can be entered.
	for done := 0; done < len(queue); done++ {
		from := b.point(queue[done])
		for _, d := range directions {
			p := b.next(from, d)
			if b.at(p) == WarpEntrance {
				p = b.follow(from, d)
				if b.at(p) == WarpEntrance && !jumped[d] {
					jumped[d] = true
					queue = a.surveyLandings(queue, d)
				}
			}
			if i := b.index(p); b.size.Contains(p) && !a.reached[i] && a.passable(p) {
				queue = a.reach(queue, i)
			}
		}
	}
}

// reach marks a cell as reached, and adds it to a survey's queue.
func (a *access) reach(queue []int32, i int32) []int32 {
	a.reached[i] = true
	if a.board.cells[i] == Floor && a.board.grades[i] != warpExit {
		a.freeCells++
	}
	return append(queue, i)
}

// resurvey surveys again, after the removal of an obstacle may have opened a way.
func (a *access) resurvey() {
	a.surveyed = false
	a.survey()
}

// inReach reports whether a head can get to p. In a step without a survey, every
// passable cell counts.
func (a *access) inReach(p Point) bool {
	return a.passable(p) && (!a.surveyed || a.reached[a.board.index(p)])
}

// touchesReach reports whether a head can get to a neighbour of p.
func (a *access) touchesReach(p Point) bool {
	return slices.ContainsFunc(directions[:], func(d Direction) bool { return a.inReach(a.board.linked(p, d)) })
}

// canApproach reports whether a head can get to the cell on one side of p, without crossing p.
func (a *access) canApproach(p Point, side Direction) bool {
	n := a.board.linked(p, side)
	return n != p && a.inReach(n) && (a.waysOut(n, p) > 0 || a.headAt(n) != nil)
}

// waysOut counts the passable neighbours of p, other than except.
func (a *access) waysOut(p, except Point) (count int) {
	for _, d := range directions {
		if n := a.board.follow(p, d); n != except && n != p && a.passable(n) {
			count++
		}
	}
	return count
}

// splitsWays reports whether blocking p might cut its neighbours off from each
// other. It does not if the 8 cells around p connect them and hold no warp.
func (a *access) splitsWays(p Point) bool {
	if a.board.nearWarp(p) {
		return true
	}
	var open [len(surroundings)]bool
	for i, by := range surroundings {
		n := a.board.offset(p, by)
		open[i] = n != p && a.passable(n) && !a.leadsNowhere(n, p)
	}
	// Count the groups of open sides that are joined by way of the corners between them.
	groups := 0
	for i := 0; i < len(surroundings); i += 2 {
		if joinsNext := open[i+1] && open[(i+2)%len(surroundings)]; open[i] && !joinsNext {
			groups++
		}
	}
	return groups > 1
}

// leadsNowhere reports whether p is a hole in a body that stays, with nothing beyond it.
func (a *access) leadsNowhere(p, from Point) bool {
	return a.bodyBlocks && a.isHole(p) && a.headAt(p) == nil && a.waysOut(p, from) == 0 && !a.bordersObstacle(p)
}

// bordersObstacle reports whether p is at a side of a lock, crate or shield,
// and so may be the only way to it.
func (a *access) bordersObstacle(p Point) bool {
	return slices.ContainsFunc(directions[:], func(d Direction) bool { return blocksForGood(a.board.itemAt(a.board.linked(p, d))) })
}

// surveyLandings adds to a survey's queue the cells where a random warp can put a head with this heading.
func (a *access) surveyLandings(queue []int32, d Direction) []int32 {
	b := a.board
	for i, grade := range b.grades {
		if !a.reached[i] && grade < deadEnd && a.hasRunway(b.point(int32(i)), d, a.passable) {
			queue = a.reach(queue, int32(i))
		}
	}
	return queue
}

// pickCell returns a random free cell that a head can get to and that suits accepts. It takes one of
// the best grade that has any (board_grades.go), and none of a grade below worst. Items use besideWall
// there, which keeps them out of dead ends.
func (a *access) pickCell(r *rng, worst grade, suits func(Point) bool) (Point, bool) {
	a.survey()
	for _, free := range a.board.free[:worst+1] {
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
			if p := a.board.point(free[at]); a.inReach(p) && suits(p) {
				return p, true
			}
		}
	}
	return Point{}, false
}

// canBlock reports whether it is fair to lay something harmful on the free cell
// p: it surprises no head, touches no food or item, and closes no way.
func (a *access) canBlock(p Point) bool {
	if a.headDistance(p) <= headRoom || a.aheadOfAHead(p) || a.touchesThing(p) || a.splitsWays(p) {
		return false
	}
	for _, d := range directions {
		if n := a.board.next(p, d); a.passable(n) && a.waysOut(n, p) < 2 {
			return false // That neighbour would be a dead end.
		}
	}
	return true
}

// anyCell is the condition for pickCell that accepts every cell.
func anyCell(Point) bool { return true }
