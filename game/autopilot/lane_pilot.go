package autopilot

import (
	"slices"

	"snake/game"
)

// lanePilot fills an open board. It cannot crash on the lanes, so it plans only
// to save moves.
type lanePilot struct {
	*grid
	*lanes
	snake  *trialSnake
	grewAt int32        // This is the move on which the snake last grew.
	plan   []cell       // These moves are still to be made.
	food   []game.Point // The plan was made for this food.

	timing        timing  // The distances in toFood are for this.
	waitsAt       []cell  // For each move, this holds 1 + the cell of the body that a search waits at, or 0.
	toFood        *search // This search runs backward from the food.
	ahead, behind *search
}

// newLanePilot returns nil if the board is not plain or the snake is off the lanes.
func newLanePilot(v sight, g *grid) *lanePilot {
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
		waitsAt: make([]cell, len(g.points)+2), toFood: newSearch(g), ahead: newSearch(g), behind: newSearch(g),
	}
	for _, c := range body {
		p.snake.move(l.onLane(c))
	}
	return p
}

// tracks reports whether the snake is where the last move should have put it.
func (p *lanePilot) tracks(s *game.Snake) bool { return p.onLane(p.cell(s.Head())) == p.snake.head }

// steer reports false once the game turns out not to be plain, which ends the pilot's use.
func (p *lanePilot) steer(v sight) (d game.Direction, plain bool) {
	s := v.Snakes()[0]
	if length := int32(s.Len()); length != p.snake.length {
		p.snake.length, p.grewAt, p.plan = length, p.snake.now, nil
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
