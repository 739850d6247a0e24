package theme

import (
	"io"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// Choice holds the player's settings for how the game looks.
type Choice struct {
	Theme  Theme
	Glyphs Glyphs
	// Skin is the skin of a lone snake. In a match, each seat has its own.
	Skin Skin
	// WideSymbols is for terminals that draw □ ● ★ and their kind two columns wide.
	WideSymbols bool
	// Console is for the Linux console, whose fonts have few symbols. It follows from TERM, and is never stored.
	Console bool
}

// FewSymbols reports whether the screens keep to the symbols that every console font has.
func (c Choice) FewSymbols() bool { return c.Console || c.Glyphs == Flat }

// Look holds the styles and characters of a [Choice] on one terminal. It caches colours as they are used, so it
// belongs to one session and is not safe for concurrent use.
type Look struct {
	// The styles of text outside the board. Logo is the theme's main colour, Accent its bold form, Danger is for
	// errors and losses, and Prize for records and stars.
	Plain, Strong, Logo, Accent, Muted, Danger, Prize lipgloss.Style
	// Selected is the style of the row under a menu's cursor.
	Selected lipgloss.Style

	Choice Choice
	Signs  Signs
	// Colored is false under NO_COLOR and in the mono theme.
	Colored bool
	// HasBlocks is true if half and eighth blocks can be drawn, each one column wide.
	HasBlocks bool

	profile termenv.Profile
	palette *palette
	inks    [colors]ink
}

// Signs are the characters that menus and panels are made of.
type Signs struct {
	// Border is for solid edges and dialogs, and OpenBorder for edges that wrap.
	Border, OpenBorder lipgloss.Border

	// Full and Empty make up a gauge, and Track is a thick rule.
	Cursor, Dot, Ellipsis, Star, Crown, Heart, Full, Empty, Track string
	Up, Down, Left, Right                                         string
	// Bars holds the bars of a chart, rising from empty to a full character.
	Bars []string
}

// The signs for a font with all symbols, for the Linux console, and for ASCII.
var (
	drawnSigns = Signs{
		Border: lipgloss.RoundedBorder(), OpenBorder: dotted(lipgloss.RoundedBorder(), "·", "·"),
		Cursor: "►", Dot: "·", Ellipsis: "…", Star: "★", Crown: "♛", Heart: "♥", Full: "■", Empty: "·", Track: "━",
		Up: "↑", Down: "↓", Left: "←", Right: "→",
		Bars: []string{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"},
	}
	consoleSigns = Signs{
		Border: lipgloss.NormalBorder(), OpenBorder: dotted(lipgloss.NormalBorder(), ".", ":"),
		Cursor: ">", Dot: "-", Ellipsis: "~", Star: "*", Crown: "W", Heart: "+", Full: "■", Empty: ".", Track: "■",
		Up: "↑", Down: "↓", Left: "←", Right: "→",
		Bars: []string{" ", "_", "█"},
	}
	asciiSigns = Signs{
		Border: lipgloss.ASCIIBorder(), OpenBorder: dotted(lipgloss.ASCIIBorder(), ".", ":"),
		Cursor: ">", Dot: "-", Ellipsis: "~", Star: "*", Crown: "W", Heart: "+", Full: "=", Empty: ".", Track: "=",
		Up: "^", Down: "v", Left: "<", Right: ">",
		Bars: []string{" ", "_", "#"},
	}
)

// dotted returns a border with other characters for its sides. The corners stay.
func dotted(b lipgloss.Border, across, down string) lipgloss.Border {
	b.Top, b.Bottom, b.Left, b.Right = across, across, down, down
	return b
}

// New prepares a choice for a terminal with the given colours.
func New(choice Choice, profile termenv.Profile) *Look {
	// Unlike Lip Gloss's default renderer, this one never queries the terminal.
	renderer := lipgloss.NewRenderer(io.Discard)
	p := &palettes[choice.Theme]
	if profile == termenv.Ascii {
		// That profile would drop bold along with the colours.
		p, profile = &palettes[Mono], termenv.ANSI
	}
	if choice.Theme == Terminal {
		profile = termenv.ANSI
	}
	renderer.SetColorProfile(profile)
	plain := renderer.NewStyle()
	look := &Look{
		Plain:     plain,
		Strong:    plain.Bold(true),
		Logo:      plain.Foreground(p.logo.terminal()),
		Accent:    plain.Foreground(p.accent.terminal()).Bold(true),
		Muted:     plain.Foreground(p.muted.terminal()),
		Danger:    plain.Foreground(p.danger.terminal()).Bold(true),
		Prize:     plain.Foreground(p.prize.terminal()).Bold(true),
		Signs:     asciiSigns,
		Colored:   p != &palettes[Mono],
		HasBlocks: choice.Glyphs != ASCII && !choice.WideSymbols && !choice.FewSymbols(),
		Choice:    choice,
		profile:   profile,
		palette:   p,
	}
	look.Selected = look.Accent.Reverse(look.Colored)
	if look.HasTints() && p.accent != (colorValue{}) {
		// Reversed text takes the terminal's background, which may be a grey that is close to the accent.
		look.Selected = look.Strong.Foreground(white.terminal()).Background(p.accent.terminal())
	}
	switch {
	case look.HasBlocks:
		look.Signs = drawnSigns
	case choice.FewSymbols() && choice.Glyphs != ASCII && !choice.WideSymbols:
		look.Signs = consoleSigns
	}
	return look
}

// StarFood reports whether the theme's food is a star.
func (l *Look) StarFood() bool { return l.palette.starFood }
