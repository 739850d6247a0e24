package layout

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// A mark is an escape sequence that no terminal gets to see. It has no width
// and travels with its text through any layout, so a screen needs no geometry
// of its own to be clicked on or scrolled.
const (
	markPrefix = "\x1b[="
	zoneEnd    = markPrefix + "z"
	focusMark  = markPrefix + ";z"
)

var (
	markPattern = regexp.MustCompile(`\x1b\[=[0-9;]*z`)
	zonePattern = regexp.MustCompile(`\x1b\[=([0-9]+)z(.*?)\x1b\[=z`)
)

// Zone makes a piece of one line answer to clicks.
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
	Zone          int
	Column, Width int // They say where in the zone the click was, and how wide the zone is.
}

// HitAt finds the zone at a place in the window.
func (c Canvas) HitAt(x, y int) (Hit, bool) {
	if y < 0 || y >= len(c.rows) {
		return Hit{}, false
	}
	line := c.rows[y].String()
	for _, at := range zonePattern.FindAllStringSubmatchIndex(line, -1) {
		id, err := strconv.Atoi(line[at[2]:at[3]])
		hit := Hit{Zone: id, Column: x - ansi.StringWidth(line[:at[0]]), Width: ansi.StringWidth(line[at[4]:at[5]])}
		if err == nil && hit.Column >= 0 && hit.Column < hit.Width {
			return hit, true
		}
	}
	return Hit{}, false
}

func unmark(s string) string {
	if !strings.Contains(s, markPrefix[2:]) || !strings.Contains(s, markPrefix) { // The first search is the fast one, as styled text is full of escapes.
		return s
	}
	return markPattern.ReplaceAllLiteralString(s, "")
}
