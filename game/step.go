package game

// move is what a snake is about to do, or has just done. All moves are planned,
// then all are judged, and only then made, so no snake gains by going first.
type move struct {
	heading  Direction
	onto     Cell
	item     ItemKind // item is what lies on the entered cell.
	cause    Cause    // cause is what makes the move fatal, or NoCause.
	grows    bool     // grows keeps the tail in place.
	passes   bool     // passes lets the head through a body on the entered cell.
	pushes   bool     // pushes moves the item on the entered cell one cell on.
	flips    bool     // flips swaps head and tail after the move.
	warped   bool     // warped means that the head passes through the warp at entrance.
	entrance Point
	to       Point // to is the cell that the head enters, beyond any warp.
	lands    Point // lands is where the head ends up, which a portal makes another cell.
}

// jumped reports whether the head has come to its cell from afar, so that the
// player has had no time to look at what is around it.
func (m *move) jumped() bool { return m.flips || m.warped || m.lands != m.to }

// Step makes one move, with one direction for each snake. A snake goes straight
// on if its direction is missing, Straight, or one that it does not obey.
//
// Only the start of a round and a snake's remains allocate. The cost does not depend on
// length, except in a move that flips or shortens a snake, or takes one off the board.
func (g *Game) Step(turns ...Direction) (events Events) {
	g.NextRound()
	g.incidents = g.incidents[:0]
	if g.status != Playing || g.mode.manual && len(turns) > 0 && g.reverses(g.snakes[0], turns[0]) {
		return 0
	}
	g.countMove()
	if g.config.Rules.IsBattlesnake() {
		return g.stepBattlesnake(turns)
	}

	switch needsJudging := g.steer(turns); {
	case !needsJudging || g.judgeAll():
		events = g.advance()
	case g.mode.forgiving:
		events = g.waitOrShed()
	case g.survivesCrash():
		events = Crashed | g.advance()
	default:
		return g.crash()
	}
	if g.active != 0 {
		g.consume()
		for _, t := range g.twists {
			t.moveWorld(g)
		}
		if len(g.snakes) > duelSnakes && g.removeCrashed() {
			events |= Crashed
		}
		g.restockItems()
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

// Allows reports whether a snake would obey a direction. It does, unless that is
// straight back or the snake is poisoned. It says nothing of what lies that way.
func (g *Game) Allows(snake int, d Direction) bool {
	s := g.seats[snake]
	if s.effects[EffectPoison] > 0 {
		return d == Straight || d == s.heading
	}
	return !g.reverses(s, d)
}

// Obeys reports whether Step would follow a direction for a snake. That is the same
// as [Game.Allows], except that Battlesnake's rules follow every direction, even a fatal one straight back.
func (g *Game) Obeys(snake int, d Direction) bool {
	return g.config.Rules.IsBattlesnake() || g.Allows(snake, d)
}

// reverses reports whether d is straight back, for a snake that cannot go there.
func (g *Game) reverses(s *Snake, d Direction) bool {
	return d == s.heading.Opposite() && (s.length > 1 || !g.mode.canReverse && g.config.Rules == SnakeRules)
}

// steer plans every snake's move. It reports false if no move can be fatal.
func (g *Game) steer(turns []Direction) (needsJudging bool) {
	for _, s := range g.snakes {
		heading := s.heading
		if i := s.index; i < len(turns) && turns[i] != Straight && g.Allows(i, turns[i]) {
			heading = turns[i]
		}
		g.plan(&s.move, s, s.Head(), heading)
	}
	return len(g.snakes) > 1 || g.snakes[0].move.onto != Floor
}

// plan fills in where a move from a cell leads, and what it meets there apart from snakes.
func (g *Game) plan(m *move, s *Snake, from Point, heading Direction) {
	to := g.board.next(from, heading)
	onto := g.board.at(to)
	*m = move{}
	m.heading, m.to, m.lands, m.onto, m.grows = heading, to, to, onto, onto == Food || s.growth > 0
	if onto == Wall {
		m.cause = CauseWall
		if !g.board.size.Contains(to) {
			m.cause = CauseEdge
		}
	}
	if g.active != 0 {
		g.planTwists(m, s, from)
	}
}

func (g *Game) planTwists(m *move, s *Snake, from Point) {
	if m.onto == WarpEntrance {
		g.planWarp(m, s, from)
	}
	m.item = g.board.itemAt(m.to)
	if m.item != NoItem {
		m.cause = solidItems[m.item]
	}
	for _, t := range g.twists {
		*m = t.plan(g, s, *m)
	}
}

// advance makes the planned moves: tails first, so that a head can follow one.
func (g *Game) advance() (events Events) {
	if s := g.snakes[0]; g.active == 0 && len(g.snakes) == 1 && s.move.onto == Floor && !s.move.grows {
		// Nearly every move of the classic game takes this path.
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

func (g *Game) noteLength(s *Snake, length int) {
	longest := &g.standings[s.index].Longest
	*longest = max(*longest, length)
}

// consume lets the twists act on what the snakes have moved onto.
func (g *Game) consume() {
	g.worldMoves++
	g.access.surveyed = false
	for _, s := range g.snakes {
		s.ageEffects()
		if s.move.onto == Food {
			g.access.request(checkAll)
			for _, t := range g.twists {
				t.ate(g, s)
			}
		}
	}
	for _, s := range g.snakes {
		if s.move.heading == Straight {
			continue // This snake was blocked.
		}
		for _, t := range g.twists {
			t.moved(g, s)
		}
	}
}

// restockItems lets the twists lay new things, and removes those that are stuck or in the way.
func (g *Game) restockItems() {
	for _, t := range g.twists {
		t.restock(g)
	}
	g.dropUnreachable()
	if g.board.itemCount > 0 && (g.crowded() || g.foodCount() == 0 && g.board.freeCount() == 0) {
		g.clearItems()
		g.resurvey()
	}
}

func (g *Game) checkEnd() Events {
	full := false
	for _, s := range g.snakes {
		if s.move.cause != NoCause {
			return g.crash() // Something has hit this snake after its move.
		}
		full = full || s.length >= g.board.reachable
	}
	switch {
	case g.mode.onGoal != nil && (full || g.level.Goal > 0 && g.roundEaten >= g.level.Goal):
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

// hit crashes a snake after its move, unless the mode forgives that. It reports whether it did.
func (g *Game) hit(s *Snake, cause Cause) bool {
	if !g.mode.forgiving {
		s.move.cause, s.move.to, s.move.lands = cause, s.Head(), s.Head()
	}
	return !g.mode.forgiving
}

// crash ends the game or the round, and leaves every snake where it is.
func (g *Game) crash() Events {
	if g.mode.onCrash != nil {
		return g.mode.onCrash(g)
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
	if g.config.Rules.IsBattlesnake() {
		m.grows = s.growth > 0
	}
	leaving := 0
	if from == s.Head() && m.to == s.tail() && !m.grows {
		leaving = 1
	}
	return Outcome{
		Fatal: m.cause != NoCause || g.hitsBody(&m, from, leaving),
		Lands: m.lands, Onto: m.onto, Item: m.item, Grows: m.grows, Flips: m.flips,
	}
}
