package level

import (
	"maps"
	"slices"
	"unicode"

	"snake/game"
)

// feature is a cell of a picture that is the start of a second or later snake, or a part of a warp (a
// teleporter, which is drawn as letters). Its meaning depends on other cells, so features are gathered
// first and read together.
type feature struct {
	mark rune // mark is the cell's character, in its ASCII form.
	at   game.Point
	line int // line is the number of the file's line, for errors.
}

// isStartOrWarp reports whether format 2 reads a character as a further start or as the end of a warp.
func isStartOrWarp(mark rune) bool {
	return '2' <= mark && mark < '1'+game.MaxSnakes || isWarpLetter(mark)
}

func isWarpLetter(mark rune) bool { return 'A' <= mark && mark <= 'Z' || 'a' <= mark && mark <= 'z' }

func groupByMark(features []feature) map[rune][]feature {
	byMark := map[rune][]feature{}
	for _, f := range features {
		byMark[f.mark] = append(byMark[f.mark], f)
	}
	return byMark
}

// readFeatures adds the further starts and the warps to a level that has its walls.
func (p *parser) readFeatures(features []feature) *lineError {
	if len(features) == 0 {
		return nil
	}
	byMark := groupByMark(features)
	corners := map[game.Point]feature{}
	for _, corner := range byMark[wideWarpMark] {
		corners[corner.at] = corner
	}
	if err := p.addWarps(byMark, corners); err != nil {
		return err
	}
	if len(corners) > 0 {
		first := slices.MinFunc(slices.Collect(maps.Values(corners)), func(a, b feature) int { return a.line - b.line })
		p.warn(first.line, `"+" is read as floor: a wide warp has one left of, one above and one diagonal to each of its capitals`)
	}
	return p.addStarts(byMark)
}

// addWarps adds the warp of each letter that is drawn. corners holds the cells that may make a warp wide.
func (p *parser) addWarps(byMark map[rune][]feature, corners map[game.Point]feature) *lineError {
	for letter := 'A'; letter <= 'Z'; letter++ {
		if err := p.addWarp(byMark[letter], byMark[unicode.ToLower(letter)], corners); err != nil {
			return err
		}
	}
	return nil
}

// addWarp adds the warp of one letter. Two capitals make a two-way warp, a capital and a small letter a
// one-way warp, and a capital alone a random one. If the warp is wide, addWarp deletes its cells from
// corners.
func (p *parser) addWarp(capitals, smalls []feature, corners map[game.Point]feature) *lineError {
	switch {
	case len(capitals) == 0 && len(smalls) == 0:
		return nil
	case len(capitals) == 0:
		return errorAt(smalls[0].line, "%q is the exit of a warp, but no %q leads to it", string(smalls[0].mark), string(unicode.ToUpper(smalls[0].mark)))
	case len(capitals)+len(smalls) > 2:
		all := slices.Concat(capitals, smalls)
		slices.SortStableFunc(all, func(a, b feature) int { return a.line - b.line })
		return errorAt(all[2].line, "warp %c has a third end: use its capital twice, with its small letter, or alone", capitals[0].mark)
	}
	// Wide is set for now so that Entrances lists the cells that a wide warp would cover.
	warp := game.Warp{Letter: capitals[0].mark, Kind: game.RandomWarp, From: capitals[0].at, Wide: true}
	if len(capitals) == 2 {
		warp.Kind, warp.To = game.TwoWayWarp, capitals[1].at
	} else if len(smalls) == 1 {
		warp.Kind, warp.To = game.OneWayWarp, smalls[0].at
	}
	// The warp is wide only if each of its capitals has all three corners.
	var used []game.Point
	for _, at := range warp.Entrances() {
		if _, found := corners[at]; found && !slices.Contains(used, at) {
			used = append(used, at)
		}
	}
	warp.Wide = len(used) == 3*len(capitals)
	if warp.Wide {
		for _, at := range used {
			delete(corners, at)
		}
	}
	p.level.Warps = append(p.level.Warps, warp)
	return nil
}

// addStarts adds the starts that are drawn as digits. Each faces as the header says, or else its longest stretch
// of floor.
func (p *parser) addStarts(byMark map[rune][]feature) *lineError {
	l := &p.level
	for i := range game.MaxSnakes - 1 {
		switch found := byMark['2'+rune(i)]; { // Starts[0] is the start that is drawn as "2".
		case len(found) == 0: // The picture has no start with this number.
		case len(found) > 1:
			return errorAt(found[1].line, `several "%d", the first on line %d: mark each start once`, i+2, found[0].line)
		case len(l.Starts) < i:
			return errorAt(found[0].line, `"%d" without "%d": number the starts in order`, i+2, len(l.Starts)+2)
		case i < len(p.headings):
			l.Starts = append(l.Starts, game.Placement{At: found[0].at, Heading: p.headings[i]})
		default:
			l.Starts = append(l.Starts, game.Placement{At: found[0].at, Heading: longestRun(*l, found[0].at)})
		}
	}
	return nil
}

// neighbourOffsets lead from a cell to its neighbours, in the order of the directions.
var neighbourOffsets = [...]game.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}

// longestRun returns the direction in which the most floor is ahead of a cell.
func longestRun(l game.Level, from game.Point) (best game.Direction) {
	picture := l.Picture()
	isFloor := func(p game.Point) bool { return l.Size.Contains(p) && picture[p.Y*l.Size.Width+p.X] != wallMark }
	longest := -1
	for i, by := range neighbourOffsets {
		run := 0
		for p := from; isFloor(p); p = (game.Point{X: p.X + by.X, Y: p.Y + by.Y}) {
			run++
		}
		if run > longest {
			best, longest = game.Up+game.Direction(i), run
		}
	}
	return best
}
