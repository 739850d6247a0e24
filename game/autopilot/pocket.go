package autopilot

// tidy reports whether a walk has to fill a pocket before it closes it. A short
// snake soon opens its pockets again, and comparing routes weeds out the bad ones.
func (f *filler) tidy() bool { return f.snake.length > f.count/2 || f.count > maxCompared }

// mayCutOff reports whether taking one exit may leave the other in a pocket, in
// which case the other exit leaves none. A look nearby settles most forks.
func (f *filler) mayCutOff(taken, other cell) bool {
	const nearby = 8
	return !f.leads(taken, other, nearby) && (f.leads(other, taken, nearby) || !f.leads(taken, other, len(f.points)))
}

// leads reports whether it finds a way over vacant cells, with a limit on the
// cells that it tries. It searches from both ends by turns, and so costs no
// more than the smaller side.
func (f *filler) leads(from, to cell, limit int) bool {
	if !f.snake.vacant(from) || !f.snake.vacant(to) {
		return false
	}
	f.ahead.restart(from)
	f.behind.restart(to)
	for done := 0; done < min(len(f.ahead.reached), len(f.behind.reached), limit); done++ { //nolint:intrange // the queues grow
		if f.meets(f.ahead, f.behind, f.exits[f.ahead.reached[done]]) ||
			f.meets(f.behind, f.ahead, f.entries[f.behind.reached[done]]) {
			return true
		}
	}
	return false
}

// meets extends s to the vacant ones of two cells, and reports whether other was there first.
func (f *filler) meets(s, other *search, cells [2]cell) bool {
	for _, c := range cells {
		if !s.has(c) && f.snake.vacant(c) {
			s.reach(c, 0)
		}
	}
	return other.has(cells[0]) || other.has(cells[1])
}
