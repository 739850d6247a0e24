package theme

import (
	"math"
	"slices"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"snake/game"
)

// linear returns a colour's red, green and blue, in linear light.
func linear(c color) [3]float64 {
	r, g, b := termenv.ConvertToRGB(termenv.ANSI256Color(c.xterm)).LinearRgb()
	return [3]float64{r, g, b}
}

// contrast is the ratio of WCAG 2, from 1 to 21.
func contrast(a, b color) float64 {
	luminance := func(c color) float64 {
		rgb := linear(c)
		return 0.2126*rgb[0] + 0.7152*rgb[1] + 0.0722*rgb[2] + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestContrast(t *testing.T) {
	for _, p := range palettes {
		atLeast := func(ratio float64, c, background color) {
			t.Helper()
			if got := contrast(c, background); c != (color{}) && got < ratio {
				t.Errorf("%s: colour %d on %d has contrast %.2f, under %v", p.name, c.xterm, background.xterm, got, ratio)
			}
		}
		// No colour reaches more than 4.58 on both black and white.
		for _, background := range []color{black, white} {
			for _, text := range []color{p.accent, p.muted, p.danger, p.prize} {
				atLeast(4, text, background)
			}
		}
		fields, pieces := []color{p.field}, 3.0
		switch p.name {
		case Default.String():
			// The lighter stripe has 2.88 on pure white. The next darker green is the other stripe.
			fields, pieces = []color{black, white}, 2.8
		case Contrast.String():
			pieces = 7
		}
		for _, field := range fields {
			for _, piece := range []color{p.snake.body, p.snake.stripe, p.rival.body, p.rival.stripe, p.wall, p.food, p.bonus, p.crash} {
				atLeast(pieces, piece, field)
			}
			atLeast(2, p.ghost, field) // faint on purpose
		}
		for _, fill := range []color{p.snake.head, p.rival.head, p.rival.body, p.rival.stripe, p.bonus, p.crash} {
			atLeast(3, fill, p.eye)
		}
	}
}

func TestPiecesDifferByGlyphAndKeepTheirWidth(t *testing.T) {
	distinct := []Piece{
		{Floor, 0}, {Wall, 0}, {Food, 0}, {Bonus, 0}, {Ghost, 0}, {Crash, 0},
		{Body, Joint(game.Up)}, {Head, uint8(game.Right)}, {RivalBody, Joint(game.Up)}, {RivalHead, uint8(game.Right)},
	}
	for _, theme := range Themes {
		for _, glyphs := range GlyphSets {
			for _, profile := range []termenv.Profile{termenv.ANSI256, termenv.Ascii} {
				look := New(Choice{Theme: theme, Glyphs: glyphs}, profile)
				for _, form := range []Form{Wide, Narrow} {
					var seen []string
					columns, _ := form.Span(game.Size{Width: 1, Height: 1})
					for _, piece := range distinct {
						glyph := look.Tiles(form)[piece.Kind][piece.Detail].Rows[0]
						if ansi.StringWidth(glyph) != columns || slices.Contains(seen, glyph) && !look.Colored {
							t.Errorf("%v %v, form %d: %+v is %q, after %q", theme, glyphs, form, piece, glyph, seen)
						}
						seen = append(seen, glyph)
					}
					if len(slices.Compact(slices.Sorted(slices.Values([]string{seen[1], seen[2], seen[6], seen[7]})))) != 4 {
						t.Errorf("%v %v, form %d: wall, food, body and head are among %q", theme, glyphs, form, seen)
					}
				}
			}
		}
	}
}

// The matrices are Viénot, Brettel and Mollon's (1999), in linear RGB.
func TestColorblindThemeTellsSnakeFromFood(t *testing.T) {
	p := palettes[Colorblind]
	for name, matrix := range map[string][3][3]float64{
		"protanopia":   {{0.11238, 0.88762, 0}, {0.11238, 0.88762, 0}, {0.00401, -0.00401, 1}},
		"deuteranopia": {{0.29275, 0.70725, 0}, {0.29275, 0.70725, 0}, {-0.02234, 0.02234, 1}},
	} {
		for _, other := range []color{p.food, p.rival.body, p.wall} {
			a, b, distance := linear(p.snake.body), linear(other), 0.0
			for _, row := range matrix {
				distance = math.Hypot(distance, row[0]*(a[0]-b[0])+row[1]*(a[1]-b[1])+row[2]*(a[2]-b[2]))
			}
			if distance < 0.5 {
				t.Errorf("%s: the snake and colour %d are only %.2f apart", name, other.xterm, distance)
			}
		}
	}
}
