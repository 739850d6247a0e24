package autopilot

import (
	"cmp"
	"slices"

	"snake/game"
)

// These limits count moves without growth, per cell of the board. Past the first
// a searchPilot also takes unsafe food, and past the second it gives up.
const riskAfter, giveUpAfter = 4, 5

// A stall plans length × cells / stallScale moves at a time.
const stallScale = 1 << 20

// searchPilot plays where there are no lanes. It takes the shortest path to a food
// after which it can still reach its tail, and stalls while there is none.
type searchPilot struct {
	*grid
	finder  *pathFinder
	opensAt entryTimes
	walls   entryTimes // This is the board without the snake.
	body    []cell     // The tail comes first.
	after   []cell     // This is the body at the end of a simulated path.
	leftAt  []int32    // This holds the move that last left each cell.

	plan            []cell // These moves are still to be made.
	expected        cell   // The plan expects the head here.
	length, longest int
	sinceGrowth     int // This counts the moves since longest last rose.
}

func newSearchPilot(g *grid) *searchPilot {
	count := len(g.points)
	return &searchPilot{
		grid: g, finder: newPathFinder(g),
		opensAt: make(entryTimes, count), walls: make(entryTimes, count), leftAt: make([]int32, count),
	}
}

func (p *searchPilot) steer(v View) (d game.Direction, ok bool) {
	s := v.Snakes()[0]
	// Only a new greatest length is progress, since a zen snake can shrink and regrow for ever.
	if p.sinceGrowth++; s.Len() > p.longest {
		p.longest, p.sinceGrowth = s.Len(), 0
	}
	if p.sinceGrowth > giveUpAfter*len(p.points) {
		return game.Straight, false
	}
	head := p.cell(s.Head())
	if len(p.plan) == 0 || head != p.expected || s.Len() != p.length {
		p.readBoard(v)
		if p.length, p.plan = s.Len(), p.pathToFood(v); p.plan == nil {
			p.plan = p.stall(v)
		}
	}
	if p.plan == nil {
		return s.Heading(), true // No move is safe.
	}
	p.expected, p.plan = p.plan[0], p.plan[1:]
	p.leftAt[head] = int32(v.Moves() + 1)
	return p.toward(head, p.expected), true
}

func (p *searchPilot) readBoard(v View) {
	p.body = p.grid.body(v.Snakes()[0], p.body)
	for c, at := range p.points {
		if v.At(at) == game.Wall {
			p.walls[c] = never
		}
	}
}

// mark sets the entry times from the walls and a body.
func (p *searchPilot) mark(body []cell, growth int, heading game.Direction) {
	copy(p.opensAt, p.walls)
	p.opensAt.markBody(body, growth)
	p.opensAt.forbidTurningBack(p.grid, body[len(body)-1], heading)
}

// pathToFood returns the path to the nearest safe food, or nil.
func (p *searchPilot) pathToFood(v View) []cell {
	s := v.Snakes()[0]
	eaten, goal := v.Goal()
	takeRisk := p.sinceGrowth > riskAfter*len(p.points) || v.Mode() == game.Campaign && eaten+1 == goal

	var unsafe []cell
	targets := p.targets(v)
	for range targets {
		p.mark(p.body, s.Growth(), s.Heading())
		for _, c := range unsafe {
			p.opensAt[c] = never
		}
		p.finder.run(p.opensAt, p.cell(s.Head()), 0, targets...)
		target := slices.MinFunc(targets, func(a, b cell) int { return cmp.Compare(p.finder.moves[a], p.finder.moves[b]) })
		if !p.finder.has(target) {
			return nil
		}
		if path := p.finder.path(target); takeRisk || p.safe(v, path) {
			return path
		}
		unsafe = append(unsafe, target)
	}
	return nil
}

// stall returns safe moves to make while waiting, or else the move with most room,
// or nil. It prefers the cell left longest ago, so that the body keeps changing shape.
func (p *searchPilot) stall(v View) (plan []cell) {
	s := v.Snakes()[0]
	p.mark(p.body, s.Growth(), s.Heading())
	around := p.around[p.cell(s.Head())]
	moves := slices.DeleteFunc(around[:], func(c cell) bool { return c == noCell || p.opensAt[c] > 1 })
	slices.SortStableFunc(moves, func(a, b cell) int { return cmp.Compare(p.leftAt[a], p.leftAt[b]) })
	most := 0
	for _, c := range moves {
		if p.safe(v, []cell{c}) {
			return p.followTail(v, c)
		}
		if room := len(p.finder.reached); room > most {
			plan, most = []cell{c}, room
		}
	}
	return plan
}

// followTail extends a safe move to the tail and along the body. A search costs
// more on a larger board, so the plan is longer there.
func (p *searchPilot) followTail(v View, first cell) []cell {
	plan := []cell{first}
	if moves := len(p.body) * len(p.points) / stallScale; moves > 1 && v.Mode() != game.Portal {
		plan = slices.Concat(plan, p.finder.path(p.after[0]), p.after[1:])
		return plan[:min(len(plan), moves)]
	}
	return plan
}

// safe reports whether the snake can survive after a path. It always can if
// vacant cells lead to its tail.
func (p *searchPilot) safe(v View, path []cell) bool {
	p.simulate(v, path)
	tail, head := p.after[0], p.after[len(p.after)-1]
	if v.Mode() == game.Portal {
		// A tail cannot be followed through a portal, so enough room counts as safe.
		for _, c := range p.targets(v) {
			p.opensAt[c] = never
		}
		p.finder.run(p.opensAt, head, 0)
		return len(p.finder.reached) > min(len(p.after), (len(p.points)-len(p.after))*4/5)
	}
	for _, c := range p.after[1:] {
		p.opensAt[c] = never
	}
	p.finder.run(p.opensAt, head, 0, tail)
	return p.finder.has(tail)
}

// simulate computes the body after a path, and sets the entry times from it.
func (p *searchPilot) simulate(v View, path []cell) {
	s := v.Snakes()[0]
	grown := min(s.Growth(), len(path))
	length := s.Len() + grown
	track := append(append(p.after[:0], p.body...), path...)
	last := len(track) - 1
	heading := p.toward(track[last-1], track[last])
	if target := slices.Index(v.Food(), p.points[track[last]]); target >= 0 {
		length = min(length+1, len(track))
		if twin := target ^ 1; v.Mode() == game.Portal && twin < len(v.Food()) {
			track[last] = p.cell(v.Food()[twin])
		}
	}
	p.after = slices.Delete(track, 0, len(track)-length)
	p.mark(p.after, s.Growth()-grown, heading)
}
