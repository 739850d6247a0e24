package game

// This file is what twists add to the phases of step.go.

// snakeExtras is the part of a [Snake] that only twists, versus or Battlesnake's rules use.
type snakeExtras struct {
	vacated Segment          // vacated is the tail that the last move dropped, if it did not grow.
	effects [effectCount]int // effects holds the moves that are left of each power, and of poison.
	outAt   int              // outAt is the move in which the snake left the board, or 0.
	culprit int              // culprit is the index of the rival that the snake ran into.
	hunger  int              // hunger is the health that the snake has lost.
}

// moveExtras is the part of a move that only twists and warps use.
type moveExtras struct {
	item     ItemKind // item is the item on the entered cell.
	passes   bool     // passes lets the head through a body on the entered cell.
	pushes   bool     // pushes moves the item on the entered cell one cell on.
	flips    bool     // flips swaps head and tail after the move.
	warped   bool     // warped means that the head passes through the warp at entrance, and enters the cell beyond.
	entrance Point
}

// jumped reports whether a flip, a warp or a portal has put the head on its cell, so that the player has
// had no time to look at what is around it.
func (m *move) jumped() bool { return m.flips || m.warped || m.lands != m.to }

// Twists returns the twists in force, which in a campaign are those of the level on the board.
func (g *Game) Twists() Twists { return g.activeTwists & knownTwists }

// twistsOfRound returns the twists of the round that is being laid out.
func (g *Game) twistsOfRound() Twists {
	twists := g.config.ActiveTwists()
	if g.mode.ownLevels {
		twists = g.level.Twists
	}
	if len(g.level.Warps) > 0 {
		twists |= TwistsOf(warpTwist)
	}
	return twists
}

// startTwists sets the twists up for a round whose board and snakes are in place.
func (g *Game) startTwists() {
	g.board.addItemLayer()
	g.incidents = make([]Incident, 0, usualIncidents)
	g.startWarps()
	for _, t := range g.activeTwists.List() {
		r := newTwistRNG(g.config.Seed, t, g.roundNumber)
		g.twists = append(g.twists, twistTable[t].start(g, r))
	}
}

// planTwists lets warps, items and then each twist adjust a planned move.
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

// hitsTwistedBody is hitsBody where a head may pass through a body, so that one cell can
// hold several segments. On a wrapping board one cell wide, a head can meet itself,
// which nothing lets it pass.
func (g *Game) hitsTwistedBody(m *move, from Point, leavingTails int) bool {
	passes := m.passes && m.to != from
	return m.onto == Body && !passes && g.board.segmentsAt(m.to) > leavingTails
}

// runTwists runs the phases that follow the snakes' moves: the twists react to
// those, move their own things, and lay new ones.
func (g *Game) runTwists() (events Events) {
	g.reactToMoves()
	for _, t := range g.twists {
		t.moveWorld(g)
	}
	if len(g.snakes) > duelSnakes && g.removeCrashed() { // A blast or a ball has hit a snake.
		events = Crashed
	}
	g.restockItems()
	return events
}

// reactToMoves advances the round's move count, ages the effects, and calls the hooks ate and moved.
func (g *Game) reactToMoves() {
	g.roundMoves++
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
	if g.board.itemCount == 0 {
		return
	}
	noCellForFood := g.foodCount() == 0 && g.board.freeCount() == 0
	if g.crowded() || noCellForFood {
		g.clearItems()
		g.resurvey()
	}
}

// hit marks a snake as crashed at its head's current cell, and returns true. In a mode without crashes
// (zen), it does nothing and returns false.
func (g *Game) hit(s *Snake, cause Cause) bool {
	if g.mode.forgiving {
		return false
	}
	s.move.cause = cause
	s.move.to, s.move.lands = s.Head(), s.Head()
	return true
}

// report adds an incident that s caused, or that no snake did if s is nil.
func (g *Game) report(kind IncidentKind, at Point, s *Snake) {
	incident := Incident{Kind: kind, At: at, Snake: -1}
	if s != nil {
		incident.Snake = s.index
	}
	g.incidents = append(g.incidents, incident)
}
