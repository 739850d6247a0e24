package arenaview

import (
	"image"

	"snake/game/arena"
)

// camera is the part of the board that is shown. It moves only when its subject's head leaves a
// zone in the middle, so that the picture is calm and most moves change only a few cells.
type camera struct {
	view    image.Rectangle
	subject arena.ID
	age     int // age is how many moves the subject had lived when it was last seen.
}

// margin returns how many cells a view of some length always shows on both sides of the head.
func margin(length int) int {
	const wanted = 6 // A snake covers this many cells in three quarters of a second.
	return min(max(length*2/5, wanted), (length-1)/2)
}

// follow moves the camera as little as keeps a snake's head a margin away from each edge, and returns the new view. For
// another snake, a new life or a new size, it centres the view on the head.
func (c *camera) follow(s *arena.Snake, size image.Point) image.Rectangle {
	corner := c.view.Min
	if s.ID != c.subject || s.Moves < c.age || size != c.view.Size() {
		corner = s.Head.Sub(size.Div(2))
	}
	corner.X = min(max(corner.X, s.Head.X+margin(size.X)+1-size.X), s.Head.X-margin(size.X))
	corner.Y = min(max(corner.Y, s.Head.Y+margin(size.Y)+1-size.Y), s.Head.Y-margin(size.Y))
	c.view, c.subject, c.age = image.Rectangle{Min: corner, Max: corner.Add(size)}, s.ID, s.Moves
	return c.view
}

// overview is like follow, for a spectator. It shifts the view so that as little as possible is outside the border.
func (c *camera) overview(s *arena.Snake, size image.Point, board image.Rectangle) image.Rectangle {
	keepWithin := func(start, length, low, high int) int {
		if length > high-low {
			return (low + high - length) / 2
		}
		return min(max(start, low), high-length)
	}
	view, framed := c.follow(s, size), board.Inset(-1)
	corner := image.Pt(keepWithin(view.Min.X, size.X, framed.Min.X, framed.Max.X), keepWithin(view.Min.Y, size.Y, framed.Min.Y, framed.Max.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}
