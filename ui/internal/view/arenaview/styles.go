package arenaview

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/game/arena"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
)

// tile is what is drawn for one cell.
type tile struct {
	// glyph is two columns wide. A name label is the exception: its whole text is in its first tile, and the other
	// tiles that it covers have an empty glyph.
	glyph                  string
	foreground, background theme.Color
	reversed               bool
}

// sides is a set of directions, with one bit for each.
type sides uint8

const (
	up sides = 1 << iota
	right
	down
	left
)

var sideOf = [...]sides{game.Up: up, game.Right: right, game.Down: down, game.Left: left}

// joints returns the sides on which a segment of a body has neighbours.
func joints(c arena.Cell) sides { return sideOf[c.Ahead()] | sideOf[c.Behind()] }

// glyphSet is the characters of the field. Where colours cannot tell the snakes apart, only the player's own fills its cells.
type glyphSet struct {
	ownBody, rivalBody         func(sides) string
	ownHeads, rivalHeads       [game.Left + 1]string // The heads are indexed by their headings.
	ownProtected, protected    string
	food, remains, border      string
	beyond, closing            string // These are the cells outside the border, and those that it is about to close over.
	filledOwnBody, filledHeads bool   // These are drawn on the snake's colour, and not in it.
}

// solidBody leaves a seam above and to the right of a segment, so that the turns of a coiled snake stay apart.
func solidBody(s sides) string {
	switch {
	case s&up != 0 && s&right != 0:
		return "██"
	case s&up != 0:
		return "█▊"
	}
	return "▇▇"
}

// lineBody returns a body that is a line through the left column of each cell.
// corners has a character for each set of sides, and link continues the line to the right.
func lineBody(corners, link string) func(sides) string {
	var glyphs []string
	for s, corner := range []rune(corners) {
		if sides(s)&right != 0 {
			glyphs = append(glyphs, string(corner)+link)
		} else {
			glyphs = append(glyphs, string(corner)+" ")
		}
	}
	return func(s sides) string { return glyphs[s] }
}

var (
	eyes   = [...]string{game.Up: "''", game.Right: " :", game.Down: "..", game.Left: ": "}
	arrows = [...]string{game.Up: "▲▲", game.Right: "►►", game.Down: "▼▼", game.Left: "◄◄"}

	solidGlyphs = glyphSet{
		ownBody: solidBody, rivalBody: solidBody,
		ownHeads: arrows, rivalHeads: eyes, filledHeads: true,
		ownProtected: "▒▒", protected: "░░", food: "● ", remains: "◆ ", border: "  ", beyond: "  ", closing: "  ",
	}
	lineGlyphs = glyphSet{
		ownBody: solidBody, rivalBody: lineBody("═║═╚║║╔╠═╝═╩╗╣╦╬", "═"),
		ownHeads:     arrows,
		rivalHeads:   [...]string{game.Up: "△ ", game.Right: "▷ ", game.Down: "▽ ", game.Left: "◁═"},
		ownProtected: "▒▒", protected: "··", food: "● ", remains: "◆ ", border: "▓▓", beyond: "░░", closing: "/ ",
	}
	asciiGlyphs = glyphSet{
		ownBody: lineBody(" |-+||++-+-+++++", "-"), rivalBody: lineBody("oooooooooooooooo", "-"), filledOwnBody: true,
		ownHeads:     [...]string{game.Up: "@@", game.Right: "@@", game.Down: "@@", game.Left: "@@"},
		rivalHeads:   [...]string{game.Up: "^ ", game.Right: "> ", game.Down: "v ", game.Left: "<-"},
		ownProtected: "::", protected: ". ", food: "* ", remains: "+ ", border: "##", beyond: "##", closing: "/ ",
	}
)

// pen is a Lip Gloss style that has been rendered once, since rendering it for each frame would cost more than the field does.
type pen struct{ start, end string }

// penOf renders a placeholder in the style, and keeps the escape sequences before and after it.
func penOf(style lipgloss.Style) pen {
	start, end, _ := strings.Cut(style.Render("|"), "|")
	return pen{start, end}
}

func (p pen) write(s string) string { return p.start + s + p.end }

// styles holds the glyphs and the pre-rendered styles of the arena, for one look and one language.
type styles struct {
	look     *theme.Look
	language text.Language
	glyphs   *glyphSet

	floor                                tile
	plain, strong, muted, accent, danger pen
	prize, selected                      pen
	divider                              string // divider stands between the field and the panel.
	you                                  label
}

func newStyles(w *widget.Window) *styles {
	s := &styles{
		look: w.Look, language: w.Language, glyphs: &asciiGlyphs,
		floor:  tile{glyph: "  ", background: theme.Floor},
		strong: penOf(w.Strong), muted: penOf(w.Muted), accent: penOf(w.Accent), danger: penOf(w.Danger),
		prize: penOf(w.Prize), selected: penOf(w.Strong.Reverse(true)), divider: "  ",
	}
	if w.HasBlocks && w.HasTints() && w.Choice.Theme != theme.LCD { // In the LCD theme all snakes are dark.
		s.glyphs = &solidGlyphs
	} else if w.HasBlocks {
		s.glyphs = &lineGlyphs
	}
	if !w.Colored || w.IsTransparent(theme.Floor) { // No colour shows where the field ends.
		s.divider = s.muted.write(w.Signs.OpenBorder.Left) + " "
	}
	s.you.text = w.Say(text.ArenaYou)
	s.you.width = ansi.StringWidth(s.you.text)
	return s
}

// filled returns a tile that is filled with a colour, with a dark glyph on it.
func (s *styles) filled(glyph string, color theme.Color) tile {
	if s.look.Colored && s.look.CanFill(color) {
		return tile{glyph: glyph, foreground: theme.Eye, background: color}
	}
	return tile{glyph: glyph, foreground: color, background: theme.Floor, reversed: true}
}

// appendTiles appends a row of tiles as styled text, and ends by resetting the style.
func (s *styles) appendTiles(out []byte, tiles []tile) []byte {
	const startReverse, endReverse = "\x1b[7m", "\x1b[27m"
	var current tile
	for _, t := range tiles {
		if t.background != current.background {
			out, current.background = append(out, s.look.Background(t.background)...), t.background
		}
		if t.foreground != current.foreground && t.foreground != theme.Own {
			out, current.foreground = append(out, s.look.Foreground(t.foreground)...), t.foreground
		}
		if t.reversed && !current.reversed {
			out = append(out, startReverse...)
		} else if current.reversed && !t.reversed {
			out = append(out, endReverse...)
		}
		out, current.reversed = append(out, t.glyph...), t.reversed
	}
	return append(out, ansi.ResetStyle...)
}
