package board

import (
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/golden"
	"github.com/muesli/termenv"

	"snake/game"
	"snake/ui/internal/theme"
)

func played(t *testing.T, size game.Size, turns ...game.Direction) *game.Game {
	config := game.DefaultConfig()
	config.Levels = []game.Level{{Size: size, Head: game.Point{X: 4, Y: 3}, Direction: game.Right, Walls: []game.Point{{X: 1, Y: 1}}}}
	g, err := game.New(config)
	if err != nil {
		t.Fatal(err)
	}
	for _, turn := range turns {
		g.Step(turn)
	}
	return g
}

// The golden file keeps its colours: cat it to see every form and glyph set.
func TestDraw(t *testing.T) {
	picture := Of(played(t, game.Size{Width: 8, Height: 5}, game.Up, game.Up, game.Left))
	var all strings.Builder
	for _, profile := range []termenv.Profile{termenv.ANSI256, termenv.Ascii} {
		for _, glyphs := range theme.GlyphSets {
			look := theme.New(theme.Choice{Glyphs: glyphs}, profile)
			for _, form := range []theme.Form{theme.Large, theme.Wide, theme.Half, theme.Narrow} {
				if look.Supports(form) {
					fmt.Fprintln(&all, picture.Draw(look, form, Caption{Title: glyphs.String()}))
				}
			}
		}
	}
	golden.RequireEqual(t, []byte(all.String()))
}

func TestACrashIsMarkedWhereItHit(t *testing.T) {
	u, r, d, l := game.Up, game.Right, game.Down, game.Left
	look := theme.New(theme.Choice{Glyphs: theme.ASCII}, termenv.ANSI256)
	for _, turns := range [][]game.Direction{{u, u, u, u}, {d, d}, {r, r, r, r}, {u, l, l, l, l, l}, {u, l, d}, {u, u, l, l, l}} {
		g := played(t, game.Size{Width: 8, Height: 5}, turns...)
		at, _ := g.Snakes()[0].Crash()
		for form, x := range map[theme.Form]int{theme.Wide: max(0, 2*at.X+1), theme.Narrow: at.X + 1} {
			frame := Of(g).Draw(look, form, Caption{})
			if line := ansi.Strip(frame.Lines[at.Y+1]); strings.Index(line, "X") != x || len(line) != frame.Width {
				t.Errorf("no mark for %v:\n%s", at, frame)
			}
		}
	}
}

func TestThumbnailFits(t *testing.T) {
	for _, profile := range []termenv.Profile{termenv.ANSI256, termenv.Ascii} {
		for _, size := range []game.Size{{Width: 8, Height: 6}, {Width: 77, Height: 21}, {Width: 9, Height: 200}, {Width: 200, Height: 200}} {
			frame := Of(played(t, size)).Thumbnail(theme.New(theme.Choice{}, profile), 38, 17)
			if frame.Width > 38 || frame.Height() > 17 || frame.Width < 19 && frame.Height() < 8 {
				t.Errorf("%v became %dx%d", size, frame.Width, frame.Height())
			}
		}
	}
}
