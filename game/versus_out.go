package game

import "slices"

// cellsPerRemains is how many cells of a snake that leaves the board make one food.
const cellsPerRemains = 3

// Out returns the number of the move in which the snake crashed and left the
// board, as it does while two others live. It keeps its segments, to show where it
// was, but no cell holds them. The crash that ends a round leaves the snake in place.
func (s *Snake) Out() (move int, out bool) { return s.outAt, s.outAt > 0 }

// Remains returns where the food lies that snakes have left behind. It is plain
// food, which has no twin, stays where it is and is not replaced, and so it is not in
// [Game.Food]. The slice is the game's own, and holds until the next step.
func (g *Game) Remains() []Point { return g.remains }

// holdCrashedTails judges the moves again with each crashed snake's tail kept in
// place, until no further snake crashes. The order of the seats cannot matter,
// as a tail that stays saves nobody.
func (g *Game) holdCrashedTails() {
	for held := true; held; {
		held = false
		for _, s := range g.snakes {
			if !s.Alive() && !s.move.grows {
				s.move.grows, held = true, true
			}
		}
		g.judgeAll()
	}
}

// survivesCrash settles a move in which a snake crashes, and reports whether the round goes on.
func (g *Game) survivesCrash() bool {
	if len(g.seats) <= duelSnakes {
		return false
	}
	g.holdCrashedTails()
	return g.removeCrashed()
}

// removeCrashed takes the crashed snakes off the board, unless that would leave
// fewer than two. It reports whether it took any.
func (g *Game) removeCrashed() bool {
	var buf [MaxSnakes]*Snake
	crashed := slices.DeleteFunc(append(buf[:0], g.snakes...), (*Snake).Alive)
	if len(crashed) == 0 || len(g.snakes)-len(crashed) < duelSnakes {
		return false
	}
	for _, s := range crashed {
		g.blame(s)
		s.outAt, s.effects = g.moves, [effectCount]int{}
		for segment := range s.Segments() {
			g.board.uncover(segment.Point)
		}
	}
	g.snakes = slices.DeleteFunc(g.snakes, func(s *Snake) bool { return !s.Alive() })
	for _, s := range crashed {
		g.layRemains(s)
	}
	g.access.surveyed = false
	g.access.request(checkAll) // Some food may have been in reach of those heads alone.
	return true
}

func (g *Game) layRemains(s *Snake) {
	count := 0
	for segment := range s.Segments() {
		p := segment.Point
		// A head may be about to pass through this cell, and its move is already judged.
		entered := slices.ContainsFunc(g.snakes, func(other *Snake) bool { return other.move.lands == p })
		if count++; count%cellsPerRemains == 0 && g.board.canHold(p) && !entered {
			g.board.put(p, Food)
			g.remains = append(g.remains, p)
		}
	}
}

// removeRemains takes the food at p off the board, if a snake left it there. It reports whether one did.
func (g *Game) removeRemains(p Point) bool {
	i := slices.Index(g.remains, p)
	if i >= 0 {
		g.remains = slices.Delete(g.remains, i, i+1)
		g.board.clear(p)
	}
	return i >= 0
}
