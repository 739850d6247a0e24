package theme

import (
	"cmp"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"
)

// Color names a colour of the board. Each theme gives it a value.
type Color uint8

// The colours of the board. Those of the snakes follow them; see [Skin].
const (
	Own Color = iota // Own is the terminal's own colour.
	Floor
	// FloorAlt is the second colour of the chequered floor.
	FloorAlt
	Fog
	// Hazard tints floor that is about to become deadly.
	Hazard
	Wall
	WallShade
	Food
	// Shine is the highlight on a fruit.
	Shine
	Leaf
	Gold
	Crash
	// Eye is for eyes and labels. It contrasts with every snake and every thing.
	Eye
	Metal
	Wood
	WoodShade
	Poison
	Stone
	Power
	Ghost
	Ball
	// Keyhole is for the mark on a lock. It contrasts with Wall.
	Keyhole
	// firstShade is the first colour of the first skin. Each skin has its shades, and then its head.
	firstShade
	// colors is the number of colours, with those of all skins.
	colors = firstShade + Skins*(shades+1)
)

// Skin is the hue and the pattern of one snake.
type Skin uint8

// Skins is how many snakes can be told apart.
const Skins = 6

// shades is the number of steps between a skin's first and last colour.
const shades = 12

// patterns holds each skin's shades along the body.
var patterns = [Skins][]Color{{0, 0, 0, 3, 3, 3}, {11, 11, 0, 0}, {11, 0}, {11, 0, 0}, {11}, {11, 11, 11, 0}}

// shade returns the skin's nth colour.
func (s Skin) shade(n Color) Color { return firstShade + Color(s)*(shades+1) + n }

// Body returns the colour of the segment with a serial number. A segment keeps its number while the snake moves, so
// the pattern stays in place on the board.
func (s Skin) Body(serial int) Color {
	return s.shade(patterns[s][max(serial, -serial)%len(patterns[s])])
}

// Wave replaces Body for a lone snake. A lone snake needs no pattern to distinguish it, so its colour runs slowly back
// and forth through all the shades.
func (s Skin) Wave(serial int) Color {
	step := max(serial, -serial) / 2 % (2 * (shades - 1))
	return s.shade(Color(min(step, 2*(shades-1)-step)))
}

// Head returns the colour of the head.
func (s Skin) Head() Color { return s.shade(shades) }

// colorValue is a colour at each of the three colour depths. The zero value is the terminal's own colour.
type colorValue struct {
	xterm int // xterm is one of xterm's 256 colours.
	basic int // basic is the fallback among the 16 basic colours, or terminalDefault.
	// rgb is the true colour. Most values have none, because the 256 colours look alike in every modern terminal
	// and take half the bytes.
	rgb int
}

// terminalDefault is the basic colour of a value that is left to the terminal when there are only 16 colours.
const terminalDefault = -1

// terminal returns the value as a Lip Gloss colour.
func (v colorValue) terminal() lipgloss.TerminalColor {
	if v == (colorValue{}) {
		return lipgloss.NoColor{}
	}
	complete := lipgloss.CompleteColor{TrueColor: strconv.Itoa(v.xterm), ANSI256: strconv.Itoa(v.xterm)}
	if v.rgb != 0 {
		complete.TrueColor = fmt.Sprintf("#%06x", v.rgb)
	}
	if v.basic != terminalDefault {
		complete.ANSI = strconv.Itoa(v.basic)
	}
	return complete
}

// channels returns red, green and blue, each from 0 to 255.
func (v colorValue) channels() (r, g, b int) {
	if v.rgb != 0 {
		return v.rgb >> 16, v.rgb >> 8 & 0xff, v.rgb & 0xff
	}
	red, green, blue, _ := ansi.IndexedColor(v.xterm).RGBA()
	return int(red >> 8), int(green >> 8), int(blue >> 8)
}

