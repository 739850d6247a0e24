package board

import (
	"image"

	"snake/game"
	"snake/ui/internal/kit/theme"
)

// piece is all that decides how one cell looks. Equal pieces look alike, so a row of them is drawn only when it changes.
type piece struct {
	floor theme.Color
	thing Thing
	body  body
	head  head
	burst uint8 // A crash's burst has this size, from 1 to fullBurst.

	outline outline // Only a sketch has these.
}

const fullBurst = 3

// body is a segment of a snake. The zero value is none.
type body struct {
	color  theme.Color
	skin   theme.Skin
	joints sides
	thin   bool // A head can pass through it.

	// Near the tail the body narrows. The tail points against taper, and ends fromTail steps behind this cell.
	taper    game.Direction
	fromTail int8
}

// head is a snake's head, or the part of it that has glided into this cell. The zero value is none.
type head struct {
	color, neck theme.Color
	skin        theme.Skin
	moving      game.Direction // The eyes look this way.
	offset      int8           // It is this many steps past the cell's own place, or short of it.
}

// ghostSkin stands after the skins of the theme.
const ghostSkin theme.Skin = theme.Skins

// sides is a set of directions.
type sides uint8

func sideOf(d game.Direction) sides { return 1 << (d - game.Up) }

func (s sides) has(d game.Direction) bool { return s&sideOf(d) != 0 }

var directions = [...]game.Direction{game.Up, game.Right, game.Down, game.Left}

func vector(d game.Direction) image.Point {
	return [...]image.Point{game.Up: {Y: -1}, game.Right: {X: 1}, game.Down: {Y: 1}, game.Left: {X: -1}}[d]
}

// color returns the one colour that stands for a piece, and how much that matters where pieces are merged.
func (p piece) color() (c theme.Color, weight int) {
	switch {
	case p.outline != noOutline:
		return p.outline.color(), 6
	case p.burst > 0:
		return theme.Crash, 5
	case p.head.color != 0:
		return p.head.color, 4
	case p.body.color != 0:
		return p.body.color, 2
	case p.thing.Kind == Wall:
		return theme.Wall, 1
	case p.thing.Kind != Nothing:
		return p.thing.color(), 3
	}
	return p.floor, 0
}
