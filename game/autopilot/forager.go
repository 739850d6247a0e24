package autopilot

import (
	"cmp"
	"slices"

	"snake/game"
)

// A forager that has not grown for so many moves for each cell of the board
// takes a meal that may be its last, and then gives up.
const reckless, hopeless = 4, 5

// A stall plans one move for each strideScale of length times cells.
const strideScale = 1 << 20

// forager plays where there are no lanes. It takes the shortest way to a meal
// after which it can still reach its tail, and stalls while there is none.
type forager struct {
	*grid
	flood   *flood
	opens   timetable
	walls   timetable // the board without the snake
	body    []cell    // tail first
	after   []cell    // the body at the end of a path
	visited []int32   // the move that last left each cell

	plan           []cell // the moves still to make
	expected       cell   // where the plan has the head now
	length, record int
	hungry         int // moves since the snake broke its record
}

func newForager(g *grid) *forager {
	count := len(g.points)
	return &forager{
		grid: g, flood: newFlood(g),
		opens: make(timetable, count), walls: make(timetable, count), visited: make([]int32, count),
	}
}

func (f *forager) steer(v View) (d game.Direction, ok bool) {
	s := v.Snakes()[0]
	// Only a record counts as progress, since a zen snake can shed and regrow for ever.
	if f.hungry++; s.Len() > f.record {
		f.record, f.hungry = s.Len(), 0
	}
	if f.hungry > hopeless*len(f.points) {
		return game.Straight, false
	}
	head := f.cell(s.Head())
	if len(f.plan) == 0 || head != f.expected || s.Len() != f.length {
		f.look(v)
		if f.length, f.plan = s.Len(), f.hunt(v); f.plan == nil {
			f.plan = f.stall(v)
		}
	}
	if f.plan == nil {
		return s.Heading(), true // boxed in
	}
	f.expected, f.plan = f.plan[0], f.plan[1:]
	f.visited[head] = int32(v.Moves() + 1)
	return f.toward(head, f.expected), true
}

func (f *forager) look(v View) {
	f.body = f.grid.body(v.Snakes()[0], f.body)
	for c, p := range f.points {
		if v.At(p) == game.Wall {
			f.walls[c] = never
		}
	}
}

// mark fills the timetable with the walls and a body.
func (f *forager) mark(body []cell, stays int, heading game.Direction) {
	copy(f.opens, f.walls)
	f.opens.markBody(body, stays)
	f.opens.forbidTurningBack(f.grid, body[len(body)-1], heading)
}

// hunt returns the way to the nearest meal that is safe, or nil.
func (f *forager) hunt(v View) []cell {
	s := v.Snakes()[0]
	eaten, goal := v.Goal()
	anyMeal := f.hungry > reckless*len(f.points) || v.Mode() == game.Campaign && eaten+1 == goal

	var refused []cell
	meals := f.meals(v)
	for range meals {
		f.mark(f.body, s.Growth(), s.Heading())
		for _, c := range refused {
			f.opens[c] = never
		}
		f.flood.spread(f.opens, f.cell(s.Head()), 0, meals...)
		meal := slices.MinFunc(meals, func(a, b cell) int { return cmp.Compare(f.flood.moves[a], f.flood.moves[b]) })
		if !f.flood.has(meal) {
			return nil
		}
		if path := f.flood.path(meal); anyMeal || f.safe(v, path) {
			return path
		}
		refused = append(refused, meal)
	}
	return nil
}

// stall returns a safe way to pass the time, or else the move with most room,
// or nil. It prefers the cell left longest ago, which keeps the body changing shape.
func (f *forager) stall(v View) (plan []cell) {
	s := v.Snakes()[0]
	f.mark(f.body, s.Growth(), s.Heading())
	around := f.around[f.cell(s.Head())]
	moves := slices.DeleteFunc(around[:], func(c cell) bool { return c == nowhere || f.opens[c] > 1 })
	slices.SortStableFunc(moves, func(a, b cell) int { return cmp.Compare(f.visited[a], f.visited[b]) })
	most := 0
	for _, c := range moves {
		if f.safe(v, []cell{c}) {
			return f.chaseTail(v, c)
		}
		if room := len(f.flood.reached); room > most {
			plan, most = []cell{c}, room
		}
	}
	return plan
}

// chaseTail goes on from a move just found safe, to the tail and along its
// track. The larger the board, the more a search costs, and the farther it goes.
func (f *forager) chaseTail(v View, first cell) []cell {
	plan := []cell{first}
	if stride := len(f.body) * len(f.points) / strideScale; stride > 1 && v.Mode() != game.Portal {
		plan = slices.Concat(plan, f.flood.path(f.after[0]), f.after[1:])
		return plan[:min(len(plan), stride)]
	}
	return plan
}

// safe reports whether the snake could go on after a path. If vacant cells lead
// to its tail, it can for ever, wherever food appears.
func (f *forager) safe(v View, path []cell) bool {
	f.imagine(v, path)
	tail, head := f.after[0], f.after[len(f.after)-1]
	if v.Mode() == game.Portal {
		// A tail that jumps cannot be followed, so room has to do. Other portals are no way through.
		for _, c := range f.meals(v) {
			f.opens[c] = never
		}
		f.flood.spread(f.opens, head, 0)
		return len(f.flood.reached) > min(len(f.after), (len(f.points)-len(f.after))*4/5)
	}
	for _, c := range f.after[1:] {
		f.opens[c] = never
	}
	f.flood.spread(f.opens, head, 0, tail)
	return f.flood.has(tail)
}

// imagine works out the body after a path, and marks it.
func (f *forager) imagine(v View, path []cell) {
	s := v.Snakes()[0]
	grown := min(s.Growth(), len(path))
	length := s.Len() + grown
	track := append(append(f.after[:0], f.body...), path...)
	last := len(track) - 1
	heading := f.toward(track[last-1], track[last])
	if meal := slices.Index(v.Food(), f.points[track[last]]); meal >= 0 {
		length = min(length+1, len(track))
		if twin := meal ^ 1; v.Mode() == game.Portal && twin < len(v.Food()) {
			track[last] = f.cell(v.Food()[twin])
		}
	}
	f.after = slices.Delete(track, 0, len(track)-length)
	f.mark(f.after, s.Growth()-grown, heading)
}
