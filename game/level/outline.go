package level

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"snake/game"
)

// outline is a picture whose rows start and end where they like, padded with blanks to a rectangle.
type outline struct {
	size  game.Size
	cells [][]rune
	spans []span // spans holds the part of each row that comes from the file. The rest is padding.
}

// span is the columns from first up to, but not including, end.
type span struct{ first, end int }

// fillOutline turns a picture that has failed checkShape into a rectangle, by filling everything outside
// its walls with wall. That works if the walls enclose all that a snake can reach. It also accepts an outer
// ring whose gaps face each other, and then makes the edges wrap unless the header has set them.
//
// If the picture cannot be filled, the error usually is that of checkShape, with the place where the floor
// leaks added if there is one.
func (p *parser) fillOutline(rows []line) ([]line, *lineError) {
	shapeErr := checkShape(rows)
	o, fits := newOutline(rows, markReaderFor(rows, p.usesFormat2()))
	if !fits {
		return nil, shapeErr
	}
	// Walk from every place where a snake can appear. If that leads outside, the walls have a gap.
	inside := o.find(func(_ game.Point, mark rune) bool {
		return mark == headMark || p.usesFormat2() && isStartOrWarp(mark)
	})
	if len(inside) == 0 {
		return nil, shapeErr
	}
	for _, at := range o.flood(inside, func(mark rune) bool { return mark != wallMark }) {
		switch mark := o.cells[at.Y][at.X]; {
		case !o.isOutside(at): // The walk is still inside the walls.
		case o.gapsFaceEachOther():
			p.level.Edges = cmp.Or(p.level.Edges, game.Wrap)
			return o.withBorder(rows)
		case strings.ContainsRune("+-|", mark):
			return nil, errorAt(rows[at.Y].number, `%q is no wall: draw an outline that is not a rectangle with "#"`, string(mark))
		default:
			return nil, errorAt(shapeErr.line, "%s; the floor leaks at line %d, column %d", shapeErr.cause, rows[at.Y].number, o.column(rows, at))
		}
	}
	// Turn everything outside into wall.
	outside := o.find(func(at game.Point, mark rune) bool { return mark != wallMark && o.isOutside(at) })
	for _, at := range o.flood(outside, unicode.IsSpace) {
		o.cells[at.Y][at.X] = wallMark
	}
	// One odd row is more likely a typing mistake than an intended shape.
	typical := width(typicalRow(rows))
	if odd := slices.DeleteFunc(slices.Clone(rows), func(row line) bool { return width(row) == typical }); len(odd) == 1 {
		p.warn(odd[0].number, "this row alone is %d wide, and the others are %d", width(odd[0]), typical)
	}
	filled := slices.Clone(rows)
	for y := range filled {
		filled[y].text = string(o.cells[y])
	}
	return filled, nil
}

// newOutline pads the rows to a rectangle of marks. It reports false if that is wider than any board.
func newOutline(rows []line, toMark func(rune) rune) (o outline, fits bool) {
	margin := indent(slices.MinFunc(rows, func(a, b line) int { return indent(a) - indent(b) }))
	for _, row := range rows {
		first := indent(row) - margin
		o.spans = append(o.spans, span{first, first + width(row)})
		o.size = game.Size{Width: max(o.size.Width, first+width(row)), Height: len(rows)}
	}
	if o.size.Width > game.MaxSide+borderCells {
		return o, false
	}
	for y, row := range rows {
		o.cells = append(o.cells, []rune(strings.Repeat(" ", o.size.Width)))
		copy(o.cells[y][o.spans[y].first:], []rune(strings.Map(toMark, row.trimmed())))
	}
	return o, true
}

// gapsFaceEachOther reports whether the outer ring is wall, except for gaps that face a gap on the opposite side.
func (o outline) gapsFaceEachOther() bool {
	right, bottom := o.size.Width-1, o.size.Height-1
	isGap := func(mark rune) bool { return mark == floorMark || unicode.IsSpace(mark) }
	match := func(a, b rune) bool { return a == wallMark && b == wallMark || isGap(a) && isGap(b) }
	sidesMatch := !slices.ContainsFunc(o.cells, func(row []rune) bool { return !match(row[0], row[right]) })
	return min(right, bottom) >= borderCells && sidesMatch && slices.EqualFunc(o.cells[0], o.cells[bottom], match)
}

// withBorder returns the rows inside a further ring, so that their own ring is part of the board.
func (o outline) withBorder(rows []line) ([]line, *lineError) {
	const wall = string(wallMark)
	border := strings.Repeat(wall, o.size.Width+borderCells)
	framed := []line{{rows[0].number, border}}
	for y, row := range rows {
		framed = append(framed, line{row.number, wall + string(o.cells[y]) + wall})
	}
	framed = append(framed, line{rows[len(rows)-1].number, border})
	return framed, checkSize(framed, borderCells)
}

// isOutside reports whether a cell is beyond the ends of its row, or in the picture's outer ring.
func (o outline) isOutside(at game.Point) bool {
	row := o.spans[at.Y]
	inRing := at.X == 0 || at.Y == 0 || at.X == o.size.Width-1 || at.Y == o.size.Height-1
	return inRing || at.X < row.first || at.X >= row.end
}

// column returns where a cell is in its line of the file, counted from 1.
func (o outline) column(rows []line, at game.Point) int {
	return at.X - o.spans[at.Y].first + indent(rows[at.Y]) + 1
}

// find returns the cells that pass a test, in reading order.
func (o outline) find(wanted func(game.Point, rune) bool) (found []game.Point) {
	for y, row := range o.cells {
		for x, mark := range row {
			if at := (game.Point{X: x, Y: y}); wanted(at, mark) {
				found = append(found, at)
			}
		}
	}
	return found
}

// flood returns the given cells, and after them all that can be reached from them through open cells, the nearest
// first.
func (o outline) flood(cells []game.Point, open func(rune) bool) []game.Point {
	seen := map[game.Point]bool{}
	for _, at := range cells {
		seen[at] = true
	}
	for i := 0; i < len(cells); i++ {
		for _, by := range neighbourOffsets {
			at := game.Point{X: cells[i].X + by.X, Y: cells[i].Y + by.Y}
			if o.size.Contains(at) && !seen[at] && open(o.cells[at.Y][at.X]) {
				seen[at] = true
				cells = append(cells, at)
			}
		}
	}
	return cells
}
