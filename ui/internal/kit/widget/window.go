// Package widget holds the parts that screens are made of: the page, dialogs, prompts, key hints and large lettering.
// They know neither screens nor games.
//
// A screen's View returns a [Page], and the root model places that in the [Window]. The window carries the size, the
// styles and the language, so most helpers here are its methods.
package widget

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"snake/game/plaintext"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
)

// The smallest window in which all of every menu can be read and reached.
const (
	MinWidth  = 40
	MinHeight = 14
)

const gaugeWidth = 10

// Window holds what drawing depends on: the size in columns and rows, the look and the language. All screens of a
// session share one, and only the root model changes it.
type Window struct {
	*theme.Look
	Width, Height int
	Language      text.Language

	lastHints    drawnHints
	lastWordmark drawnWordmark
}

// HoldsMenus reports whether the window is large enough for the screens other than a game.
func (w *Window) HoldsMenus() bool { return w.Width >= MinWidth && w.Height >= MinHeight }

// Say returns a message in the window's language.
func (w *Window) Say(m text.Message, args ...any) string { return w.Language.Say(m, args...) }

// Sanitize makes text from a player or a file safe to show. It removes control characters, and keeps to ASCII where the
// terminal has nothing else. It adds no quotation marks.
func (w *Window) Sanitize(s string) string {
	if (w.Choice.Glyphs == theme.ASCII || w.Choice.Console) && w.Language == text.English {
		return text.ASCII(plaintext.Clean(s))
	}
	return plaintext.Clean(s)
}

// PlayerName makes a player's name safe to show, and no wider than [plaintext.NameWidth].
func (w *Window) PlayerName(name string) string { return plaintext.Name(w.Sanitize(name)) }

// Heading draws a title on a rule of the given width.
func (w *Window) Heading(title string, width int) string {
	rule := strings.Repeat(w.Signs.Border.Top, max(0, width-ansi.StringWidth(title)-1))
	return w.Accent.Render(title) + " " + w.Muted.Render(rule)
}

// HeadingWith is a Heading with a note at its far end.
func (w *Window) HeadingWith(title, note string, width int) string {
	return w.Heading(title, width-ansi.StringWidth(note)) + note
}

// Gauge draws part of whole as a bar. It rounds up, so that a little still shows.
func (w *Window) Gauge(style lipgloss.Style, part, whole int) string {
	whole = max(1, whole)
	full := min(gaugeWidth, (part*gaugeWidth+whole-1)/whole)
	return style.Render(strings.Repeat(w.Signs.Full, full)) + w.Muted.Render(strings.Repeat(w.Signs.Empty, gaugeWidth-full))
}

// Spread puts left and right at the two ends of a line. If they do not both fit, left is cut.
func (w *Window) Spread(left, right string, width int) string {
	return layout.Spread(left, right, width, w.Signs.Ellipsis)
}

// Center pads or cuts a line to exactly width columns.
func (w *Window) Center(line string, width int) string {
	return lipgloss.PlaceHorizontal(width, lipgloss.Center, ansi.Truncate(line, width, w.Signs.Ellipsis))
}

// Dotted joins the parts of a description with dots between them.
func (w *Window) Dotted(parts ...string) string { return strings.Join(parts, " "+w.Signs.Dot+" ") }

// Tick draws a checkbox.
func (w *Window) Tick(ticked bool) string {
	switch {
	case !ticked:
		return "[ ]"
	case w.HasBlocks:
		return "[" + w.Signs.Full + "]"
	}
	return "[x]"
}

// Subheading draws the title of a group on a rule of the given width.
func (w *Window) Subheading(title string, width int) string {
	return w.Logo.Render(title) + " " + w.Muted.Render(strings.Repeat(w.Signs.Border.Top, max(0, width-ansi.StringWidth(title)-1)))
}
