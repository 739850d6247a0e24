package level

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/game"
)

// These are the characters of a picture. Any other character is also floor.
const (
	wallMark  = '#'
	headMark  = '@'
	floorMark = '.'
)

// borderCells is what the outer ring adds to a board's width and to its height.
const borderCells = 2

const blankInBorder = "a blank in the outer ring: the border must be whole, so draw a wall with gaps just inside it"

func readPicture(l *game.Level, rows []line) *lineError {
	if err := checkShape(rows); err != nil {
		return err
	}
	l.Size = game.Size{Width: width(rows[0]) - borderCells, Height: len(rows) - borderCells}
	headLine := 0
	for y, row := range rows {
		for x, mark := range []rune(row.trimmed()) {
			p := game.Point{X: x - 1, Y: y - 1}
			switch inside := l.Size.Contains(p); {
			case !inside && unicode.IsSpace(mark):
				return errorAt(row.number, blankInBorder)
			case !inside && mark == headMark:
				return errorAt(row.number, `"@" is in the outer borderCells, which is the border: move it inside`)
			case mark == headMark && headLine > 0:
				return errorAt(row.number, `several "@", the first on line %d: mark one head`, headLine)
			case mark == headMark:
				l.Head, headLine = p, row.number
			case inside && mark == wallMark:
				l.Walls = append(l.Walls, p)
			}
		}
	}
	if headLine == 0 {
		return errorAt(rows[0].number, `no "@" in the picture: mark where the head starts`)
	}
	return nil
}

// checkShape makes sure that the rows form a rectangle that is not too large.
func checkShape(rows []line) *lineError {
	for y, row := range rows {
		if strings.Contains(row.trimmed(), "\t") {
			return errorAt(row.number, "a tab inside the picture: use spaces")
		}
		if max(width(row), y+1) > game.MaxSide+borderCells {
			return errorAt(row.number, "the board is over %[1]dx%[1]d: a picture is at most %[2]dx%[2]d", game.MaxSide, game.MaxSide+borderCells)
		}
	}
	typical := typicalRow(rows)
	for _, row := range rows {
		switch {
		case width(row) == width(typical):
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

func width(row line) int { return utf8.RuneCountInString(row.trimmed()) }

func indent(row line) int {
	return utf8.RuneCountInString(strings.TrimRightFunc(row.text, unicode.IsSpace)) - width(row)
}
