package layout

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// A mark is a private escape sequence that is removed before the terminal sees it. Marks have no width and travel
// with their text through any layout. So a screen can mark what is clickable, and which line has the cursor, without
// working out where those end up in the window.
const (
	markPrefix = "\x1b[="
	zoneEnd    = markPrefix + "z"
	focusMark  = markPrefix + ";z"
)

var (
	markPattern = regexp.MustCompile(`\x1b\[=[0-9;]*z`)
	zonePattern = regexp.MustCompile(`\x1b\[=([0-9]+)z(.*?)\x1b\[=z`)
)

// Zone marks s as clickable. A click on it is reported as a [Hit] with the id. s must lie on one line.
func Zone(id int, s string) string { return fmt.Sprint(markPrefix, id, "z", s, zoneEnd) }

// Focus marks the line that must stay in sight in a window that is too low.
func Focus(s string) string { return focusMark + s }

// FocusLine returns the line that Focus has marked, or -1.
func (b Block) FocusLine() int {
	return slices.IndexFunc(b.Lines, func(line string) bool { return strings.Contains(line, focusMark) })
}

// Unmarked returns the block without its zones and its focus.
func (b Block) Unmarked() Block {
	return Block{Lines: strings.Split(unmark(b.String()), "\n"), Width: b.Width}
}

// Hit is a click on a zone.
type Hit struct {
	// Zone is the id that was given to [Zone].
	Zone int
	// Column is where in the zone the click was, and Width is how wide the zone is.
	Column, Width int
}

// HitAt returns the zone at a column and row of the window, and reports whether there is one.
func (c Canvas) HitAt(x, y int) (Hit, bool) {
	if y < 0 || y >= len(c.rows) {
		return Hit{}, false
	}
	line := c.rows[y].String()
	for _, at := range zonePattern.FindAllStringSubmatchIndex(line, -1) {
		// at holds pairs of offsets: those of the whole zone, of its id, and of its text.
		id, err := strconv.Atoi(line[at[2]:at[3]])
		hit := Hit{Zone: id, Column: x - ansi.StringWidth(line[:at[0]]), Width: ansi.StringWidth(line[at[4]:at[5]])}
		if err == nil && hit.Column >= 0 && hit.Column < hit.Width {
			return hit, true
		}
	}
	return Hit{}, false
}

// unmark removes all marks.
func unmark(s string) string {
	// Styled text is full of escapes, so a search for the last character of the prefix rules a line out sooner.
	if !strings.Contains(s, markPrefix[2:]) || !strings.Contains(s, markPrefix) {
		return s
	}
	return markPattern.ReplaceAllLiteralString(s, "")
}
