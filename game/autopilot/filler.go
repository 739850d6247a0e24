package autopilot

import (
	"slices"

	"snake/game"
)

// filler fills an open board. The lanes keep it alive whatever it does, so its
// planning is only about saving moves.
type filler struct {
	*grid
	*lanes
	snake *trail
	fedAt int32  // when the snake last grew
	plan  []cell // the moves still to make

	toFood        *search // backward from the food
	ahead, behind *search
}

// newFiller returns nil if the board has walls or the snake is off the lanes.
func newFiller(v View, g *grid) *filler {
	s := v.Snakes()[0]
	if s.Growth() > 0 || slices.ContainsFunc(g.points, func(p game.Point) bool { return v.At(p) == game.Wall }) {
		return nil
	}
	body := g.body(s, nil)
	l := fitLanes(g, body)
	if l == nil {
		return nil
	}
	f := &filler{grid: g, lanes: l, snake: newTrail(g, len(body)), toFood: newSearch(g), ahead: newSearch(g), behind: newSearch(g)}
	for _, c := range body {
		f.snake.move(l.onLane(c))
	}
	return f
}

// tracks reports whether the snake is where the last move should have put it.
func (f *filler) tracks(s *game.Snake) bool { return f.onLane(f.cell(s.Head())) == f.snake.head }

func (f *filler) steer(v View) game.Direction {
	s := v.Snakes()[0]
	if length := int32(s.Len()); length != f.snake.length {
		f.snake.length, f.fedAt, f.plan = length, f.snake.now, nil
	}
	if len(f.plan) == 0 {
		f.plan = f.route(f.meals(v))
	}
	next := f.plan[0]
	f.plan = f.plan[1:]

	to := next
	if next == f.corner {
		to = f.cornerOrCentre(v)
	}
	f.snake.move(next)
	return f.toward(f.cell(s.Head()), to)
}

// cornerOrCentre picks one of the two cells that share a place on the lanes.
// Only the winning move may leave the snake on both.
func (f *filler) cornerOrCentre(v View) cell {
	centre := v.At(f.points[f.centre])
	useCentre := centre != game.Floor
	switch {
	case f.snake.length == f.count:
		useCentre = centre != game.Body
	case !f.snake.vacant(f.corner):
		useCentre = centre == game.Body
	}
	if useCentre {
		return f.centre
	}
	return f.corner
}
