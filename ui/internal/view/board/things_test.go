package board

import (
	"fmt"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"snake/game"
	"snake/ui/internal/kit/theme"
)

func allThings() []Thing {
	things := []Thing{{Kind: Shield, shields: sideOf(game.Up)}, {Kind: Portal, number: 1}, {Kind: Portal, number: 2}}
	for kind := range Confetti {
		if kind != Shield && kind != Power {
			things = append(things, Thing{Kind: kind})
		}
	}
	for effect := range powerGlyphs {
		things = append(things, Thing{Kind: Power, effect: effect})
	}
	return things
}

func TestEachPairOfThingsDiffersInEveryFormGlyphSetAndTheme(t *testing.T) {
	for _, colors := range theme.Themes {
		for _, glyphs := range theme.GlyphSets {
			for _, profile := range []termenv.Profile{termenv.ANSI256, termenv.ANSI} {
				look := theme.New(theme.Choice{Theme: colors, Glyphs: glyphs}, profile)
				forms := SmallForms(look, true)
				for columns := 3; columns <= 8; columns++ {
					if form, ok := LargestForm(look, game.Size{Width: 1, Height: 1}, columns+2, 99); ok {
						forms = append(forms, form)
					}
				}
				for _, form := range forms {
					mustAllDiffer(t, fmt.Sprint(colors, glyphs, profile, form), look, form)
				}
			}
		}
	}
}

func mustAllDiffer(t *testing.T, name string, look *theme.Look, form Form) {
	seen := map[string]Thing{}
	for _, thing := range allThings() {
		icon := drawPieces(look, form, piece{floor: theme.Floor, thing: thing})
		if other, twice := seen[icon.String()]; twice {
			t.Errorf("%s: %+v looks like %+v", name, thing, other)
		}
		seen[icon.String()] = thing
		if ansi.StringWidth(icon.Lines[0]) != icon.Width {
			t.Errorf("%s: %q does not fill its cell", name, icon.Lines[0])
		}
	}
}

func TestSmallSpritesOfWhatHelpsAndWhatKillsShareFewPixels(t *testing.T) {
	look := theme.New(theme.Choice{}, termenv.ANSI256)
	for _, pair := range [][2]Kind{{Key, Lock}, {Mine, Ball}, {Crate, Mark}, {Food, Portal}, {Food, Poison}} {
		for side := 3; side <= 5; side++ {
			a, b, same := paintTile(look, piece{thing: Thing{Kind: pair[0]}}, side), paintTile(look, piece{thing: Thing{Kind: pair[1]}}, side), 0
			for i, c := range a.pixels {
				if c != 0 && c == b.pixels[i] {
					same++
				}
			}
			if 2*same > side*side {
				t.Errorf("at %d pixels, the kinds %v share %d", side, pair, same)
			}
		}
	}
}
