package game

// judgeAll gives each fatal move its cause, and reports whether all snakes survive.
func (g *Game) judgeAll() (survived bool) {
	survived = true
	for _, s := range g.snakes {
		s.move.cause = g.judge(s)
		survived = survived && s.move.cause == NoCause
	}
	return survived
}

// judge returns the cause of a crash, if the planned moves of all snakes lead s into one.
func (g *Game) judge(s *Snake) Cause {
	m := &s.move
	if m.cause != NoCause {
		return m.cause
	}
	leaving, jammed := 0, false
	for _, other := range g.snakes {
		if other.tail() == m.to && !other.move.grows {
			leaving++
		}
		if other == s {
			continue
		}
		o := &other.move
		if s.meets(other) {
			return CauseHeadOn
		}
		if m.pushes {
			beyond := g.board.next(m.to, m.heading)
			jammed = jammed || o.to == beyond || o.pushes && g.board.next(o.to, o.heading) == beyond
		}
	}
	switch {
	case jammed:
		return CauseCrate
	case !g.hitsBody(m, s.Head(), leaving):
		return NoCause
	case len(g.snakes) == 1 || s.covers(m.to):
		return CauseSelf
	default:
		return CauseRival
	}
}

// meets reports whether the planned moves take two heads into the same cell or portal, or swap them.
func (s *Snake) meets(other *Snake) bool {
	m, o := &s.move, &other.move
	return o.to == m.to || o.lands == m.to || o.to == s.Head() && m.to == other.Head()
}

// hitsBody reports whether a body is in the way of a move, once so many tails
// have left the entered cell. On a wrapping board one cell wide, a head can
// meet itself, which nothing lets it pass.
func (g *Game) hitsBody(m *move, from Point, leaving int) bool {
	return m.onto == Body && (!m.passes || m.to == from) && g.board.segmentsAt(m.to) > leaving
}

// hit crashes a snake after its move, unless the mode forgives that. It reports whether it did.
func (g *Game) hit(s *Snake, cause Cause) bool {
	if !g.rules.forgiving {
		s.move.cause, s.move.to, s.move.lands = cause, s.Head(), s.Head()
	}
	return !g.rules.forgiving
}

// crash ends the game or the round, and leaves every snake where it is.
func (g *Game) crash() Events {
	if g.rules.onCrash != nil {
		return g.rules.onCrash(g)
	}
	g.status = g.snakes[0].move.cause.status()
	return Crashed
}

// Outcome is what a move would do.
type Outcome struct {
	Fatal bool     // Fatal means a crash, or in zen that the snake is blocked.
	Lands Point    // Lands is where the head ends up: the entered cell, or a portal's twin.
	Onto  Cell     // Onto is what the entered cell holds. Through a warp, that is the cell where the head comes out.
	Item  ItemKind // Item is the item there, which is taken, pushed, passed over or hit.
	Grows bool     // Grows means that the tail stays in place.
	Flips bool     // Flips means that head and tail then swap, if the new head has a move.
}

// Probe tells what would happen if a snake's head moved from a cell in a
// direction, on the board as it is now. From the snake's real head, the cell that
// its own tail is leaving counts as free. Probe takes no account of what rivals
// choose, of [Game.Danger], of [Game.Allows] or of fog.
func (g *Game) Probe(snake int, from Point, d Direction) Outcome {
	s := g.seats[snake]
	if d == Straight {
		d = s.heading
	}
	var m move
	g.plan(&m, s, from, d)
	leaving := 0
	if from == s.Head() && m.to == s.tail() && !m.grows {
		leaving = 1
	}
	return Outcome{
		Fatal: m.cause != NoCause || g.hitsBody(&m, from, leaving),
		Lands: m.lands, Onto: m.onto, Item: m.item, Grows: m.grows, Flips: m.flips,
	}
}
