package autopilot

// nextFoodWeight weighs the mean distance to the next food against the length
// of a route. It is above 1 because a good shape lasts for several foods.
const nextFoodWeight = 2

// cost rates the moves tried, which end on a food: their number, plus nextFoodWeight
// times the mean distance from there to a vacant cell, where the next food may be.
// The result is multiplied by the number of those cells, so that it is an integer.
// It returns bound as soon as it is sure to be no less.
func (p *lanePilot) cost(bound int) int {
	grown, s := *p.snake, p.ahead
	grown.length++
	missing := int(p.count - grown.length) // This counts the vacant cells that the search has yet to reach.
	cost := len(grown.tried) * missing
	// The head may wait at a cell of the body, and the tail leaves one with each move.
	waitsAt := p.waitsAt[:grown.length+1]
	clear(waitsAt)
	s.restart(grown.head)
	for move, done := int32(1), 0; missing > 0 && (done < len(s.reached) || move <= grown.length); move++ {
		cost += nextFoodWeight * missing
		if cost >= bound {
			return bound
		}
		frontier := s.reached[done:]
		done = len(s.reached)
		if move <= grown.length && waitsAt[move] > 0 {
			s.reach(waitsAt[move]-1, move)
		}
		for _, from := range frontier {
			for _, c := range p.exits[from] {
				switch opensAt := grown.opensAt(c); {
				case s.has(c): // The search has been here already.
				case opensAt > move:
					waitsAt[opensAt] = c + 1 // The 1 is added so that 0 can mean no cell.
				default:
					s.reach(c, move)
					if opensAt < 1 {
						missing--
					}
				}
			}
		}
	}
	return cost
}
