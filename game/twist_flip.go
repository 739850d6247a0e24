package game

// flip swaps the head and the tail of a snake that has eaten.
type flip struct{ noHooks }

func startFlip(*Game, rng) hooks { return flip{} }

func (f flip) clone() hooks { return f }

func (flip) plan(_ *Game, _ *Snake, m move) move {
	m.flips = m.onto == Food
	return m
}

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
