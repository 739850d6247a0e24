package game

// This file is the twist trail, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

// trail keeps the tail in place, so that each move adds a cell.
type trail struct{ noHooks }

func startTrail(g *Game, _ rng) hooks {
	g.limitAccess() // A trail can block a way, so track which cells the heads can get to.
	g.access.bodyBlocks = true
	return trail{}
}

func (t trail) clone() hooks { return t }

// plan keeps the tail in place in every move.
func (trail) plan(_ *Game, _ *Snake, m move) move {
	m.grows = true
	return m
}

// moved looks at the cell that the head has left, which now blocks the way for good. If that may have
// cut off a food or an item, it asks for a check of what the heads can still get to
// (twisted_reach.go).
func (trail) moved(g *Game, s *Snake) {
	switch neck := s.neck(); {
	case s.move.onto == Body && !g.IsHole(s.Head()):
		g.access.request(checkAll) // The head is crossing a body, into another part of the board.
	case g.passable(neck): // The cell is a hole, which blocks nothing.
	case g.splitsWays(neck) || g.bordersObstacle(neck):
		g.access.request(checkAll)
	case g.touchesThing(neck) || g.board.itemAt(neck) != NoItem:
		g.access.request(checkNearby)
	}
}

// neck returns the cell behind the head, of a snake that has one.
func (s *Snake) neck() Point { return s.root.next.next.Point }
