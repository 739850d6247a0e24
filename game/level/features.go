package level

import (
	"maps"
	"slices"
	"unicode"

	"snake/game"
)

// feature is a cell of a picture that is a further start, or a part of a warp. Its meaning depends on other cells,
// so features are gathered first and read together.
type feature struct {
	sign rune // sign is the character that is drawn there.
	at   game.Point
	line int // line is the number of the file's line, for errors.
}

// isStartOrWarp reports whether format 2 reads a character as a further start or as the end of a warp.
func isStartOrWarp(sign rune) bool {
	return '2' <= sign && sign < '1'+game.MaxSnakes || isWarpLetter(sign)
}

func isWarpLetter(sign rune) bool { return 'A' <= sign && sign <= 'Z' || 'a' <= sign && sign <= 'z' }

func groupBySign(features []feature) map[rune][]feature {
	bySign := map[rune][]feature{}
	for _, f := range features {
		bySign[f.sign] = append(bySign[f.sign], f)
	}
	return bySign
}

// readFeatures adds the further starts and the warps to a level that has its walls.
func (p *parser) readFeatures(features []feature) *lineError {
	if len(features) == 0 {
		return nil
	}
	bySign := groupBySign(features)
	corners := map[game.Point]feature{}
	for _, corner := range bySign[wideMark] {
		corners[corner.at] = corner
	}
	if err := p.addWarps(bySign, corners); err != nil {
		return err
	}
	if len(corners) > 0 {
		first := slices.MinFunc(slices.Collect(maps.Values(corners)), func(a, b feature) int { return a.line - b.line })
		p.warn(first.line, `"+" is read as floor: a wide warp has one left of, one above and one diagonal to each of its capitals`)
	}
	return p.addStarts(bySign)
}

// addWarps adds the warp of each letter that is drawn. corners holds the cells that may make a warp wide.
func (p *parser) addWarps(bySign map[rune][]feature, corners map[game.Point]feature) *lineError {
	for letter := 'A'; letter <= 'Z'; letter++ {
		if err := p.addWarp(bySign[letter], bySign[unicode.ToLower(letter)], corners); err != nil {
			return err
		}
	}
	return nil
}

// addWarp adds the warp of one letter, and takes the corners that make it wide out of the map.
func (p *parser) addWarp(capitals, smalls []feature, corners map[game.Point]feature) *lineError {
	switch {
	case len(capitals) == 0 && len(smalls) == 0:
		return nil
	case len(capitals) == 0:
		return errorAt(smalls[0].line, "%q is the exit of a warp, but no %q leads to it", string(smalls[0].sign), string(unicode.ToUpper(smalls[0].sign)))
	case len(capitals)+len(smalls) > 2:
		all := slices.Concat(capitals, smalls)
		slices.SortStableFunc(all, func(a, b feature) int { return a.line - b.line })
		return errorAt(all[2].line, "warp %c has a third end: use its capital twice, with its small letter, or alone", capitals[0].sign)
	}
	warp := game.Warp{Letter: capitals[0].sign, Kind: game.RandomWarp, From: capitals[0].at, Wide: true}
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
func (p *parser) addStarts(bySign map[rune][]feature) *lineError {
	l := &p.level
	for i := range game.MaxSnakes - 1 {
		switch found := bySign['2'+rune(i)]; { // Starts[0] is the start that is drawn as "2".
		case len(found) == 0:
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

// longestRun returns the direction in which the most floor lies ahead of a cell.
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
