package level

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/game"
	"snake/game/internal/paste"
)

// A picture is the drawing of the board in a level file, with one character for each cell. A mark is such a
// character in its standard ASCII form: a full-width "＃", for example, is read as the mark "#".
//
// These are the marks of format 1, in which any other character is floor too. Format 2 adds the digits 2 to 6
// for further starts, letters for warps (features.go), and wideWarpMark.
const (
	wallMark  = '#'
	headMark  = '@'
	floorMark = '.'
)

// borderCells is what the outer ring adds to a board's width and to its height.
const borderCells = 2

const blankInBorder = "a blank in the outer ring: close it, or leave a gap that faces it on the other side"

// readPicture reads the size of the board and all that is on it.
func (p *parser) readPicture(rows []line) *lineError {
	rows = restoreRows(rows)
	if err := checkSize(rows, borderCells); err != nil {
		return err
	}
	if checkShape(rows) == nil {
		return p.readCells(rows)
	}
	// A picture of another shape is still a level if its walls enclose the floor.
	filled, err := p.fillOutline(rows)
	if err != nil {
		return err
	}
	return p.readCells(filled)
}

// checkShape makes sure that the rows form a rectangle with no gap in its top and bottom rows.
func checkShape(rows []line) *lineError { return cmp.Or(checkRectangle(rows), checkBorder(rows)) }

// readCells reads a picture that is a rectangle with a whole outer ring.
func (p *parser) readCells(rows []line) *lineError {
	l := &p.level
	l.Size = game.Size{Width: width(rows[0]) - borderCells, Height: len(rows) - borderCells}
	toMark := markReaderFor(rows, p.usesFormat2())
	headLine := 0               // headLine is the number of the line with the "@", or 0 until that is found.
	oddFloor := map[rune]bool{} // oddFloor holds the characters that have been warned of.
	var features []feature
	for y, row := range rows {
		for x, char := range []rune(row.trimmed()) {
			at := game.Point{X: x - 1, Y: y - 1} // The outer ring is off the board.
			mark := toMark(char)
			switch inside := l.Size.Contains(at); {
			case !inside && mark == headMark:
				return errorAt(row.number, `"@" is in the outer ring, which is the border: move it inside`)
			case !inside && p.usesFormat2() && isStartOrWarp(mark):
				return errorAt(row.number, `%q is in the outer ring, which is the border: move it inside`, string(mark))
			case !inside: // The rest of the outer ring is the border, whatever it is drawn with.
			case p.usesFormat2() && (isStartOrWarp(mark) || mark == wideWarpMark):
				features = append(features, feature{mark, at, row.number})
			case mark == headMark && headLine > 0:
				return errorAt(row.number, `several "@", the first on line %d: mark one head`, headLine)
			case mark == headMark:
				l.Head, headLine = at, row.number
			case mark == wallMark:
				l.Walls = append(l.Walls, at)
			case mark != floorMark && !unicode.IsSpace(mark) && !oddFloor[mark]:
				oddFloor[mark] = true
				p.warnOfFloor(row.number, mark)
			}
		}
	}
	if headLine == 0 {
		return errorAt(rows[0].number, `no "@" in the picture: mark where the head starts`)
	}
	return p.readFeatures(features)
}

// restoreRows removes zero-width characters and turns "…" back into three dots.
// Either can also be drawn as one cell of floor, so the reading that gives a
// rectangle wins.
func restoreRows(rows []line) []line {
	changed := func(rows []line, change func(string) string) []line {
		rows = slices.Clone(rows)
		for i := range rows {
			rows[i].text = change(rows[i].text)
		}
		return rows
	}
	visible := changed(rows, paste.DropZeroWidth)
	dotted := changed(visible, paste.UndoAutocorrect)
	for _, reading := range [][]line{visible, dotted, rows} {
		if first := width(reading[0]); !slices.ContainsFunc(reading, func(row line) bool { return width(row) != first }) {
			return reading
		}
	}
	return dotted
}

// markReaderFor returns a function that converts a character of these rows to its mark. Blocks and
// box-drawing characters are walls only if no "#" is inside the border. A picture that has both uses them
// to decorate the floor.
func markReaderFor(rows []line, format2 bool) func(rune) rune {
	var hasWall, hasHead bool
	for y := 1; y < len(rows)-1; y++ {
		if row := []rune(rows[y].trimmed()); len(row) > borderCells {
			hasWall = hasWall || slices.Contains(row[1:len(row)-1], wallMark)
			hasHead = hasHead || slices.Contains(row, headMark)
		}
	}
	return func(r rune) rune {
		switch {
		case r == '＃', !hasWall && (r == '█' || isBoxDrawing(r)):
			return wallMark
		case r == '＠' && !hasHead:
			return headMark
		case r == '．':
			return floorMark
		case format2 && '＋' <= r && r <= 'ｚ':
			// Full-width characters are in ASCII order. The range begins at "+" (wideWarpMark) because that is the
			// lowest mark that format 2 adds, and it includes the digits and the letters.
			return r - '＋' + '+'
		}
		return r
	}
}

// checkSize makes sure that the rows can be counted in cells, and are not too many or too long. border is how much
// of their width and height is outside the board.
func checkSize(rows []line, border int) *lineError {
	for y, row := range rows {
		if strings.Contains(row.trimmed(), "\t") {
			return errorAt(row.number, "a tab inside the picture: use spaces")
		}
		if max(width(row), y+1) > game.MaxSide+border {
			return errorAt(row.number, "the board is over %[1]dx%[1]d: a picture is at most %[2]dx%[2]d", game.MaxSide, game.MaxSide+border)
		}
	}
	return nil
}

// checkBorder makes sure that the top and bottom rows have no gap.
func checkBorder(rows []line) *lineError {
	for _, row := range []line{rows[0], rows[len(rows)-1]} {
		if strings.ContainsFunc(row.trimmed(), unicode.IsSpace) {
			return errorAt(row.number, blankInBorder)
		}
	}
	return nil
}

// checkRectangle makes sure that all rows are equally wide.
func checkRectangle(rows []line) *lineError {
	typical := typicalRow(rows)
	for _, row := range rows {
		switch {
		case width(row) == width(typical): // This row is fine.
		case width(row) < width(typical) && utf8.RuneCountInString(row.text) >= indent(typical)+width(typical):
			return errorAt(row.number, blankInBorder) // The row is wide enough if its blanks count.
		default:
			return errorAt(row.number, "rows of unequal width: this one is %d wide, and line %d is %d", width(row), typical.number, width(typical))
		}
	}
	return nil
}

// typicalRow returns the first row of the commonest width, so that an error names
// the odd row even when that comes first.
func typicalRow(rows []line) line {
	counts := map[int]int{}
	for _, row := range rows {
		counts[width(row)]++
	}
	best := rows[0]
	for _, row := range rows {
		if counts[width(row)] > counts[width(best)] {
			best = row
		}
	}
	return best
}

// width returns how many cells a row has, without the blanks at its ends.
func width(row line) int { return utf8.RuneCountInString(row.trimmed()) }

// indent returns how many blanks come before a row.
func indent(row line) int {
	return utf8.RuneCountInString(strings.TrimRightFunc(row.text, paste.IsBlank)) - width(row)
}
