package replay

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"snake/game"
	"snake/game/internal/paste"
)

// The patterns match what formatSetup writes, once it is folded (in lower case and without spaces or line
// ends). They are needed only for a setup section that pasting has changed, so that it fails its checksum.
var (
	settingsPattern = regexp.MustCompile(`^mode([a-z]+)board(\d+x\d+)edges([a-z]+)speed(\d+)food(\d+)start([a-z]+)seed(\d+)(dealt|chosen)`)
	optionPattern   = regexp.MustCompile(`^(` + playersKey + `|` + roundsKey + `|` + rulesKey + `|` + twistKey + `)(\d|battlesnake|royale|constrictor|` +
		strings.ReplaceAll(game.TwistsOf(game.AllTwists()...).String(), ",", "|") + `)`)
	headerPattern = regexp.MustCompile(`^level(?:format=(?P<format>2))?(?P<name>name=.*?)?(?P<author>author=.*?)?` +
		`(?:goal=(?P<goal>\d+))?(?:speed=(?P<speed>\d+))?(?:edges=(?P<edges>[a-z]+))?(?:direction=(?P<direction>[a-z,]+))?` +
		`(?:twists=(?P<twists>[a-z,]+))?start(?P<picture>###)`)
)

// settingsTemplate writes the matches of settingsPattern as lines again.
const settingsTemplate = "mode $1\nboard $2\nedges $3\nspeed $4\nfood $5\nstart $6\nseed $7 $8\n"

// setupReadings yields what a setup may have been before it was pasted. Only
// the checksum can tell which reading is right.
func setupReadings(pasted string) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		var plain []byte
		for line := range strings.Lines(pasted) {
			plain = append(append(plain, collapseSpaces(strings.TrimPrefix(line, "\uFEFF"))...), '\n')
		}
		if !yield(plain) {
			return
		}
		parts, ok := foldSetup(pasted).parse()
		if !ok {
			return
		}
		// A name may have had zero-width spaces or an ellipsis of its own, and may
		// have been wrapped at a space or within a word.
		unchanged := func(name string) string { return name }
		for _, spaces := range []func(string) string{paste.DropZeroWidth, paste.DropZeroWidthSpaces, unchanged} {
			for _, dots := range []func(string) string{unchanged, paste.UndoAutocorrect} {
				for _, lineEnd := range []string{" ", ""} {
					joinName := func(lines []string) string { return dots(spaces(strings.Join(lines, lineEnd))) }
					if !yield(joinParts(parts, joinName)) {
						return
					}
				}
			}
		}
	}
}

// setupPart is one piece of a restored setup. Usually text is finished text, and nameLines is nil. For a
// level's name or author, text is the key, and nameLines holds the pasted lines that the value was wrapped
// over.
type setupPart struct {
	text      string
	nameLines []string
}

// joinParts puts a setup together. joinName makes one line of a name that has been wrapped.
func joinParts(parts []setupPart, joinName func(lines []string) string) (setup []byte) {
	for _, part := range parts {
		if part.nameLines == nil {
			setup = append(setup, part.text...)
			continue
		}
		_, name, _ := strings.Cut(joinName(part.nameLines), "=")
		setup = fmt.Appendf(setup, "%s = %s\n", part.text, collapseSpaces(name))
	}
	return setup
}

// foldedSetup is a setup as one folded text, which still knows where its lines were.
type foldedSetup struct {
	text   string
	lines  []string
	starts []int // starts holds the offset of each line in the text, and then the text's length.
}

// foldSetup folds a pasted setup.
func foldSetup(pasted string) foldedSetup {
	f := foldedSetup{lines: strings.Split(strings.TrimSuffix(pasted, "\n"), "\n"), starts: []int{0}}
	var text strings.Builder
	for _, line := range f.lines {
		text.WriteString(paste.Fold(line))
		f.starts = append(f.starts, text.Len())
	}
	f.text = text.String()
	return f
}

