package paint

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/mattn/go-runewidth"
)

// cell is one column of a row. It holds no pointer, so the garbage collector skips it.
type cell struct {
	style      style
	start, end int32 // The glyph is line[start:end], which is empty in the second column of a wide one.
	width      uint8 // The width is 0 in the second column of a wide glyph.
	uncertain  bool  // uncertain is set if terminals disagree on the width of this glyph.
}

// row is a line of a frame and its cells. The columns after them are blank.
type row struct {
	line       string
	cells      []cell
	hasCluster bool // hasCluster is set if one of the glyphs is a grapheme cluster of several code points.
}

func (r *row) glyph(c *cell) string { return r.line[c.start:c.end] }

// at returns the style and the glyph in column x.
func (r *row) at(x int) (style, string) {
	if x >= len(r.cells) {
		return style{}, " "
	}
	return r.cells[x].style, r.glyph(&r.cells[x])
}

// isBlank reports whether column x looks like an erased cell.
func (r *row) isBlank(x int) bool {
	s, glyph := r.at(x)
	return glyph == " " && s.onSpace() == style{}
}

// spills reports whether the glyph in column x may have coloured the edge of the next cell.
// xterm draws these blocks one pixel too wide, and leaves that stripe behind when the block is overwritten.
func (r *row) spills(x int) bool {
	_, glyph := r.at(x)
	switch glyph {
	case "▄", "▇", "█", "░", "▒", "▓":
		return true
	}
	return false
}

// sameCell reports whether two rows look the same in column x.
func sameCell(a, b *row, x int) bool {
	styleA, glyphA := a.at(x)
	styleB, glyphB := b.at(x)
	return glyphA == glyphB && (styleA == styleB || glyphA == " " && styleA.onSpace() == styleB.onSpace())
}

// parse fills in the cells of the row's line. Most of a changed line is as it
// was, so the old row's cells are reused wherever their text is the same.
func (r *row) parse(old *row, columns int, wideSymbols bool) {
	var pen style
	for i := r.reuse(old, 0, &pen); i < len(r.line) && len(r.cells) < columns; {
		if r.line[i] == ansi.ESC {
			i += pen.readSequence(r.line[i:])
			continue
		}
		glyph, width, uncertain := firstGlyph(r.line[i:], wideSymbols)
		start := i
		i += len(glyph)
		if width == 0 {
			continue
		}
		if len(r.cells)+width > columns {
			return
		}
		r.cells = append(r.cells, cell{style: pen, start: int32(start), end: int32(i), width: uint8(width), uncertain: uncertain})
		if width == 2 {
			r.cells = append(r.cells, cell{style: pen, start: int32(i), end: int32(i)})
		}
		r.hasCluster = r.hasCluster || uncertain && utf8.RuneCountInString(glyph) > 1
		i = r.reuse(old, i, &pen)
	}
}

// reuse copies cells from the old row, starting at the column that r has reached, for as long as the old text matches
// r.line from offset i on. It returns the offset after the copied cells, and sets *pen to the style of the last one.
func (r *row) reuse(old *row, i int, pen *style) int {
	x := len(r.cells)
	if old.hasCluster || x >= len(old.cells) || old.cells[x].width == 0 {
		return i
	}
	var before cell
	if x > 0 {
		before = old.cells[x-1]
	}
	if before.style != *pen {
		return i
	}
	oldText, text := old.line[before.end:], r.line[i:]
	limit := before.end + int32(commonPrefix(oldText, text))
	if oldText != text {
		limit -= utf8.UTFMax // The next code point decides where a glyph ends.
	}
	shift := int32(i) - before.end
	for _, c := range old.cells[x:] {
		if c.end > limit {
			break
		}
		c.start, c.end = c.start+shift, c.end+shift
		r.cells = append(r.cells, c)
		i, *pen = int(c.end), c.style
	}
	return i
}

// commonPrefix returns the number of bytes that two strings begin with in common.
func commonPrefix(a, b string) int {
	const block = 32 // Strings of this length are compared at once.
	n, limit := 0, min(len(a), len(b))
	for n+block <= limit && a[n:n+block] == b[n:n+block] {
		n += block
	}
	for n < limit && a[n] == b[n] {
		n++
	}
	return n
}

// firstGlyph measures the first grapheme cluster of text as Lip Gloss does. The width is 0
// for what must not be sent. uncertain reports that terminals disagree on the width, as they
// do for emoji and for clusters of several code points.
func firstGlyph(text string, wideSymbols bool) (glyph string, width int, uncertain bool) {
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case unicode.IsControl(first), first == utf8.RuneError && size == 1:
		return text[:size], 0, false
	case size == 1 && (len(text) == 1 || text[1] < utf8.RuneSelf):
		return text[:1], 1, false
	}
	if next, _ := utf8.DecodeRuneInString(text[size:]); !wideSymbols && isSimple(first) && isSimple(next) {
		return text[:size], 1, false // Boards are made of these, and finding a cluster is slow.
	}
	glyph, width = ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
	if !utf8.ValidString(glyph) || strings.ContainsFunc(glyph, unicode.IsControl) {
		return text[:size], 0, false
	}
	if wideSymbols && width == 1 && runewidth.IsAmbiguousWidth(first) {
		width = 2
	}
	const firstEastAsian, lastEastAsian = 0x2e80, 0xffef
	eastAsian := firstEastAsian <= first && first <= lastEastAsian
	isCluster := len(glyph) > size
	return glyph, min(width, 2), isCluster || width > 1 && !eastAsian
}

// isSimple reports whether a character is ASCII, or a line, a block or a geometric shape of one column.
// Two of them never join into one glyph.
func isSimple(r rune) bool { return r < utf8.RuneSelf || '─' <= r && r <= '◼' }
