package autopilot

import "slices"

const (
	// nextFoodWeight weighs the mean distance to the next food against the length
	// of a route. It is above 1 because a good shape lasts for several foods.
	nextFoodWeight = 3
	// maxDetour is how many moves longer a route may be than the best so far.
	maxDetour = 24
	// maxCompared is the largest board, in cells, on which routes are compared.
	// That costs a search of the whole board for every fork of every route.
	maxCompared = 2500
)

// route plans the moves to a food, or one move while none can be reached.
func (p *lanePilot) route(targets []cell) []cell {
	p.measureToFood(targets)
	if !p.toFood.has(p.snake.head) {
		return []cell{p.choose()}
	}
	defer p.snake.rewind(0)
	best := p.walk(nil, int(never))
	if p.count > maxCompared {
		return best
	}

	// Take the other exit at each fork in turn, and keep what costs less.
	lowest := p.cost()
	p.snake.rewind(0)
	var other []cell
	for i := 0; i < len(best); i++ {
		if exit := p.otherExit(p.snake.head, best[i]); exit != best[i] && p.snake.opensAt(exit) <= 1 {
			p.snake.try(exit)
			other = p.walk(append(append(other[:0], best[:i]...), exit), len(best)+maxDetour)
			if p.arrived() {
				if cost := p.cost(); cost < lowest {
					best, other, lowest = other, best, cost
				}
			}
			p.snake.rewind(i)
		}
		p.snake.try(best[i])
	}
	return best
}

// measureToFood measures the distance from every cell to the nearest food. It uses a
// cell of the body only if the tail leaves it before the head can be there.
func (p *lanePilot) measureToFood(targets []cell) {
	s, t := p.toFood, p.snake
	s.restart()
	for _, c := range targets {
		if c = p.onLane(c); t.vacant(c) {
			s.reach(c, 0)
		}
	}
	for done := 0; done < len(s.reached); done++ { //nolint:intrange // The queue grows.
		to := s.reached[done]
		for _, c := range p.entries[to] {
			if !s.has(c) && (t.vacant(c) || c == t.head || t.opensAt(c) <= p.distance(t.head, c)) {
				s.reach(c, s.moves[to]+1)
			}
		}
	}
}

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

// choose picks the head's next cell.
func (p *lanePilot) choose() cell {
	t := p.snake
	first, second := p.exits[t.head][0], p.exits[t.head][1]
	blocked, overdue := max(t.opensAt(first), t.opensAt(second)) > 1, t.now-p.grewAt > p.count
	if first == second || blocked || overdue {
		// The exit entered longer ago is always open. Taking it every time is a
		// rotor-router walk, which settles into a cycle through every cell. So
		// every food is reached in the end.
		return slices.MinFunc(p.exits[t.head][:], func(a, b cell) int { return int(t.entered[a] - t.entered[b]) })
	}
	if p.toFood.moves[second] < p.toFood.moves[first] {
		first, second = second, first
	}
	if p.fillsPockets() && t.vacant(second) && p.mayCutOff(first, second) {
		return second
	}
	return first
}

// cost rates the moves tried, which end on a food: their number, plus nextFoodWeight
// times the mean distance from there to a vacant cell, where the next food may be.
// The result is multiplied by the number of those cells, so that it is an integer.
func (p *lanePilot) cost() int {
	grown, s := *p.snake, p.ahead
	grown.length++
	vacant := int(p.count - grown.length)
	missing, sum := vacant, 0
	s.restart(grown.head)
	for done := 0; done < len(s.reached) && missing > 0; done++ {
		from := s.reached[done]
		move := s.moves[from] + 1
		for _, c := range p.exits[from] {
			if opensAt := grown.opensAt(c); opensAt <= move && !s.has(c) {
				s.reach(c, move)
				if opensAt < 1 {
					missing, sum = missing-1, sum+int(move)
				}
			}
		}
	}
	sum += missing * int(grown.length) // A pocket opens once the whole body has passed.
	return len(grown.tried)*vacant + nextFoodWeight*sum
}
