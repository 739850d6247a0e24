package theme

import (
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
)

// Unicode leaves the width of □ ● ★ █ ─ to the terminal. Where the player says
// that they are wide, Lip Gloss may still measure them as narrow. So a screen
// is laid out with stand-ins from an unassigned range that is wide by
// definition, and Finish swaps the real characters back in.
const (
	firstStandIn = 0x3c000
	standIns     = 0x3000 // The range covers every character that a glyph set uses.
)

// Widen returns a character's stand-in, and reports whether the terminal draws that character two columns wide.
func (l *Look) Widen(r rune) (standIn rune, wide bool) {
	return firstStandIn + r, l.Choice.WideSymbols && r > unicode.MaxASCII && runewidth.IsAmbiguousWidth(r)
}

// Finish replaces the stand-ins of Widen with the real characters. It is the last step of drawing a screen.
func (l *Look) Finish(screen string) string {
	if !l.Choice.WideSymbols {
		return screen
	}
	return strings.Map(func(r rune) rune {
		if r >= firstStandIn && r < firstStandIn+standIns {
			return r - firstStandIn
		}
		return r
	}, screen)
}
