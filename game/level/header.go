package level

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"snake/game"
	"snake/game/internal/paste"
)

// knownKeys are the keys of format 1. A line that begins with one of them must have a value.
var knownKeys = []string{"name", "author", "goal", "speed", "edges", "direction"}

// lessonKey is a valid key, but is left out of knownKeys on purpose. A line that begins with this word and
// has no "=" is then a comment, and not an error.
const lessonKey = "lesson"

// keyOf returns the first word of a line, in lower case, and what follows it.
// A comment has no first word.
func keyOf(l line) (key, rest string) {
	text := strings.TrimLeftFunc(l.text, paste.IsBlank)
	rest = strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsSpace(r) && !strings.ContainsRune("=＝:;#", r) })
	key = paste.Fold(text[:len(text)-len(rest)])
	rest = strings.TrimLeftFunc(rest, paste.IsBlank)
	if value, found := strings.CutPrefix(rest, "＝"); found {
		rest = "=" + value
	}
	return key, rest
}

func hasKnownKey(l line) bool {
	key, _ := keyOf(l)
	return slices.Contains(knownKeys, key)
}

// readHeader applies the lines around the picture to the level.
func (p *parser) readHeader(header []line) *lineError {
	for _, l := range header {
		if err := p.readHeaderLine(l); err != nil {
			return errorAt(l.number, "%v", err)
		}
	}
	return nil
}

func (p *parser) readHeaderLine(l line) error {
	key, rest := keyOf(l)
	value, assigned := strings.CutPrefix(rest, "=")
	known := slices.Contains(knownKeys, key)
	isList := p.usesFormat2() && (key == twistsKey || key == "direction")
	switch {
	case assigned && isList:
		return p.setList(key, value)
	case assigned && key == twistsKey:
		p.warn(l.number, `"twists" is ignored without "format = 2"`)
	case assigned && key == formatKey: // readFormat has read it.
	case assigned && (known || key == lessonKey):
		return setField(&p.level, key, value)
	case (known || isList) && !strings.ContainsAny(rest, "=＝"): // A later "=" means a longer key, such as "speed limit".
		return fmt.Errorf(`no "=" after %s: write %s = value`, key, key)
	default:
		p.checkIgnored(l)
	}
	return nil
}

// setField applies one key of the header. A value of only invisible characters is ignored.
func setField(l *game.Level, key, value string) (err error) {
	name := cleanName(paste.DropZeroWidthSpaces(value))
	if paste.IsInvisible(name) {
		return nil
	}
	value = strings.TrimSpace(paste.Narrow(name))
	switch key {
	case "name":
		l.Name = name
	case "author":
		l.Author = name
	case lessonKey:
		l.Lesson = name
	case "goal":
		l.Goal, err = wholeNumber(key, value, game.MaxSide*game.MaxSide)
	case "speed":
		l.Speed, err = wholeNumber(key, value, game.MaxSpeed)
	case "edges":
		err = l.Edges.UnmarshalText([]byte(value))
	case "direction":
		err = l.Direction.UnmarshalText([]byte(value))
	}
	return err
}

// wholeNumber reads the value of a key that takes a number from 1 to most.
func wholeNumber(key, value string, most int) (int, error) {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 || n > most {
		return 0, fmt.Errorf("bad %s %q: use a whole number from 1 to %d", key, value, most)
	}
	return n, nil
}
