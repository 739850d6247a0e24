package game

// move is what one snake is about to do, or has just done. All moves are planned,
// then all are judged, and only then made, so that no snake gains by going first.
type move struct {
	heading Direction
	onto    Cell  // onto is what the entered cell holds.
	cause   Cause // cause is what makes the move fatal, or NoCause.
	grows   bool  // grows keeps the tail in place.
	to      Point // to is the cell that the head enters.
	lands   Point // lands is where the head ends up. In the classic game, that is always to.

	moveExtras // The classic game uses none of these.
}

// Step makes one move, with one direction for each snake, and returns what happened.
// A snake goes straight on if its direction is missing, Straight, or one that it does
// not obey. Once the game is over, Step does nothing.
//
// Its cost does not depend on the snake's length, and it allocates nothing. (The
// exceptions are a move that starts a round, one that flips or shortens a snake, and
// one that takes a snake off the board.)
func (g *Game) Step(turns ...Direction) (events Events) {
	g.NextRound()
	g.incidents = g.incidents[:0]
	if g.status != Playing || g.mode.manual && g.ignoresKey(turns) {
		return 0
	}
	g.countMove()
	if g.config.Rules.IsBattlesnake() {
		return g.stepBattlesnake(turns)
	}

	switch mayCrash := g.planMoves(turns); {
	case !mayCrash || g.judgeMoves(): // Every snake survives.
		events = g.advance()
	case g.mode.forgiving: // In zen, the snake waits instead of crashing.
		events = g.waitOrShed()
	case g.settleCrashes(): // In versus, the other snakes may play on.
		events = Crashed | g.advance()
	default:
		return g.crash()
	}
	if g.hasTwists() {
		events |= g.runTwists()
	}
	if events.Has(Ate) && g.mode.onFood != nil {
		g.mode.onFood(g)
	}
	g.ageBonus()
	if g.foodCount() < g.config.Food {
		g.stockFood()
	}
	return events | g.checkEnd()
}

// planMoves plans every snake's move. It reports false if no move can be fatal.
func (g *Game) planMoves(turns []Direction) (mayCrash bool) {
	for _, s := range g.snakes {
		heading := s.heading
		if i := s.index; i < len(turns) && turns[i] != Straight && g.Allows(i, turns[i]) {
			heading = turns[i]
		}
		g.plan(&s.move, s, s.Head(), heading)
	}
	return len(g.snakes) > 1 || g.snakes[0].move.onto != Floor
}

// reverses reports whether d is straight back, for a snake that may not turn that way.
// Only a snake of one cell ever may: in zen, and at the start of Battlesnake's rules.
func (g *Game) reverses(s *Snake, d Direction) bool {
	if d != s.heading.Opposite() {
		return false
	}
	return s.length > 1 || !g.mode.canReverse && g.config.Rules == SnakeRules
}

// plan fills in m with where a move from a cell leads, and whether it hits a wall
// there. It leaves bodies to the method judge, since a tail may yet move out of the way.
func (g *Game) plan(m *move, s *Snake, from Point, heading Direction) {
	to := g.board.next(from, heading)
	onto := g.board.at(to)
	*m = move{}
	m.heading, m.onto = heading, onto
	m.to, m.lands = to, to
	m.grows = onto == Food || s.growth > 0
	if onto == Wall {
		m.cause = CauseWall
		if !g.board.size.Contains(to) {
			m.cause = CauseEdge
		}
	}
	if g.hasTwists() {
		g.planTwists(m, s, from)
	}
}

// judgeMoves gives each fatal move its cause, and reports whether all snakes survive.
func (g *Game) judgeMoves() (survived bool) {
	survived = true
	for _, s := range g.snakes {
		s.move.cause = g.judge(s)
		survived = survived && s.Alive()
	}
	return survived
}

// judge returns what makes a snake's planned move fatal, or NoCause.
func (g *Game) judge(s *Snake) Cause {
	switch m := &s.move; {
	case m.cause != NoCause:
		return m.cause
	case len(g.snakes) > 1:
		return g.judgeAmongRivals(s)
	case g.hitsBody(m, s.Head(), s.tailsLeaving(m.to)):
		return CauseSelf
	default:
		return NoCause
	}
}

// tailsLeaving returns 1 if the snake's planned move takes its tail off p, and otherwise 0.
func (s *Snake) tailsLeaving(p Point) int {
	if s.tail() == p && !s.move.grows {
		return 1
	}
	return 0
}

// hitsBody reports whether a move from a cell runs into a body. A head may enter a cell
// that a tail leaves in the same move, and leavingTails counts the tails that do.
func (g *Game) hitsBody(m *move, from Point, leavingTails int) bool {
	if g.hasTwists() {
		return g.hitsTwistedBody(m, from, leavingTails)
	}
	return m.onto == Body && leavingTails == 0
}

// advance makes the planned moves: tails first, so that a head can follow one.
func (g *Game) advance() (events Events) {
	if s := g.snakes[0]; !g.hasTwists() && len(g.snakes) == 1 && s.move.onto == Floor && !s.move.grows {
		// Nearly every move of the classic game takes this shortcut.
		g.board.slide(s.popTail(), s.move.to)
		s.heading = s.move.heading
		s.pushHead(s.move.to)
		return 0
	}
	for _, s := range g.snakes {
		if !s.move.grows {
			s.vacated = g.dropTail(s)
		} else if s.move.onto != Food && s.growth > 0 {
			s.growth--
		}
	}
	for _, s := range g.snakes {
		if s.move.onto == Food {
			g.removeFood(s.move.to)
		}
		s.heading = s.move.heading
		s.pushHead(s.move.lands)
		g.board.cover(s.move.lands)
		events |= g.scoreFood(s)
		g.noteLength(s, s.length)
	}
	return events
}

// dropTail takes the last segment off a snake and off the board, and returns it.
func (g *Game) dropTail(s *Snake) Segment {
	tail := s.root.prev.Segment
	g.board.uncover(s.popTail())
	return tail
}

// noteLength records length as the snake's greatest, if it is.
func (g *Game) noteLength(s *Snake, length int) {
	standing := &g.standings[s.index]
	standing.Longest = max(standing.Longest, length)
}

// checkEnd ends the game or the round, if the move that has just been made calls for
// that. The classic game ends here only when the snake fills the board.
func (g *Game) checkEnd() Events {
	full := false
	for _, s := range g.snakes {
		if s.crashed() {
			return g.crash() // Something has hit this snake after its move.
		}
		full = full || s.length >= g.board.reachable
	}
	switch {
	case g.mode.onGoal != nil && (full || g.reachedGoal()):
		return g.mode.onGoal(g)
	case full && len(g.snakes) > 1:
		return g.awardLonger()
	case full:
		g.status = Won
	case g.mode.timeLimit > 0 && g.roundTime >= g.mode.timeLimit:
		return g.mode.onTimeUp(g)
	}
	return 0
}

// crash ends the game, or in some modes only the round. Every snake stays where it is.
func (g *Game) crash() Events {
	if g.mode.onCrash != nil {
		return g.mode.onCrash(g)
	}
	g.status = g.snakes[0].move.cause.status()
	return Crashed
}
