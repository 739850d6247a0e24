package game

// This file is the twist flip, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

// flip swaps the head and the tail of a snake that has eaten.
type flip struct{ noHooks }

func startFlip(*Game, rng) hooks { return flip{} }

func (f flip) clone() hooks { return f }

// plan marks a move onto a food as one that flips.
func (flip) plan(_ *Game, _ *Snake, m move) move {
	m.flips = m.onto == Food
	return m
}

// ate flips a snake that has eaten, unless its new head would have no move.
func (flip) ate(g *Game, s *Snake) {
	s.reverse()
	// A stone ahead is no obstacle: the statue twist, whose ate hook runs after this one
	// because its constant comes later in twist.go, removes the stones before a new head.
	if g.boxedIn(s) && g.board.itemAt(g.board.follow(s.Head(), s.heading)) != ItemStone {
		s.reverse() // The flip would be certain death.
		s.move.flips = false
		return
	}
	s.effects[EffectPoison] = 0 // Poison ignores turns, and the new head may have to turn at once.
	g.report(Flipped, s.Head(), s)
}

// reverse swaps head and tail, in O(length). It rewrites every heading and
// mirrors the serials, so that both read as if the snake had come this way.
func (s *Snake) reverse() {
	head, tail := s.root.next, s.root.prev
	mirror := head.Serial + tail.Serial // Subtracting a serial from this reverses their order.
	entered := head.Heading             // This is the old heading of the segment before n.
	// Each pass swaps n's links, so n.prev is then the segment that used to come next.
	for n := head; n != &s.root; n = n.prev {
		n.Serial = mirror - n.Serial
		n.Heading, entered = entered.Opposite(), n.Heading
		n.prev, n.next = n.next, n.prev
	}
	s.root.prev, s.root.next = s.root.next, s.root.prev
	s.heading = s.root.next.Heading
}
