package board

import (
	"slices"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/kit/theme"
)

// maxCached limits how many drawn pieces a Painter keeps. When there are more, it starts afresh.
const maxCached = 4096

// Painter draws scenes. It keeps its last picture and draws only the rows that have changed,
// so a frame costs about the same at any length. The zero value is ready for use.
type Painter struct {
	look *theme.Look
	form Form

	// cells is the grid that is to be drawn, and drawn is the grid that rows shows.
	cells, drawn grid
	rows         []string
	// tiles and texts cache each piece as pixels and as characters.
	tiles map[piece]*tile
	texts map[piece]cell
	pen   pen
	frame frame
}

// prepare clears the caches if the look or the form has changed, or if they have grown too large.
func (p *Painter) prepare(look *theme.Look, form Form) {
	if p.look != look || p.form != form || len(p.tiles)+len(p.texts) > maxCached {
		*p = Painter{look: look, form: form, tiles: map[piece]*tile{}, texts: map[piece]cell{}, pen: pen{look: look}}
	}
}

// paint returns the rows of text for p.cells, each between left and right. It redraws only the rows whose pieces have
// changed since the last call. Afterwards p.cells is scratch space for the next scene.
func (p *Painter) paint(left, right string) []string {
	_, halfRows := p.form.cellSize()
	height := p.cells.size.Height
	redrawAll := p.drawn.size != p.cells.size
	if redrawAll {
		p.drawn.resize(p.cells.size)
		p.rows = make([]string, (height*halfRows+1)/2)
	}
	// next is the first row of text that has not been redrawn. A row of text can hold parts of two rows of cells, and
	// is drawn only once.
	next := 0
	for y := range height {
		if !redrawAll && slices.Equal(p.cells.row(y), p.drawn.row(y)) {
			continue
		}
		for next = max(next, y*halfRows/2); next < ((y+1)*halfRows+1)/2; next++ {
			p.pen.begin(left)
			p.writeRow(next)
			p.rows[next] = p.pen.end(right)
		}
	}

	// Swapping the grids saves allocating one for each frame.
	p.cells, p.drawn = p.drawn, p.cells
	return p.rows
}

// writeRow writes one row of text to the pen.
func (p *Painter) writeRow(row int) {
	switch p.form.medium {
	case smallPixels:
		p.writeSmallPixels(row)
	case largePixels:
		p.writeLargePixels(row)
	default:
		for _, piece := range p.cells.row(row) {
			c, ok := p.texts[piece]
			if !ok {
				c = textCell(p.look, piece, p.form)
				p.texts[piece] = c
			}
			p.pen.write(c[0])
			if c[1].glyph != 0 {
				p.pen.write(c[1])
			}
		}
	}
}

// pixelRow returns one row of pixels of one cell, and that cell's tile, which it draws and caches on first use. cellX
// counts cells from the left of the board, while pixelY counts pixels from its top.
func (p *Painter) pixelRow(cellX, pixelY int) ([]theme.Color, *tile) {
	side := p.form.pixels
	piece := p.cells.row(pixelY / side)[cellX]
	t, ok := p.tiles[piece]
	if !ok {
		t = paintTile(p.look, piece, side)
		p.tiles[piece] = t
	}
	return t.pixels[pixelY%side*side:][:side], t
}

// writeSmallPixels writes one row of text, which holds two rows of pixels as half blocks.
func (p *Painter) writeSmallPixels(row int) {
	side, y := p.form.pixels, 2*row

	// With an odd number of pixel rows, the lower half of the last row of text is outside the board.
	var beyond [MaxPixels]theme.Color

	// A label is written into the row of text that lies nearest to the middle of its tile.
	labelled := y%side == (side-2)/2 || y%side == side/2 && y%side+1 < side
	for x := range p.cells.size.Width {
		upper, t := p.pixelRow(x, y)
		lower, below := beyond[:side], t
		if y+1 < side*p.cells.size.Height {
			lower, below = p.pixelRow(x, y+1)
		}
		for i := range side {
			switch at := i - (side-len(t.label))/2; {
			case labelled && 0 <= at && at < len(t.label):
				p.pen.write(t.label[at])
			case upper[i] == glyphEye:
				p.pen.write(t.eye)
			case lower[i] == glyphEye:
				p.pen.write(below.eye)
			case upper[i] == lower[i]:
				p.pen.write(char{' ', upper[i], upper[i]})
			// The terminal's own background can only be a background, so this needs the upper half block.
			case lower[i] == theme.Own:
				p.pen.write(char{'▀', upper[i], theme.Own})
			default:
				p.pen.write(char{'▄', lower[i], upper[i]})
			}
		}
	}
}

// writeLargePixels writes one row of text, in which each pixel takes two characters.
func (p *Painter) writeLargePixels(row int) {
	side := p.form.pixels
	for x := range p.cells.size.Width {
		pixels, t := p.pixelRow(x, row)
		for i := range 2 * side {
			switch at, c := i-(2*side-len(t.label))/2, pixels[i/2]; {
			case row%side == side/2 && 0 <= at && at < len(t.label):
				p.pen.write(t.label[at])
			case c == glyphEye:
				p.pen.write(t.eye)
			// A coloured space has no gaps between rows, so it is better than a full block wherever it works.
			case p.look.CanFill(c):
				p.pen.write(char{' ', c, c})
			default:
				p.pen.write(char{'█', c, c})
			}
		}
	}
}

// pen writes a row of characters, with an escape sequence only where a colour changes.
type pen struct {
	look *theme.Look
	row  []byte
	// foreground and background are the escape sequences that are in force.
	foreground, background string
	reversed               bool
}

// begin starts a new row with left, which is already styled.
func (p *pen) begin(left string) {
	*p = pen{look: p.look, row: append(p.row[:0], left...)}
}

// write appends a character.
func (p *pen) write(c char) {
	// Only reverse video can draw a glyph in the terminal's own background colour.
	reversed := c.glyph != ' ' && p.look.IsTransparent(c.foreground)
	if reversed && (c.background == theme.Own || p.look.IsTransparent(c.background)) {
		// The glyph is invisible on that same background, and reverse video would show it in the text colour.
		c.glyph, reversed = ' ', false
	}
	if reversed {
		c.foreground, c.background = c.background, c.foreground
	}
	if reversed != p.reversed {
		p.row, p.reversed = append(p.row, ansi.Style{}.Reverse(reversed).String()...), reversed
	}
	if background := p.look.Background(c.background); background != p.background {
		p.row, p.background = append(p.row, background...), background
	}
	if c.glyph != ' ' {
		if foreground := p.look.Foreground(c.foreground); foreground != p.foreground {
			p.row, p.foreground = append(p.row, foreground...), foreground
		}
	}
	p.row = utf8.AppendRune(p.row, c.glyph)
}

// end resets the colours, appends right and returns the row.
func (p *pen) end(right string) string {
	if p.look.Colored {
		p.row = append(p.row, ansi.ResetStyle...)
	}
	p.row = append(p.row, right...)
	return string(p.row)
}
