package autopilot

import (
	"cmp"
	"math"
	"slices"
)

const (
	// maxDetour is how many moves longer a route may be than the best so far.
	maxDetour = 24
	// maxCompared is the largest board, in cells, on which routes are compared.
	// That costs a search of the whole board for every fork of every route.
	maxCompared = 2500
	// The best draftsImproved drafts are improved, or on a board of more than
	// maxThorough cells only the best.
	draftsImproved, maxThorough = 3, 1000
)

// delays are the times of arrival that drafts aim for, relative to the earliest.
// A late snake may cut through where its body is now, and leaves a simpler shape.
var delays = [...]int32{-10, 0, 10, 20, 30, 40}

// timing says which cells of the body a route may use, because it expects the tail to have left them by then.
type timing struct {
	// arrival is the move that is assumed to reach the food. With 0, the head is
	// assumed to get to each cell as early as it could on an empty board.
	arrival int32
	dawdles bool // dawdles makes the route take the longer way for as long as it is early.
}

// draft is a first attempt at a route: a timing, and the cost of the route that it gives.
type draft struct {
	timing
	cost int
}

// route plans the moves to a food, or one move while none can be reached.
func (p *lanePilot) route(targets []cell) (best []cell) {
	defer p.snake.rewind(0)
	if p.count > maxCompared {
		if p.aim(targets, timing{}) {
			return p.walk(nil, math.MaxInt)
		}
		return []cell{p.choose()}
	}
	lowest := math.MaxInt
	for _, d := range p.bestDrafts(targets) {
		p.aim(targets, d.timing)
		if route, cost := p.improve(d.cost); cost < lowest {
			best, lowest = route, cost
		}
	}
	if best == nil {
		return []cell{p.choose()}
	}
	return best
}

// bestDrafts tries several timings, and returns those whose routes cost least.
func (p *lanePilot) bestDrafts(targets []cell) (drafts []draft) {
	timings := []timing{{}, {arrival: never}}
	if earliest := p.earliestArrival(targets); earliest != never {
		timings = append(timings, timing{arrival: earliest})
		for _, delay := range delays {
			if earliest+delay > 0 {
				timings = append(timings, timing{arrival: earliest + delay, dawdles: true})
			}
		}
	}
	var route []cell
	for _, t := range timings {
		if !p.aim(targets, t) {
			continue
		}
		route = p.walk(route[:0], math.MaxInt)
		cost := p.cost(math.MaxInt)
		p.snake.rewind(0)
		// Equal costs nearly always mean the same route.
		if !slices.ContainsFunc(drafts, func(d draft) bool { return d.cost == cost }) {
			drafts = append(drafts, draft{t, cost})
		}
	}
	slices.SortStableFunc(drafts, func(a, b draft) int { return cmp.Compare(a.cost, b.cost) })
	if p.count > maxThorough {
		return drafts[:min(len(drafts), 1)]
	}
	return drafts[:min(len(drafts), draftsImproved)]
}

// improve walks the route of a draft, takes the other exit at each fork in turn,
// and keeps what costs less.
func (p *lanePilot) improve(draftCost int) (best []cell, lowest int) {
	defer p.snake.rewind(0)
	best, lowest = p.walk(nil, math.MaxInt), draftCost
	p.snake.rewind(0)
	var other []cell
	for i := 0; i < len(best); i++ {
		if exit := p.otherExit(p.snake.head, best[i]); exit != best[i] && p.snake.opensAt(exit) <= 1 {
			p.snake.try(exit)
			other = p.walk(append(append(other[:0], best[:i]...), exit), len(best)+maxDetour)
			if p.arrived() {
				if cost := p.cost(lowest); cost < lowest {
					best, other, lowest = other, best, cost
				}
			}
			p.snake.rewind(i)
		}
		p.snake.try(best[i])
	}
	return best, lowest
}

// earliestArrival counts the moves to the nearest food for a head that never dawdles, or returns never.
func (p *lanePilot) earliestArrival(targets []cell) int32 {
	s, t := p.ahead, p.snake
	s.restart(t.head)
	for done := 0; done < len(s.reached); done++ { //nolint:intrange // The queue grows.
		from := s.reached[done]
		if slices.ContainsFunc(targets, func(c cell) bool { return p.onLane(c) == from && t.vacant(from) }) {
			return s.moves[from]
		}
		for _, c := range p.exits[from] {
			if move := s.moves[from] + 1; t.opensAt(c) <= move && !s.has(c) {
				s.reach(c, move)
			}
		}
	}
	return never
}

// aim measures the distance from every cell to the nearest food, over the cells
// that are open in time. It reports whether the head's cell is one of them.
func (p *lanePilot) aim(targets []cell, when timing) bool {
	s, t := p.toFood, p.snake
	p.timing = when
	s.restart()
	for _, c := range targets {
		c = p.onLane(c)
		if t.vacant(c) {
			s.reach(c, 0)
		}
	}
	for done := 0; done < len(s.reached); done++ { //nolint:intrange // The queue grows.
		to := s.reached[done]
		left := s.moves[to] + 1
		for _, c := range p.entries[to] {
			if !s.has(c) && (t.vacant(c) || c == t.head || p.opensInTime(c, left)) {
				s.reach(c, left)
			}
		}
	}
	return s.has(t.head)
}

// opensInTime reports whether the tail leaves a cell, so many moves from the food, before the head is due there.
func (p *lanePilot) opensInTime(c cell, left int32) bool {
	if p.timing.arrival == 0 {
		return p.snake.opensAt(c) <= p.distance(p.snake.head, c)
	}
	return p.snake.opensAt(c) <= p.timing.arrival-left
}

// arrived reports whether the moves tried have brought the head to a food.
func (p *lanePilot) arrived() bool { return p.toFood.moves[p.snake.head] == 0 }

// walk tries moves, and appends them to path, until they reach a food or path has a given length.
func (p *lanePilot) walk(path []cell, limit int) []cell {
	for !p.arrived() && len(path) < limit {
		next := p.choose()
		p.snake.try(next)
		path = append(path, next)
	}
	return path
}

// choose picks the head's next cell: the exit that is nearer to the food, unless the route dawdles or
// that exit would leave a pocket behind.
func (p *lanePilot) choose() cell {
	t := p.snake
	first, second := p.exits[t.head][0], p.exits[t.head][1]
	blocked := max(t.opensAt(first), t.opensAt(second)) > 1
	overdue := t.now-p.grewAt > p.count // It has not eaten for as many moves as there are cells.
	if first == second || blocked || overdue {
		// The exit entered longer ago is always open. Taking it every time is a
		// rotor-router walk, which settles into a cycle through every cell. So
		// every food is reached in the end.
		return slices.MinFunc(p.exits[t.head][:], func(a, b cell) int { return int(t.entered[a] - t.entered[b]) })
	}
	if p.toFood.moves[second] < p.toFood.moves[first] {
		first, second = second, first
	}
	if p.timing.dawdles && int32(len(t.tried))+1+p.toFood.moves[second] <= p.timing.arrival {
		first, second = second, first
	}
	if p.fillsPockets() && t.vacant(second) && p.mayCutOff(first, second) {
		return second
	}
	return first
}
