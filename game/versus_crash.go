package game

import "slices"

// judgeAmongRivals is judge for a snake that shares the board: it returns the cause
// of a crash, if the planned moves of all snakes lead s into one.
func (g *Game) judgeAmongRivals(s *Snake) Cause {
	m := &s.move
	leavingTails, jammed := 0, false
	for _, other := range g.snakes {
		leavingTails += other.tailsLeaving(m.to)
		if other == s {
			continue
		}
		if s.meets(other) {
			return CauseHeadOn
		}
		jammed = jammed || m.pushes && g.jamsCrate(m, &other.move)
	}
	switch {
	case jammed:
		return CauseCrate
	case !g.hitsBody(m, s.Head(), leavingTails):
		return NoCause
	case s.covers(m.to):
		return CauseSelf
	default:
		return CauseRival
	}
}

// meets reports whether the planned moves of two snakes make their heads collide: both enter one cell,
// one enters the portal that the other comes out of, or they swap cells. A move's to is the cell that
// it enters, and lands is where a portal then takes the head.
func (s *Snake) meets(other *Snake) bool {
	m, o := &s.move, &other.move
	sameCell := o.to == m.to || o.lands == m.to
	swap := o.to == s.Head() && m.to == other.Head()
	return sameCell || swap
}

// holdCrashedTails keeps the tail of each crashed snake in place, since that snake makes no move, and
// judges again: a snake that was following that tail now crashes too. It repeats until no further
// snake crashes. The order of the seats cannot matter, as a tail that stays saves nobody.
func (g *Game) holdCrashedTails() {
	for held := true; held; {
		held = false
		for _, s := range g.snakes {
			if s.crashed() && !s.move.grows {
				s.move.grows = true // A move that grows is one whose tail stays.
				held = true
			}
		}
		g.judgeMoves()
	}
}

// noteCulprit records whom a crashed snake has run into. All snakes must still be on the board.
func (g *Game) noteCulprit(s *Snake) {
	for _, other := range g.snakes {
		metHead := s.move.cause == CauseHeadOn && s.meets(other)
		hitBody := s.move.cause == CauseRival && other.covers(s.move.to)
		if other != s && (metHead || hitBody) {
			s.culprit = other.index
			return
		}
	}
}

// CrashedInto returns the rival whose body or head the snake has run into, if it has.
func (s *Snake) CrashedInto() (snake int, ok bool) {
	return s.culprit, s.move.cause == CauseRival || s.move.cause == CauseHeadOn
}

// Out returns the number of the move in which the snake crashed and left the board. A crashed snake
// leaves only if at least two others are still alive; the crash that ends a round leaves it in place.
// A snake that is out keeps its segments, so that a screen can show where it was, but no cell holds
// them.
func (s *Snake) Out() (move int, out bool) { return s.outAt, s.outAt > 0 }

// settleCrashes deals with a move in which a snake crashes. If at least two others survive, it takes
// the crashed snakes off the board and reports that the round goes on.
func (g *Game) settleCrashes() (roundGoesOn bool) {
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
	crashed := append(buf[:0], g.snakes...)
	crashed = slices.DeleteFunc(crashed, (*Snake).Alive)
	if len(crashed) == 0 || len(g.snakes)-len(crashed) < duelSnakes {
		return false
	}
	for _, s := range crashed {
		g.noteCulprit(s)
		g.takeOffBoard(s)
	}
	g.snakes = slices.DeleteFunc(g.snakes, (*Snake).crashed)
	for _, s := range crashed {
		g.layRemains(s)
	}
	// Some twists track which cells a head can get to (twisted_reach.go). That is out of
	// date now, and some food may have been in reach of the removed heads alone.
	g.access.surveyed = false
	g.access.request(checkAll)
	return true
}

// takeOffBoard frees the cells of a crashed snake. The caller removes it from g.snakes.
func (g *Game) takeOffBoard(s *Snake) {
	s.outAt = g.moves
	clear(s.effects[:])
	for segment := range s.Segments() {
		g.board.uncover(segment.Point)
	}
}

// cellsPerRemains is how many cells of a snake that leaves the board make one food.
const cellsPerRemains = 3

// Remains returns the cells with food that crashed snakes have left behind. No twist touches it:
// portal does not pair it with a second food, and drift and magnet do not move it. It is not replaced
// when eaten, and is not in [Game.Food]. The slice is the game's own, and holds until the next step.
func (g *Game) Remains() []Point { return g.remains }

// layRemains turns every third cell of a snake that has left the board into food, where the cell is
// otherwise empty.
func (g *Game) layRemains(s *Snake) {
	count := 0
	for segment := range s.Segments() {
		p := segment.Point
		// A head may be about to pass through this cell, and its move is already judged.
		entered := slices.ContainsFunc(g.snakes, func(other *Snake) bool { return other.move.lands == p })
		count++
		if count%cellsPerRemains == 0 && g.board.canHold(p) && !entered {
			g.board.put(p, Food)
			g.remains = append(g.remains, p)
		}
	}
}

// removeRemains takes the food at p, which a snake has left there, off the board.
func (g *Game) removeRemains(p Point) {
	i := slices.Index(g.remains, p)
	g.remains = slices.Delete(g.remains, i, i+1)
	g.board.clear(p)
}
