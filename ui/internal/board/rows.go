package board

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/theme"
)

// rows draws the cells, without the frame.
func (p Picture) rows(look *theme.Look, form theme.Form) []string {
	columns, height := form.Span(p.size)
	rows, pen := make([]string, height), pen{field: look.Field(), columns: columns}
	for row := range rows {
		pen.begin()
		if form == theme.Half {
			p.writeHalves(&pen, look, row)
		} else {
			p.writeTiles(&pen, look.Tiles(form), row, height/p.size.Height)
		}
		rows[row] = pen.end()
	}
	return rows
}

func (p Picture) writeTiles(pen *pen, tiles *theme.Tiles, row, rowsPerCell int) {
	first := row / rowsPerCell * p.size.Width
	for _, piece := range p.pieces[first : first+p.size.Width] {
		tile := &tiles[piece.Kind][piece.Detail]
		pen.write(tile.Ink, tile.Rows[row%rowsPerCell])
	}
}

func (p Picture) writeHalves(pen *pen, look *theme.Look, row int) {
	halves := look.Halves()
	for x := range p.size.Width {
		// Below an odd last row, half a row of wall shows where the board ends.
		upper, lower := p.at(game.Point{X: x, Y: 2 * row}).Kind, theme.Wall
		if below := (game.Point{X: x, Y: 2*row + 1}); p.size.Contains(below) {
			lower = p.at(below).Kind
		} else if p.wraps {
			lower = theme.Floor
		}
		pen.write(halves[upper][lower].Ink, halves[upper][lower].Rows[0])
	}
}

// pen writes a row, and changes style only where the ink changes. A changed row
// goes to the terminal whole, so this decides the bytes of a move.
type pen struct {
	field   string
	columns int
	row     strings.Builder
	ink     theme.Ink
	styled  bool
}

func (p *pen) begin() {
	p.row.Reset()
	p.row.Grow(2 * p.columns)
	p.row.WriteString(p.field)
	p.ink, p.styled = theme.Ink{}, p.field != ""
}

func (p *pen) write(ink theme.Ink, glyph string) {
	if ink != p.ink {
		if p.ink.Lasting {
			p.row.WriteString(ansi.ResetStyle)
			p.row.WriteString(p.field)
			p.styled = p.field != ""
		}
		p.row.WriteString(ink.Start)
		p.ink, p.styled = ink, p.styled || ink.Start != ""
	}
	p.row.WriteString(glyph)
}

func (p *pen) end() string {
	if p.styled {
		p.row.WriteString(ansi.ResetStyle)
	}
	return p.row.String()
}

// Swatch draws one wide cell of a snake's body, to tell two snakes apart by.
func Swatch(look *theme.Look, snake int) string {
	piece := theme.Piece{Kind: bodies[snake], Detail: theme.Joint(game.Left) | theme.Joint(game.Right)}
	return Picture{size: game.Size{Width: 1, Height: 1}, pieces: []theme.Piece{piece}}.rows(look, theme.Wide)[0]
}
