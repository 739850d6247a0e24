package theme

import (
	"strconv"

	"github.com/charmbracelet/lipgloss"
)

// Shades is a run of colours for large lettering. They are mid-tones, which read on dark and on light.
type Shades []lipgloss.TerminalColor

// shadesOf returns a run of xterm colours, which all become basic on a terminal with 16 colours.
func shadesOf(basic int, xterm ...int) (run Shades) {
	for _, n := range xterm {
		run = append(run, lipgloss.CompleteColor{TrueColor: strconv.Itoa(n), ANSI256: strconv.Itoa(n), ANSI: strconv.Itoa(basic)})
	}
	return run
}

// At returns the colour at the fraction part/whole along the run.
func (s Shades) At(part, whole int) lipgloss.TerminalColor {
	return s[min(max(0, part*len(s)/max(1, whole)), len(s)-1)]
}

// The colours that lettering has in every theme.
var (
	GoldShades  = shadesOf(3, 220, 214, 208, 172)
	FruitShades = shadesOf(1, 197, 197, 161)
	EyeShades   = shadesOf(0, 16)
)

// SnakeShades returns the colours of the theme's snake, from light to dark.
func (l *Look) SnakeShades() Shades {
	switch l.Choice.Theme {
	case Sunny:
		return GoldShades
	case LCD:
		return shadesOf(2, 149, 107, 106, 70, 64)
	case Neon:
		return shadesOf(5, 207, 171, 135, 99, 69, 39)
	case Colorblind:
		return shadesOf(4, 81, 75, 39, 33, 27)
	default:
		return shadesOf(2, 112, 76, 41, 35, 36, 30)
	}
}
