package paint

import (
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func TestSimpleCharactersAreMeasuredAsLipGlossDoes(t *testing.T) {
	for r := '─'; isSimple(r); r++ {
		for _, text := range []string{string(r) + " ", " " + string(r), string(r) + string(r), string(r) + "\ufe0f"} {
			wantGlyph, wantWidth := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
			if glyph, width, _ := firstGlyph(text, false); glyph != wantGlyph || width != wantWidth {
				t.Errorf("%q begins with %q of width %d, want %q of width %d", text, glyph, width, wantGlyph, wantWidth)
			}
		}
	}
}