// ramp is the colours of a skin: the stops that its shades run through, and the head.
type ramp struct {
	stops []colorValue
	head  colorValue
}

// shade returns the nth shade, or the head's colour for the one after the last. In true colour it blends the two
// nearest stops, and otherwise it takes the nearest.
func (r ramp) shade(n int) colorValue {
	const last = shades - 1
	if n > last {
		return r.head
	}

	// along/last is the index of the stop before this shade, and along%last how far the shade lies toward the next.
	along := n * (len(r.stops) - 1)
	nearest := r.stops[(along+last/2)/last]
	if part := along % last; part > 0 {
		r0, g0, b0 := r.stops[along/last].channels()
		r1, g1, b1 := r.stops[along/last+1].channels()
		nearest.rgb = (r0+(r1-r0)*part/last)<<16 | (g0+(g1-g0)*part/last)<<8 | (b0 + (b1-b0)*part/last)
	}
	return nearest
}

// ink caches the escape sequences of a colour, because rendering each cell with Lip Gloss would be slow.
type ink struct {
	foreground, background string
	bright, ready          bool
}

// ink returns the escape sequences of a colour, and renders them on first use.
func (l *Look) ink(c Color) *ink {
	if i := &l.inks[c]; i.ready {
		return i
	}

	// start renders one character in a style, and keeps the escape sequence before it. For a colour that is left to
	// the terminal there is none, so the colour is reset.
	start := func(style lipgloss.Style, reset string) string {
		if sequence, _, _ := strings.Cut(style.Render("|"), "|"); sequence != "" || !l.Colored {
			return sequence
		}
		return reset
	}
	v := l.palette.valueOf(c)
	l.inks[c] = ink{
		foreground: start(l.Plain.Foreground(v.terminal()), "\x1b[39m"),
		background: start(l.On(c), "\x1b[49m"),
		bright:     v.basic >= 8, ready: true,
	}
	return &l.inks[c]
}

// Foreground returns the sequence that sets the text colour. It is empty without colour.
func (l *Look) Foreground(c Color) string { return l.ink(c).foreground }

// Background returns the sequence that sets the background colour. It is empty without colour.
func (l *Look) Background(c Color) string { return l.ink(c).background }

// In returns the style of text in a colour of the board.
func (l *Look) In(c Color) lipgloss.Style { return l.Plain.Foreground(l.palette.valueOf(c).terminal()) }

// On returns the style of text on a colour of the board.
func (l *Look) On(c Color) lipgloss.Style {
	v := l.palette.valueOf(c)
	if l.Choice.Console && v.basic >= 8 {
		// The console has 8 backgrounds, and its dark grey would turn black.
		v.basic = [...]int{7, 1, 2, 3, 4, 5, 6, 7}[v.basic-8]
	}
	return l.Plain.Background(v.terminal())
}

// CanFill reports whether a colour can be used as a background. The Linux console has no bright backgrounds.
func (l *Look) CanFill(c Color) bool { return !l.Choice.Console || !l.ink(c).bright }

// HasTints reports whether the terminal has more than 16 colours, and so can show faint tints such as those of the
// floor.
func (l *Look) HasTints() bool { return l.Colored && l.profile != termenv.ANSI }

// IsTransparent reports whether a colour is transparent. In the terminal theme, the floor is the terminal's own background.
func (l *Look) IsTransparent(c Color) bool {
	return l.Choice.Theme == Terminal && l.Colored && (c == Floor || c == FloorAlt)
}

// Palette returns every colour of the board for an image, indexed by Color. Own is the background around the board.
func (l *Look) Palette() (all color.Palette) {
	for c := range colors {
		// An image has no terminal colour, so Own, which is 0, gets the value of Fog.
		r, g, b := l.palette.valueOf(cmp.Or(c, Fog)).channels()
		all = append(all, color.RGBA{uint8(r), uint8(g), uint8(b), 0xff})
	}
	return all
}
