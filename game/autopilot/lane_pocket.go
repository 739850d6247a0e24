package autopilot

// fillsPockets reports whether a walk must fill a pocket, which is a group of vacant
// cells that the body encloses. A short snake need not, since its tail soon opens them.
func (p *lanePilot) fillsPockets() bool { return p.snake.length > p.count/2 || p.count > maxCompared }

// mayCutOff reports whether taking one exit may leave the other in a pocket. If so,
// the other exit makes no pocket. A short search decides most cases.
func (p *lanePilot) mayCutOff(taken, other cell) bool {
	const nearby = 8
	if p.connected(taken, other, nearby) {
		return false
	}
	return p.connected(other, taken, nearby) || !p.connected(taken, other, len(p.points))
}

// connected reports whether vacant cells lead from one cell to another, and tries
// at most limit cells. It searches from both ends in turn, so the smaller side
// sets the cost.
func (p *lanePilot) connected(from, to cell, limit int) bool {
	if !p.snake.vacant(from) || !p.snake.vacant(to) {
		return false
	}
	p.ahead.restart(from)
	p.behind.restart(to)
	for done := 0; done < min(len(p.ahead.reached), len(p.behind.reached), limit); done++ { //nolint:intrange // The queues grow.
		if p.meets(p.ahead, p.behind, p.exits[p.ahead.reached[done]]) ||
			p.meets(p.behind, p.ahead, p.entries[p.behind.reached[done]]) {
			return true
		}
	}
	return false
}

// meets extends s to the vacant ones of two cells, and reports whether other was there first.
func (p *lanePilot) meets(s, other *bfs, cells [2]cell) bool {
	for _, c := range cells {
		if !s.has(c) && p.snake.vacant(c) {
			s.reach(c, 0)
		}
	}
	return other.has(cells[0]) || other.has(cells[1])
}
