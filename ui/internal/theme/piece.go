package theme

import (
	"github.com/muesli/termenv"

	"snake/game"
)

// Kind is what a cell shows. Where a picture is shrunk, the later kind wins.
type Kind uint8

// The kinds. Those of a snake come as body, stripe, head.
const (
	Floor Kind = iota
	Ghost
	Wall
	Body
	Stripe
	Head
	RivalBody
	RivalStripe
	RivalHead
	Food
	Bonus
	Chewing // the head, just after it has eaten
	Crash
	kinds
)

// Piece is a kind and its detail: the direction of a head, the joints of a
// segment, or the number of a pair of foods.
type Piece struct {
	Kind   Kind
	Detail uint8
}

// details is how many details a kind can have.
const details = 16

// Joint is the detail of a segment that is joined on one side. Joints add up.
func Joint(side game.Direction) uint8 { return 1 << (side - game.Up) }

// Form is the shape of a cell on the screen.
type Form uint8

// The forms, from the largest.
const (
	Large  Form = iota // 4 columns, 2 rows
	Wide               // 2 columns, 1 row
	Half               // 1 column, half a row
	Narrow             // 1 column, 1 row
	forms
)

// Span returns the columns and rows that a number of cells take.
func (f Form) Span(cells game.Size) (columns, rows int) {
	switch f {
	case Large:
		return 4 * cells.Width, 2 * cells.Height
	case Wide:
		return 2 * cells.Width, cells.Height
	case Half:
		return cells.Width, (cells.Height + 1) / 2
	default:
		return cells.Width, cells.Height
	}
}

// Supports reports whether this look can draw cells in a form.
func (l *Look) Supports(f Form) bool {
	switch f {
	case Large:
		// A console of 16 colours has no quarter blocks in its font.
		return l.Supports(Half) && l.Choice.Glyphs == Blocks && l.profile != termenv.ANSI
	case Half:
		return l.Colored && l.Drawing
	default:
		return true
	}
}
