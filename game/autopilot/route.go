package autopilot

import "slices"

const (
	// foresight is how many moves it is worth to bring the next food one move
	// closer on average. It is above 1 because a good shape lasts for several foods.
	foresight = 3
	// maxDetour is how much longer than the best route so far another may be.
	maxDetour = 24
	// maxCompared is the largest board, in cells, on which routes are compared.
	// That costs a search of the whole board for every fork of every route.
	maxCompared = 2500
)

// route plans the moves to a meal, or one move while none can be reached.
func (f *filler) route(meals []cell) []cell {
	f.survey(meals)
	if !f.toFood.has(f.snake.head) {
		return []cell{f.choose()}
	}
	defer f.snake.rewind(0)
	best := f.walk(nil, int(never))
	if f.count > maxCompared {
		return best
	}

	// Take the other exit at each fork in turn, and keep what costs less.
	lowest := f.cost()
	f.snake.rewind(0)
	var other []cell
	for i := 0; i < len(best); i++ {
		if exit := f.otherExit(f.snake.head, best[i]); exit != best[i] && f.snake.opens(exit) <= 1 {
			f.snake.try(exit)
			other = f.walk(append(append(other[:0], best[:i]...), exit), len(best)+maxDetour)
			if f.arrived() {
				if cost := f.cost(); cost < lowest {
					best, other, lowest = other, best, cost
				}
			}
			f.snake.rewind(i)
		}
		f.snake.try(best[i])
	}
	return best
}

// survey measures the way to the nearest meal from every cell. It counts on a
// cell of the body only if the tail leaves it before the head can be there.
func (f *filler) survey(meals []cell) {
	s, t := f.toFood, f.snake
	s.restart()
	for _, c := range meals {
		if c = f.onLane(c); t.vacant(c) {
			s.reach(c, 0)
		}
	}
	for done := 0; done < len(s.reached); done++ { //nolint:intrange // the queue grows
		to := s.reached[done]
		for _, c := range f.entries[to] {
			if !s.has(c) && (t.vacant(c) || c == t.head || t.opens(c) <= f.distance(t.head, c)) {
				s.reach(c, s.moves[to]+1)
			}
		}
	}
}

func (f *filler) arrived() bool { return f.toFood.moves[f.snake.head] == 0 }

// walk tries moves, and appends them to path, until they reach a meal or path has a given length.
func (f *filler) walk(path []cell, limit int) []cell {
	for !f.arrived() && len(path) < limit {
		next := f.choose()
		f.snake.try(next)
		path = append(path, next)
	}
	return path
}

// choose picks the head's next cell.
func (f *filler) choose() cell {
	t := f.snake
	first, second := f.exits[t.head][0], f.exits[t.head][1]
	blocked, starving := max(t.opens(first), t.opens(second)) > 1, t.now-f.fedAt > f.count
	if first == second || blocked || starving {
		// The exit entered longer ago is always open. Taking it every time is a
		// rotor-router walk, which settles into a cycle through every cell: so
		// no food is out of reach for ever.
		return slices.MinFunc(f.exits[t.head][:], func(a, b cell) int { return int(t.entered[a] - t.entered[b]) })
	}
	if f.toFood.moves[second] < f.toFood.moves[first] {
		first, second = second, first
	}
	if f.tidy() && t.vacant(second) && f.mayCutOff(first, second) {
		return second
	}
	return first
}

// cost rates the moves tried, which end on a meal: their number, plus foresight
// times the mean way from there to a vacant cell, where the next food may be.
// It is multiplied by the number of those cells, to stay whole.
func (f *filler) cost() int {
	grown, s := *f.snake, f.ahead
	grown.length++
	vacant := int(f.count - grown.length)
	missing, sum := vacant, 0
	s.restart(grown.head)
	for done := 0; done < len(s.reached) && missing > 0; done++ {
		from := s.reached[done]
		move := s.moves[from] + 1
		for _, c := range f.exits[from] {
			if opens := grown.opens(c); opens <= move && !s.has(c) {
				s.reach(c, move)
				if opens < 1 {
					missing, sum = missing-1, sum+int(move)
				}
			}
		}
	}
	sum += missing * int(grown.length) // a pocket opens by the time the whole body has passed
	return len(grown.tried)*vacant + foresight*sum
}
