// Package paint turns each frame of styled text into the few bytes that bring a
// terminal from the frame before to this one.
//
// Apart from the frame's own colours and the marks of a synchronized update, it
// sends only sequences that a VT100 has. It expects automatic wrapping to be off.
package paint

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

const (
	clearScreen = ansi.ResetStyle + ansi.CursorHomePosition + ansi.EraseEntireScreen

	// A terminal may show an update of more than this many bytes in parts.
	largeUpdate = 512
)

// Frame is the content of a window.
type Frame struct {
	// Text has a line for each row, and each line starts in the default style.
	// Control characters, sequences other than SGR, and whatever does not fit are dropped.
	Text          string
	Width, Height int
	// WideSymbols gives two columns to characters of ambiguous width, such as ● and ★.
	WideSymbols bool
}

// hasGridOf reports whether two frames have the same size and measure characters in the same way.
func (f Frame) hasGridOf(other Frame) bool {
	return f.Width == other.Width && f.Height == other.Height && f.WideSymbols == other.WideSymbols
}

// Painter remembers what a terminal shows. The zero value knows nothing, and so
// starts by clearing the screen.
type Painter struct {
	shown Frame  // shown is the last frame.
	rows  []row  // rows holds the cells of the last frame, or is nil if the screen is unknown.
	spare []cell // The next changed row is parsed into spare, to avoid garbage.

	out  []byte // out is the update that Append is building.
	pen  style  // pen is the style that the terminal draws in now.
	x, y int    // x and y are the position of the cursor. x may be unknownColumn.
}

// Reset makes the next frame start from a cleared screen.
func (p *Painter) Reset() { p.rows = nil }

// Append appends the update for a frame to out. An unchanged frame adds nothing.
func (p *Painter) Append(out []byte, frame Frame) []byte {
	p.out = out
	if p.rows == nil || !frame.hasGridOf(p.shown) {
		p.rows = make([]row, frame.Height)
		p.out = append(p.out, clearScreen...)
		p.pen, p.x, p.y = style{}, 0, 0
	}
	p.shown = frame
	rest := frame.Text
	for y := range p.rows {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		if line != p.rows[y].line {
			p.updateRow(y, line)
		}
		p.rows[y].line = line // An equal line from an older frame would keep all of that frame in memory.
	}
	if len(p.out)-len(out) > largeUpdate {
		p.out = slices.Insert(p.out, len(out), []byte(ansi.SetModeSynchronizedOutput)...)
		p.out = append(p.out, ansi.ResetModeSynchronizedOutput...)
	}
	return p.out
}

// updateRow draws the cells in which a new line differs from what row y shows.
func (p *Painter) updateRow(y int, line string) {
	old := p.rows[y]
	next := row{line: line, cells: p.spare[:0]}
	next.parse(&old, p.shown.Width, p.shown.WideSymbols)
	p.rows[y], p.spare = next, old.cells

	if old.hasCluster {
		// The terminal may have drawn the cluster wider than its cells.
		p.eraseFrom(0, y)
		old = row{}
	}
	stained := false // stained is set if the glyph just replaced on the left may have left a stripe in this cell (see row.spills).
	for x := range next.cells {
		changed := !sameCell(&old, &next, x)
		if c := &next.cells[x]; c.width > 0 && (changed || stained) {
			p.moveTo(x, y)
			p.put(c, next.glyph(c))
		}
		stained = changed && old.spills(x)
	}
	p.clearTail(&old, len(next.cells), y)
}

// clearTail blanks what the old row shows from column x on.
func (p *Painter) clearTail(old *row, x, y int) {
	end := len(old.cells)
	for x < end && old.isBlank(x) {
		x++
	}
	for x < end && old.isBlank(end-1) {
		end--
	}
	if end-x > len(ansi.EraseLineRight) {
		p.eraseFrom(x, y)
		return
	}
	for ; x < end; x++ {
		p.moveTo(x, y)
		p.put(&cell{width: 1}, " ")
	}
}

// eraseFrom blanks row y from column x on. It switches to the default background first,
// because terminals differ in which colour they erase with.
func (p *Painter) eraseFrom(x, y int) {
	p.moveTo(x, y)
	p.setPen(p.penFor(style{}, " "))
	p.out = append(p.out, ansi.EraseLineRight...)
}

// put draws a glyph at the cursor.
func (p *Painter) put(c *cell, glyph string) {
	p.setPen(p.penFor(c.style, glyph))
	if c.uncertain && c.width == 2 {
		// A terminal that draws the glyph narrow would leave the second column as it was.
		x := p.x
		p.out = append(p.out, "  "...)
		p.advance(2)
		p.moveTo(x, p.y)
	}
	p.out = append(p.out, glyph...)
	p.advance(int(c.width))
	if c.uncertain {
		p.x = unknownColumn
	}
}

// penFor returns the style to draw a glyph in. A space shows little of its
// style, so it keeps the rest from the current pen.
func (p *Painter) penFor(s style, glyph string) style {
	if glyph != " " || s.attributes&visibleOnSpace != 0 {
		return s
	}
	penShowsOnSpace := p.pen.attributes&visibleOnSpace != 0
	backToDefaultBackground := s.background == defaultColor && p.pen.background != defaultColor
	if penShowsOnSpace || backToDefaultBackground {
		return s.onSpace()
	}
	return style{foreground: p.pen.foreground, background: s.background, attributes: p.pen.attributes}
}

// setPen makes the terminal draw in a style from now on.
func (p *Painter) setPen(s style) {
	if s != p.pen {
		p.out = appendStyleChange(p.out, p.pen, s)
		p.pen = s
	}
}
