package level

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"snake/game"
)

// knownKeys are the keys that set something. All others are ignored.
var knownKeys = []string{"name", "author", "goal", "speed", "edges", "direction"}

// keyOf returns the first word of a line, in lower case, and what follows it.
// A comment has no first word.
func keyOf(l line) (key, rest string) {
	text := l.trimmed()
	rest = strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsSpace(r) && !strings.ContainsRune("=:;#", r) })
	return strings.ToLower(text[:len(text)-len(rest)]), strings.TrimSpace(rest)
}

func hasKnownKey(l line) bool {
	key, _ := keyOf(l)
	return slices.Contains(knownKeys, key)
}

func readHeader(l *game.Level, header []line) *lineError {
	for _, line := range header {
		if !hasKnownKey(line) {
			continue
		}
		key, rest := keyOf(line)
		value, assigned := strings.CutPrefix(rest, "=")
		if !assigned && !strings.Contains(rest, "=") { // A later "=" means a longer key, such as "speed limit".
			return errorAt(line.number, `no "=" after %s: write %s = value`, key, key)
		}
		if value = cleanName(value); assigned && value != "" {
			if err := set(l, key, value); err != nil {
				return errorAt(line.number, "%v", err)
			}
		}
	}
	return nil
}

func set(l *game.Level, key, value string) (err error) {
	switch key {
	case "name":
		l.Name = value
	case "author":
		l.Author = value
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

func wholeNumber(key, value string, most int) (int, error) {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 || n > most {
		return 0, fmt.Errorf("bad %s %q: use a whole number from 1 to %d", key, value, most)
	}
	return n, nil
}
