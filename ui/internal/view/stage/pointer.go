package stage

import (
	"image"

	"snake/game"
	"snake/ui/internal/kit/keymap"
)

// Toward turns a click into a steering action. place is counted from the corner of the page's body.
//
// The snake is steered along the axis on which the click is farthest from its head. If that would reverse it, or
// change nothing for a snake that is moving, the other axis is used. Toward reports false if neither gives a turn.
func (s *Stage) Toward(snake int, place image.Point, heading game.Direction, moving bool) (keymap.Action, bool) {
	// first is the horizontal candidate and second the vertical one, until they are sorted by distance.
	head := s.form().Area(s.Game().Snakes()[snake].Head())
	first := side{place.X - head.Max.X + 1, keymap.SteerRight}.or(side{head.Min.X - place.X, keymap.SteerLeft})
	// A row is about as high as two columns are wide.
	second := side{2 * (place.Y - head.Max.Y + 1), keymap.SteerDown}.or(side{2 * (head.Min.Y - place.Y), keymap.SteerUp})
	if second.distance > first.distance {
		first, second = second, first
	}
	for _, to := range []side{first, second} {
		direction := to.action.Direction(heading)
		if to.distance > 0 && direction != heading.Opposite() && (direction != heading || !moving) {
			return to.action, true
		}
	}
	return keymap.Pause, false // With false, the action has no meaning.
}

// side is how far a place lies beyond one edge of the head, and the action that steers there.
type side struct {
	distance int
	action   keymap.Action
}

// or returns the one of two opposite sides that the place lies on, if it lies on either.
func (s side) or(opposite side) side {
	if s.distance > 0 {
		return s
	}
	return opposite
}
