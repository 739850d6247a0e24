package level

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/game"
)

// The characters of a picture. Any other is floor too.
const (
	wallMark  = '#'
	headMark  = '@'
	floorMark = '.'
)

// ring is what the outer ring adds to a board's width and to its height.
const ring = 2

const blankInRing = "a blank in the outer ring: the border must be whole, so draw a wall with gaps just inside it"

func readPicture(l *game.Level, rows []line) *fault {
	if bad := checkShape(rows); bad != nil {
		return bad
	}
	l.Size = game.Size{Width: width(rows[0]) - ring, Height: len(rows) - ring}
	headLine := 0
	for y, row := range rows {
		for x, mark := range []rune(row.trimmed()) {
			p := game.Point{X: x - 1, Y: y - 1}
			switch inside := l.Size.Contains(p); {
			case !inside && unicode.IsSpace(mark):
				return faultAt(row.number, blankInRing)
			case !inside && mark == headMark:
				return faultAt(row.number, `"@" is in the outer ring, which is the border: move it inside`)
			case mark == headMark && headLine > 0:
				return faultAt(row.number, `several "@", the first on line %d: mark one head`, headLine)
			case mark == headMark:
				l.Head, headLine = p, row.number
			case inside && mark == wallMark:
				l.Walls = append(l.Walls, p)
			}
		}
	}
	if headLine == 0 {
		return faultAt(rows[0].number, `no "@" in the picture: mark where the head starts`)
	}
	return nil
}

// checkShape makes sure that the rows form a rectangle that is not too large.
func checkShape(rows []line) *fault {
	for y, row := range rows {
		if strings.Contains(row.trimmed(), "\t") {
			return faultAt(row.number, "a tab inside the picture: use spaces")
		}
		if max(width(row), y+1) > game.MaxSide+ring {
			return faultAt(row.number, "the board is over %[1]dx%[1]d: a picture is at most %[2]dx%[2]d", game.MaxSide, game.MaxSide+ring)
		}
	}
	model := typical(rows)
	for _, row := range rows {
		switch {
		case width(row) == width(model):
		case width(row) < width(model) && utf8.RuneCountInString(row.text) >= indent(model)+width(model):
			return faultAt(row.number, blankInRing) // with its blanks, the row would be wide enough
		default:
			return faultAt(row.number, "rows of unequal width: this one is %d wide, and line %d is %d", width(row), model.number, width(model))
		}
	}
	return nil
}

// typical returns the first row of the commonest width, so that an error names
// the odd row even when that comes first.
func typical(rows []line) line {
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
