package level

import (
	"slices"
	"strings"

	"snake/game"
)

// nibblesStarts are the marks of GNOME Nibbles for a start, in the order of the directions.
var nibblesStarts = []rune("▲▶▼◀")

func isBoxDrawing(r rune) bool { return '─' <= r && r <= '╿' }

// isNibbles reports whether a file looks like a level of GNOME Nibbles, another snake game: it has that
// game's start arrows and its walls or floor, and none of this game's marks.
func isNibbles(lines []line) bool {
	has := func(marks string) bool {
		return slices.ContainsFunc(lines, func(l line) bool { return strings.ContainsAny(l.text, marks) })
	}
	isWalled := func(l line) bool {
		return strings.ContainsFunc(l.text, isBoxDrawing) || strings.Contains(l.text, "...")
	}
	if !has(string(nibblesStarts)) || has("@＠#") {
		return false
	}
	return slices.ContainsFunc(lines, isWalled) && !slices.ContainsFunc(lines, isMarker(startMarker))
}

// readNibbles reads a file of GNOME Nibbles, whose picture has no outer ring: every character is a cell.
func (p *parser) readNibbles(rows []line) *lineError {
	rows = restoreRows(rows)
	if err := checkSize(rows, 0); err != nil {
		return err
	}
	if err := checkRectangle(rows); err != nil {
		return err
	}
	l := &p.level
	l.Size, l.Edges = game.Size{Width: width(rows[0]), Height: len(rows)}, game.Wrap
	var starts []game.Placement
	var letters []feature
	floor := map[game.Point]feature{}
	for y, row := range rows {
		for x, mark := range []rune(row.trimmed()) {
			at := game.Point{X: x, Y: y}
			switch heading := slices.Index(nibblesStarts, mark); {
			case heading >= 0 && len(starts) == game.MaxSnakes:
				return errorAt(row.number, "a seventh start: a level has %d at most", game.MaxSnakes)
			case heading >= 0:
				starts = append(starts, game.Placement{At: at, Heading: game.Up + game.Direction(heading)})
			case isBoxDrawing(mark):
				l.Walls = append(l.Walls, at)
			case isWarpLetter(mark):
				letters = append(letters, feature{mark, at, row.number})
			default:
				floor[at] = feature{} // A warp takes the floor beside its capital, whether or not that is drawn as "+".
			}
		}
	}
	l.Head, l.Direction = starts[0].At, starts[0].Heading
	l.Starts = append(l.Starts, starts[1:]...)
	return p.addWarps(groupByMark(letters), floor)
}
