package game

// waitOrShed replaces a crash: the snake waits, and if no turn could free it,
// it loses a segment.
func (g *Game) waitOrShed() Events {
	s := g.snakes[0]
	if g.boxedIn(s) && s.length > 1 {
		s.growth = 0
		g.dropTail(s)
	}
	s.move = move{}
	return Blocked
}

func (g *Game) boxedIn(s *Snake) bool {
	for _, d := range directions {
		if !g.reverses(s, d) && !g.Probe(s.index, s.Head(), d).Fatal {
			return false
		}
	}
	return true
}
