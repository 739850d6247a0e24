package game

// move is what a snake is about to do. All moves are planned, then all are
// judged, and only then made, so no snake has the advantage of going first.
type move struct {
	heading Direction
	to      Point
	onto    Cell
	grows   bool
	result  Status // result is Playing, or what the snake runs into.
}

// Step makes one move, with one direction for each snake. A snake goes straight
// on if its direction is missing, Straight, or straight back.
//
// Only the start of a round allocates, and the cost does not depend on length.
func (g *Game) Step(turns ...Direction) Events {
	g.NextRound()
	if g.status != Playing {
		return 0
	}
	if g.rules.manual && len(turns) > 0 && !g.Allows(0, turns[0]) {
		return 0
	}
	g.countMove()

	for i, s := range g.snakes {
		heading := s.heading
		if i < len(turns) && turns[i] != Straight && g.Allows(i, turns[i]) {
			heading = turns[i]
		}
		g.plan(s, heading)
	}
	crashed := false
	for _, s := range g.snakes {
		s.move.result = g.judge(s)
		crashed = crashed || s.move.result != Playing
	}
	if crashed {
		return g.crash()
	}

	events := g.advance()
	g.ageBonus()
	g.stockFood()
	return events | g.checkEnd()
}

// Allows reports whether a snake would obey a direction, which it does unless
// that is straight back. It says nothing of what lies that way.
func (g *Game) Allows(snake int, d Direction) bool {
	s := g.snakes[snake]
	return d != s.heading.Opposite() || g.rules.canReverse && s.length == 1
}

func (g *Game) plan(s *Snake, heading Direction) {
	m := &s.move
	m.heading, m.to = heading, g.board.next(s.Head(), heading)
	m.onto = g.board.at(m.to)
	m.grows = m.onto == Food || s.growth > 0
}

func (g *Game) judge(s *Snake) Status {
	for _, other := range g.snakes {
		if other != s && other.move.to == s.move.to {
			return hitRival
		}
	}
	switch s.move.onto {
	case Wall:
		return HitWall
	case Body:
		for _, other := range g.snakes {
			if other.tail() == s.move.to && !other.move.grows {
				return Playing // That tail leaves in this same move.
			}
		}
		return HitSelf
	default:
		return Playing
	}
}

// crash leaves every snake where it was.
func (g *Game) crash() Events {
	if g.rules.onCrash != nil {
		return g.rules.onCrash(g)
	}
	g.status = g.snakes[0].move.result
	return Crashed
}

// advance makes the planned moves: tails first, so that a head can follow one.
func (g *Game) advance() (events Events) {
	if s := g.snakes[0]; len(g.snakes) == 1 && s.move.onto == Floor && !s.move.grows { // Nearly every move takes this path.
		g.board.slide(s.popTail(), s.move.to)
		s.heading = s.move.heading
		s.pushHead(s.move.to)
		return 0
	}
	for _, s := range g.snakes {
		if !s.move.grows {
			g.board.clear(s.popTail())
		} else if s.move.onto != Food {
			s.growth--
		}
	}
	for _, s := range g.snakes {
		to := s.move.to
		if s.move.onto == Food {
			to = g.takeFood(to)
		}
		s.heading = s.move.heading
		s.pushHead(to)
		g.board.put(to, Body)
		events |= g.scoreFood(s)
	}
	g.longest = max(g.longest, g.snakes[0].length)
	return events
}

func (g *Game) checkEnd() Events {
	full := g.snakes[0].length == g.board.reachable
	switch {
	case g.rules.onGoal != nil && (full || g.level.Goal > 0 && g.roundEaten >= g.level.Goal):
		return g.rules.onGoal(g)
	case full:
		g.status = Won
	case g.rules.timeLimit > 0 && g.roundTime >= g.rules.timeLimit:
		return g.rules.onTimeUp(g)
	}
	return 0
}

func (g *Game) endOnTime() Events {
	g.status = TimeUp
	return 0
}
