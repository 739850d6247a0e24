package theme

import (
	"io"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// Choice is what the player chooses about the looks.
type Choice struct {
	Theme  Theme
	Glyphs Glyphs
	// WideSymbols is for terminals that draw □ ● ★ and their kind two columns wide.
	WideSymbols bool
}

// Look is a Choice made ready for one terminal.
type Look struct {
	Plain, Strong, Logo, Accent, Muted, Danger, Prize lipgloss.Style

	Choice  Choice
	Signs   Signs
	Colored bool // colours can be seen
	Drawing bool // lines, blocks and arrows can be drawn, each one column wide

	profile termenv.Profile
	palette palette
	tiles   [forms]*Tiles
	halves  *[kinds][kinds]Tile
}

// Signs are the characters that menus and panels are made of.
type Signs struct {
	Border, OpenBorder lipgloss.Border // around solid and wrapping edges

	Cursor, Dot, Ellipsis, Star, Heart, Full, Empty, Track string
	Up, Down, Left, Right                                  string
	Bars                                                   []string // from empty to a full row's height
}

var (
	drawnSigns = Signs{
		Border: lipgloss.RoundedBorder(), OpenBorder: dotted(lipgloss.RoundedBorder(), "·", "·"),
		Cursor: "►", Dot: "·", Ellipsis: "…", Star: "★", Heart: "♥", Full: "■", Empty: "·", Track: "━",
		Up: "↑", Down: "↓", Left: "←", Right: "→",
		Bars: []string{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"},
	}
	asciiSigns = Signs{
		Border: lipgloss.ASCIIBorder(), OpenBorder: dotted(lipgloss.ASCIIBorder(), ".", ":"),
		Cursor: ">", Dot: "-", Ellipsis: "~", Star: "*", Heart: "+", Full: "=", Empty: ".", Track: "=",
		Up: "^", Down: "v", Left: "<", Right: ">",
		Bars: []string{" ", "_", "#"},
	}
)

func dotted(b lipgloss.Border, across, down string) lipgloss.Border {
	b.Top, b.Bottom, b.Left, b.Right = across, across, down, down
	return b
}

// New prepares a choice for a terminal with the given colours.
func New(choice Choice, profile termenv.Profile) *Look {
	// A renderer of our own never asks the terminal anything.
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(profile)
	p, plain := palettes[choice.Theme], renderer.NewStyle()
	look := &Look{
		Plain:   plain,
		Strong:  plain.Bold(true),
		Logo:    plain.Foreground(p.logo.terminal()),
		Accent:  plain.Foreground(p.accent.terminal()).Bold(true),
		Muted:   plain.Foreground(p.muted.terminal()),
		Danger:  plain.Foreground(p.danger.terminal()).Bold(true),
		Prize:   plain.Foreground(p.prize.terminal()).Bold(true),
		Signs:   asciiSigns,
		Colored: profile != termenv.Ascii && choice.Theme != Mono,
		Drawing: choice.Glyphs != ASCII && !choice.WideSymbols,
		Choice:  choice,
		profile: profile,
		palette: p,
	}
	if look.Drawing {
		look.Signs = drawnSigns
	}
	return look
}