// lineAt returns the first line that starts at or after an offset, and whether it starts right there.
func (f foldedSetup) lineAt(offset int) (index int, starts bool) {
	return slices.BinarySearch(f.starts, offset)
}

// parse restores the lines of the settings, the options and the levels from the folded text. It
// reports false if that is no setup.
func (f foldedSetup) parse() (parts []setupPart, ok bool) {
	settings := settingsPattern.FindStringSubmatchIndex(f.text)
	if settings == nil {
		return nil, false
	}
	parts = []setupPart{{text: string(settingsPattern.ExpandString(nil, settingsTemplate, f.text, settings))}}
	at := settings[1]
	for {
		option := optionPattern.FindStringSubmatch(f.text[at:])
		if option == nil {
			break
		}
		parts = append(parts, setupPart{text: option[1] + " " + option[2] + "\n"})
		at += len(option[0])
	}
	for at < len(f.text) {
		parts, at, ok = f.appendLevel(parts, at)
		if !ok {
			return nil, false
		}
	}
	return parts, true
}

// appendLevel restores the level at an offset, and returns the offset after it.
func (f foldedSetup) appendLevel(parts []setupPart, at int) (_ []setupPart, next int, ok bool) {
	match := headerPattern.FindStringSubmatchIndex(f.text[at:])
	if match == nil {
		return nil, 0, false
	}
	parts = append(parts, setupPart{text: levelLine})
	for i, key := range headerPattern.SubexpNames() {
		start, end := at+match[2*i], at+match[2*i+1]
		switch {
		case key == "" || start < at: // The group has no name, or did not match and so has the index -1.
		case key == "name" || key == "author":
			first, _ := f.lineAt(start)
			last, _ := f.lineAt(end)
			parts = append(parts, setupPart{key, f.lines[first:last]})
		case key == "picture":
			end = f.pictureEnd(start)
			next, ok = end+len("end"), end < len(f.text)
			parts = append(parts, setupPart{text: "start\n" + f.rows(start, end) + "end\n"})
		default:
			parts = append(parts, setupPart{text: key + " = " + strings.ReplaceAll(f.text[start:end], ",", ", ") + "\n"})
		}
	}
	return parts, next, ok
}

// pictureEnd returns the offset of the "end" after a picture, or the text's length.
// A row can spell that word in warps, but then no line starts with it.
func (f foldedSetup) pictureEnd(start int) int {
	first, _ := f.lineAt(start)
	for _, offset := range f.starts[first:] {
		if strings.HasPrefix(f.text[offset:], "end") {
			return offset
		}
	}
	return len(f.text)
}

// withCase returns a part of the text that is whole lines, with the capitals that those had.
func (f foldedSetup) withCase(start, end int) string {
	first, _ := f.lineAt(start)
	last, _ := f.lineAt(end)
	return paste.Squeeze(strings.Join(f.lines[first:last], ""))
}

// rows splits a picture at the least width that gives it a whole border, and
// at which every row ends where a line did.
func (f foldedSetup) rows(start, end int) string {
	const minWidth, maxWidth = 3, game.MaxSide + 2
	for width := minWidth; width <= min(maxWidth, end-start); width++ {
		fits := (end-start)%width == 0
		for row := start; fits && row < end; row += width {
			_, startsLine := f.lineAt(row)
			fits = startsLine && f.text[row] == '#' && f.text[row+width-1] == '#'
		}
		if fits {
			var rows strings.Builder
			for row := start; row < end; row += width {
				rows.WriteString(f.withCase(row, row+width) + "\n")
			}
			return rows.String()
		}
	}
	return ""
}

// collapseSpaces trims a line, and makes each run of white space in it one space.
func collapseSpaces(line string) string { return strings.Join(strings.Fields(line), " ") }

// squeezeSpaces is like collapseSpaces, but keeps one space at either end.
func squeezeSpaces(line string) string {
	padded := collapseSpaces("|" + line + "|")
	return padded[1 : len(padded)-1]
}
