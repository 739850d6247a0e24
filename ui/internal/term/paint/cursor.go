package paint

import (
	"strconv"
)

// unknownColumn is the value of Painter.x when the cursor's column is not known. The next move must then be absolute.
const unknownColumn = -1

// advance notes that a glyph has moved the cursor to the right. After a glyph in the
// last column the position is unknown, because terminals differ there.
func (p *Painter) advance(columns int) {
	p.x += columns
	if p.x >= p.shown.Width {
		p.x = unknownColumn
	}
}

// moveTo takes the cursor to a cell in the fewest bytes.
func (p *Painter) moveTo(x, y int) {
	if x == p.x && y == p.y {
		return
	}
	var absolute, relative [32]byte
	move := appendPosition(absolute[:0], x, y)
	if p.x != unknownColumn {
		if steps := p.appendSteps(relative[:0], x, y); len(steps) < len(move) {
			move = steps
		}
	}
	p.out = append(p.out, move...)
	p.x, p.y = x, y
}

// appendPosition appends a move to a cell that works from anywhere.
func appendPosition(out []byte, x, y int) []byte {
	out = strconv.AppendInt(append(out, csi...), int64(y+1), 10)
	if x > 0 {
		out = strconv.AppendInt(append(out, ';'), int64(x+1), 10)
	}
	return append(out, 'H')
}

// appendSteps appends a move relative to the cursor.
func (p *Painter) appendSteps(out []byte, x, y int) []byte {
	const shortestSequence = len(csi) + 1
	if y < p.y {
		out = appendRepeated(out, p.y-y, 'A')
	} else if y > p.y {
		out = appendRepeated(out, y-p.y, 'B')
	}
	switch distance := x - p.x; {
	case distance == 0:
		return out
	case x == 0:
		return append(out, '\r')
	case distance < -shortestSequence:
		return appendRepeated(out, -distance, 'D')
	case distance < 0:
		return append(out, "\b\b\b"[:-distance]...) // For up to three cells, backspaces are no longer than a sequence.
	case distance <= shortestSequence:
		if retyped, ok := p.appendRetyped(out, x, y); ok {
			return retyped
		}
	}
	return appendRepeated(out, x-p.x, 'C')
}

// appendRetyped moves right by typing the cells on the way again, if each of
// them takes one byte with the current pen.
func (p *Painter) appendRetyped(out []byte, to, y int) (_ []byte, ok bool) {
	for x := p.x; x < to; x++ {
		s, glyph := p.rows[y].at(x)
		if len(glyph) != 1 || p.penFor(s, glyph) != p.pen {
			return nil, false
		}
		out = append(out, glyph...)
	}
	return out, true
}

// appendRepeated appends a cursor move by count cells. Its final byte gives the direction:
// A is up, B down, C right and D left. A count of 1 need not be written.
func appendRepeated(out []byte, count int, final byte) []byte {
	out = append(out, csi...)
	if count > 1 {
		out = strconv.AppendInt(out, int64(count), 10)
	}
	return append(out, final)
}
