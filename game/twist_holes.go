package game

// This file is the twist holes, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

// holes lets any head pass through a body on the cells where x + y is odd.
type holes struct{ noHooks }

func startHoles(*Game, rng) hooks { return holes{} }

func (h holes) clone() hooks { return h }

// IsHole reports whether p is a Body cell that any head may pass through.
func (g *Game) IsHole(p Point) bool { return g.isHole(p) }

func (pos *position) isHole(p Point) bool {
	return pos.activeTwists.Has(TwistHoles) && (p.X+p.Y)%2 == 1 && pos.board.at(p) == Body
}

// plan lets a move into a hole pass through the body there.
func (holes) plan(g *Game, _ *Snake, m move) move {
	m.passes = m.passes || g.IsHole(m.to)
	return m
}
