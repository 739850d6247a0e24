package level

import (
	"fmt"
	"strings"
	"unicode"

	"snake/game"
	"snake/game/internal/paste"
)

// These belong to format 2, which adds twists, warps and further starts to format 1.
const (
	formatKey    = "format"
	twistsKey    = "twists"
	newestFormat = 2

	// wideWarpMark widens the entrance of a warp (a teleporter, drawn as a capital) to 2x2 cells. It fills the
	// three cells to the left of and above the capital:
	//
	//	++
	//	+A
	wideWarpMark = '+'
)

// usesFormat2 reports whether the header has asked for format 2, so that twists, warps and further starts are read.
func (p *parser) usesFormat2() bool { return p.format > 1 }

// readFormat finds the file's format. Format 1 has no such key, so a value that is not a number only gets a warning.
func (p *parser) readFormat(header []line) *lineError {
	p.format = 1
	for _, l := range header {
		key, rest := keyOf(l)
		value, assigned := strings.CutPrefix(rest, "=")
		if key != formatKey || !assigned {
			continue
		}
		value = paste.Fold(paste.DropZeroWidth(value))
		switch number := strings.TrimLeft(value, "0"); {
		case number == "" || strings.Trim(number, "0123456789") != "":
			p.warn(l.number, "%q is ignored: the formats are 1 and 2", cleanName(l.trimmed()))
		case number == "1" || number == "2":
			p.format = int(number[0] - '0')
		default:
			return errorAt(l.number, "format %s comes from a newer Snake: this one reads up to format %d", cleanName(number), newestFormat)
		}
	}
	return nil
}

// setList applies a line of the header whose value is a list: the twists, or the direction of each start.
func (p *parser) setList(key, value string) error {
	isSeparator := func(r rune) bool { return r == ',' || r == '、' || unicode.IsSpace(r) }
	var words []string
	for word := range strings.FieldsFuncSeq(paste.Narrow(paste.DropZeroWidth(value)), isSeparator) {
		words = append(words, cleanName(word))
	}
	if key == twistsKey {
		return p.level.Twists.UnmarshalText([]byte(strings.Join(words, ",")))
	}
	if len(words) > game.MaxSnakes {
		return fmt.Errorf("%d directions: give one for each start, and %d at most", len(words), game.MaxSnakes)
	}
	headings := make([]game.Direction, len(words))
	for i, word := range words {
		if err := headings[i].UnmarshalText([]byte(word)); err != nil {
			return err
		}
	}
	if len(headings) > 0 {
		p.level.Direction, p.headings = headings[0], headings[1:]
	}
	return nil
}
