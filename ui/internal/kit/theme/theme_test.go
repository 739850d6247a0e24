package theme

import (
	"fmt"
	"math"
	"testing"

	"github.com/muesli/termenv"
)

// linear returns a colour's red, green and blue, in linear light.
func linear(v colorValue, trueColor bool) (light [3]float64) {
	if !trueColor {
		v.rgb = 0
	}
	r, g, b := v.channels()
	light[0], light[1], light[2] = termenv.ConvertToRGB(termenv.RGBColor(fmt.Sprintf("#%02x%02x%02x", r, g, b))).LinearRgb()
	return light
}

// contrast is the ratio of WCAG 2, from 1 to 21.
func contrast(a, b [3]float64) float64 {
	luminance := func(rgb [3]float64) float64 { return 0.2126*rgb[0] + 0.7152*rgb[1] + 0.0722*rgb[2] + 0.05 }
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestContrast(t *testing.T) {
	for i := range palettes {
		if Theme(i) == Terminal {
			continue // Its colours are the player's.
		}
		p := &palettes[i]
		atLeast := func(ratio float64, c, background colorValue) {
			t.Helper()
			for _, trueColor := range []bool{false, true} {
				if got := contrast(linear(c, trueColor), linear(background, trueColor)); c != (colorValue{}) && got < ratio {
					t.Errorf("%s: colour %d on %d has contrast %.2f, under %v", p.name, c.xterm, background.xterm, got, ratio)
				}
			}
		}
		// No colour reaches more than 4.58 on both black and white.
		for _, background := range []colorValue{black, white} {
			for _, text := range []colorValue{p.accent, p.muted, p.danger, p.prize} {
				atLeast(4, text, background)
			}
		}
		least := 3.0
		if Theme(i) == Contrast {
			least = 7
		}
		pieces := []Color{Wall, Food, Gold, Crash, Metal, Wood, Poison, Stone, Power, Ball}
		for c := firstShade; c < colors; c++ {
			pieces = append(pieces, c)
		}
		for _, floor := range []Color{Floor, FloorAlt} {
			for _, c := range pieces {
				atLeast(least, p.valueOf(c), p.valueOf(floor))
				atLeast(3, p.valueOf(c), p.valueOf(Eye))
				if Theme(i) != Mono && p.valueOf(c).basic == p.valueOf(floor).basic {
					t.Errorf("%s: among 16 colours, colour %d is the floor's", p.name, c)
				}
			}
			atLeast(2, p.valueOf(Ghost), p.valueOf(floor)) // It is faint on purpose.
		}
	}
}

func TestNoColorKeepsBold(t *testing.T) {
	look := New(Choice{Theme: Neon}, termenv.Ascii)
	if got := look.Accent.Render("a") + look.Muted.Render("b") + look.Background(Floor); got != "\x1b[1ma\x1b[0mb" {
		t.Errorf("got %q", got)
	}
}

// The matrices are Viénot, Brettel and Mollon's (1999), in linear RGB.
func TestColorblindThemeTellsSnakeFromFood(t *testing.T) {
	p := &palettes[Colorblind]
	for name, matrix := range map[string][3][3]float64{
		"protanopia":   {{0.11238, 0.88762, 0}, {0.11238, 0.88762, 0}, {0.00401, -0.00401, 1}},
		"deuteranopia": {{0.29275, 0.70725, 0}, {0.29275, 0.70725, 0}, {-0.02234, 0.02234, 1}},
	} {
		for _, other := range []colorValue{p.valueOf(Food), p.valueOf(Skin(1).Body(0)), p.valueOf(Wall)} {
			a, b, distance := linear(p.valueOf(Skin(0).Body(11)), false), linear(other, false), 0.0
			for _, row := range matrix {
				distance = math.Hypot(distance, row[0]*(a[0]-b[0])+row[1]*(a[1]-b[1])+row[2]*(a[2]-b[2]))
			}
			if distance < 0.5 {
				t.Errorf("%s: the snake and colour %d are only %.2f apart", name, other.xterm, distance)
			}
		}
	}
}

func TestTheKeyholeStandsOutOnALock(t *testing.T) {
	for _, theme := range Themes {
		if theme == Mono || theme == Terminal {
			continue // Their colours are the terminal's.
		}
		p := &palettes[theme]
		for _, trueColor := range []bool{false, true} {
			if got := contrast(linear(p.valueOf(Keyhole), trueColor), linear(p.valueOf(Wall), trueColor)); got < 3 {
				t.Errorf("%s: the keyhole has contrast %.2f, under 3", theme, got)
			}
		}
	}
}

func TestInTheTerminalThemeEachSnakeHasItsOwnHuesAndNoneHasTheWalls(t *testing.T) {
	p := &palettes[Terminal]
	hue := func(c Color) int { return p.valueOf(c).basic % 8 }
	seen := map[[8]bool]Skin{}
	for skin := range Skin(Skins) {
		var hues [8]bool
		for serial := range 12 {
			hues[hue(skin.Body(serial))] = true
		}
		if hues[hue(Wall)] || hue(skin.Head()) == hue(Wall) {
			t.Errorf("skin %d has the hue of the walls", skin)
		}
		if other, taken := seen[hues]; taken {
			t.Errorf("skins %d and %d have the same hues", other, skin)
		}
		seen[hues] = skin
	}
}
