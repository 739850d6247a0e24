package game

// flip swaps the head and the tail of a snake that has eaten.
type flip struct{ noHooks }

func startFlip(*Game, rng) hooks { return flip{} }

func (f flip) clone() hooks { return f }

func (flip) plan(_ *Game, _ *Snake, m move) move {
	m.flips = m.onto == Food
	return m
}

// ate flips a snake that has eaten, unless its new head would have no move.
func (flip) ate(g *Game, s *Snake) {
	s.reverse()
	// A stone ahead is no obstacle, as the statue twist removes it next.
	if g.boxedIn(s) && g.board.itemAt(g.board.follow(s.Head(), s.heading)) != ItemStone {
		s.reverse() // The flip would be certain death.
		s.move.flips = false
		return
	}
	s.effects[EffectPoison] = 0 // The new head may have to turn at once.
	g.report(Flipped, s.Head(), s)
}

// reverse swaps head and tail, in O(length). It rewrites every heading and
// mirrors the serials, so that both read as if the snake had come this way.
func (s *Snake) reverse() {
	mirror, entered := s.root.next.Serial+s.root.prev.Serial, s.root.next.Heading
	for n := s.root.next; n != &s.root; n = n.prev {
		n.Serial = mirror - n.Serial
		n.Heading, entered = entered.Opposite(), n.Heading
		n.prev, n.next = n.next, n.prev
	}
	s.root.prev, s.root.next = s.root.next, s.root.prev
	s.heading = s.root.next.Heading
}
