package autopilot

import (
	"slices"

	"snake/game"
)

// lanePilot fills an open board by keeping to its lanes (lane_pattern.go). It cannot crash on them, so
// it plans only to save moves.
type lanePilot struct {
	*grid
	*lanes
	snake  *trialSnake
	grewAt int32        // grewAt is the move on which the snake last grew.
	plan   []cell       // plan holds the moves that are still to be made.
	food   []game.Point // food is where the food was when the plan was made.

	timing        timing // timing is what the distances in toFood assume.
	waitsAt       []cell // waitsAt is scratch space of cost: for each move, 1 + the body cell that opens then, or 0.
	toFood        *bfs   // toFood holds the distance from each cell to the nearest food.
	ahead, behind *bfs   // ahead and behind are scratch searches, along the lanes and against them.
}

// newLanePilot returns nil if the board is not plain or the snake is off the lanes.
func newLanePilot(v View, g *grid) *lanePilot {
	s := v.Snakes()[0]
	if s.Growth() > 0 || !plainBoard(v, g) {
		return nil
	}
	body := g.body(s, nil)
	l := fitLanes(g, body)
	if l == nil {
		return nil
	}
	p := &lanePilot{
		grid: g, lanes: l, snake: newTrialSnake(g, len(body)), food: slices.Clone(v.Food()),
		waitsAt: make([]cell, len(g.points)+2), toFood: newBFS(g), ahead: newBFS(g), behind: newBFS(g),
	}
	for _, c := range body {
		p.snake.move(l.onLane(c))
	}
	return p
}

// tracks reports whether the snake is where the last move should have put it.
func (p *lanePilot) tracks(s *game.Snake) bool { return p.onLane(p.cell(s.Head())) == p.snake.head }

// steer returns the next move. It reports false once the game turns out to have more than the classic
// rules (lane_plain.go), and another pilot must then take over.
func (p *lanePilot) steer(v View) (d game.Direction, plain bool) {
	s := v.Snakes()[0]
	if length := int32(s.Len()); length != p.snake.length {
		p.snake.length, p.grewAt = length, p.snake.now
		p.plan = nil
		p.food = append(p.food[:0], v.Food()...)
		if eaten, _ := v.Goal(); eaten <= watchedFoods && !plainBoard(v, p.grid) {
			return game.Straight, false
		}
	}
	if food := v.Food(); !slices.Equal(p.food, food[:min(len(food), len(p.food))]) {
		return game.Straight, false // A food has moved.
	}
	if len(p.plan) == 0 {
		p.plan = p.route(p.targets(v))
	}
	next := p.plan[0]
	p.plan = p.plan[1:]

	to := next
	if next == p.corner {
		to = p.cornerOrCentre(v)
	}
	p.snake.move(next)
	d = p.toward(p.cell(s.Head()), to)
	return d, plainMove(v, s.Head(), d, p.points[to])
}

// cornerOrCentre picks one of the two cells that count as one on the lanes.
// Only the winning move may leave the snake on both.
func (p *lanePilot) cornerOrCentre(v View) cell {
	centre := v.At(p.points[p.centre]) // The head is beside it, so no fog hides it.
	useCentre := centre != game.Floor
	switch {
	case p.snake.length == p.count:
		useCentre = centre != game.Body
	case !p.snake.vacant(p.corner):
		useCentre = centre == game.Body
	}
	if useCentre {
		return p.centre
	}
	return p.corner
}
