package board

import (
	"image"

	"snake/game"
	"snake/ui/internal/kit/theme"
)

// piece holds all that decides how one cell looks. Equal pieces look alike, so the painter can cache their drawings,
// and can skip a row whose pieces have not changed.
type piece struct {
	floor theme.Color
	thing Thing
	body  body
	head  head
	// burst is the size of a crash's explosion, from 1 to fullBurst, or 0 for none.
	burst uint8

	// outline marks the cursor or a fault in the level editor.
	outline outline
}

// fullBurst is the size of the crash mark that stays on the board.
const fullBurst = 3

// body is a segment of a snake. The zero value is none.
type body struct {
	color theme.Color
	skin  theme.Skin
	// joints holds the sides on which the segment touches its neighbours.
	joints sides
	// thin marks a segment that a head can pass through.
	thin bool

	// taper is the direction in which the body widens near the tail, or Straight where it has its full width.
	taper game.Direction
	// fromTail is how many steps behind this cell the tail ends. It is negative while the tail glides out of the
	// cell.
	fromTail int8
}

// head is a snake's head, or the part of it that has glided into this cell. The zero value is none.
type head struct {
	color, neck theme.Color
	skin        theme.Skin
	// moving is the direction in which the eyes look.
	moving game.Direction
	// offset is how many steps the head has glided past the middle of this cell. It is negative while the head is
	// still entering.
	offset int8
}

// ghostSkin is the skin of a replay's snake in a race. Its number is one past the theme's last skin.
const ghostSkin theme.Skin = theme.Skins

// sides is a set of directions.
type sides uint8

func sideOf(d game.Direction) sides { return 1 << (d - game.Up) }

func (s sides) has(d game.Direction) bool { return s&sideOf(d) != 0 }

var directions = [...]game.Direction{game.Up, game.Right, game.Down, game.Left}

// vector returns one step in a direction.
func vector(d game.Direction) image.Point {
	return [...]image.Point{game.Up: {Y: -1}, game.Right: {X: 1}, game.Down: {Y: 1}, game.Left: {X: -1}}[d]
}

// color returns the one colour that represents a piece in the smallest form. When a thumbnail merges several pieces,
// the one with the highest weight is shown.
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
