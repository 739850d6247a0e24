package autopilot

import (
	"slices"

	"snake/game"
)

// watchedFoods is after how many of the first foods a lanePilot scans the whole board for signs of a twist.
// Any twist that adds things when the snake eats has done so by then, unless fog hides them until the head
// is near.
const watchedFoods = 6

// plainBoard reports whether all that is in sight is floor, ordinary food and a solid body.
func plainBoard(v View, g *grid) bool {
	return !v.Paired() && !slices.ContainsFunc(g.points, func(at game.Point) bool {
		if !v.Visible(at) {
			return false
		}
		_, hasItem := v.ItemAt(at)
		_, driftsIn := v.Drift(at)
		_, hasWarp := v.WarpAt(at)
		return hasItem || hasWarp || driftsIn > 0 || v.At(at) == game.Wall || v.IsHole(at)
	})
}

// plainMove reports whether a move does what it would do in the classic game.
func plainMove(v View, head game.Point, d game.Direction, to game.Point) bool {
	o := v.Probe(0, head, d)
	return o == game.Outcome{Lands: to, Onto: o.Onto, Grows: o.Onto == game.Food} &&
		len(v.Incidents()) == 0 && v.Danger(to) == 0 && v.TurningToStone(0) == 0
}
