package editor

import (
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/game/level/draft"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/view/board"
)

const (
	// panelGap is the number of columns between the board and the panel, which is the toolbar beside it.
	panelGap = 2
	// A narrower window has its toolbar in one line above the board.
	panelWindowWidth = 70
	// The panel has this many rows of buttons, groups, and lines about the tool.
	buttonRows, groups, helpRows = 13, 3, 3
)

// panelShape is how much room the toolbar beside the board gives its buttons.
type panelShape struct {
	button   int // button is the width of a button.
	margin   int // margin is the room between the panel and the right edge of the window.
	bordered bool
	spaced   bool // spaced puts a blank line between two rows of buttons.
	grouped  bool // grouped sets the groups apart, and explains the tool below them.
}

func (s panelShape) width() int { return 2 * s.button }

// panelShape returns the roomiest panel that the window holds. It reports false if the window is too small for
// any.
func (e *editor) panelShape() (panelShape, bool) {
	const roomyWidth = 110
	rows, roomy := e.rows(), e.window.Width >= roomyWidth
	shape := panelShape{button: 12, grouped: rows >= buttonRows+2*groups+helpRows}
	switch {
	case roomy && rows >= 3*buttonRows+2*groups+helpRows: // A button with a border is three rows high.
		shape.button, shape.margin, shape.bordered = 16, 3, true
	case roomy:
		shape.button, shape.margin, shape.spaced = 14, 1, rows >= 2*buttonRows+groups+helpRows
	}
	return shape, e.window.Width >= panelWindowWidth && rows >= buttonRows+groups
}

// panel draws every command as a button, two to a row.
func (e *editor) panel(shape panelShape) (lines []string) {
	w := e.window
	rowIsHalfFull := false // rowIsHalfFull is true while the last row has one button, and room for a second.
	for i, c := range e.commands() {
		heading := w.Say(c.group)
		if !rowIsHalfFull && i > 0 && (shape.spaced || (heading != "" && shape.grouped)) {
			lines = append(lines, "")
		}
		if heading != "" {
			lines = append(lines, w.Subheading(heading, shape.width()))
		}
		width := shape.button
		if c.wide {
			width = shape.width()
		}
		button := e.button(i, c, width, shape.bordered)
		if rowIsHalfFull {
			for y, line := range button {
				lines[len(lines)-len(button)+y] += line
			}
		} else {
			lines = append(lines, button...)
		}
		rowIsHalfFull = !rowIsHalfFull && !c.wide
	}
	if !shape.grouped {
		return lines
	}
	help := widget.Wrap(w.Say(tools[e.tool].About), shape.width())
	padding := make([]string, max(0, helpRows-len(help))) // The panel keeps its height whichever tool is chosen.
	return slices.Concat(lines, []string{""}, help, padding)
}

// button returns the lines of the nth command's button.
func (e *editor) button(n int, c command, width int, bordered bool) []string {
	w := e.window
	keyStyle, labelStyle, border := w.Muted, w.Strong, w.Muted
	shortcut := strings.Replace(c.key.Keys()[0], "ctrl+s", "^S", 1)
	switch {
	case c.selected && w.Colored:
		keyStyle, labelStyle, border = w.Accent, w.Accent.Reverse(true), w.Accent
	case c.selected:
		shortcut = w.Signs.Cursor
	case c.disabled:
		labelStyle = w.Muted
	}
	face := keyStyle.Render(shortcut) + layout.Spaces(2-ansi.StringWidth(shortcut))
	if n < len(tools) {
		face += e.icon(draft.Tool(n))
	}
	inner := width
	if bordered {
		face, inner = " "+face, width-2
	}
	label := " " + w.Say(c.label)
	face += labelStyle.Render(label + layout.Spaces(inner-1-ansi.StringWidth(face+label)))
	lines := []string{face + layout.Spaces(inner-ansi.StringWidth(face))}
	if bordered {
		lines = strings.Split(w.Plain.Border(w.Signs.Border).BorderForeground(border.GetForeground()).Render(lines[0]), "\n")
	}
	for y, line := range lines {
		lines[y] = layout.Zone(n, line)
	}
	return lines
}

// icon returns a picture, two columns wide, of what a tool draws.
func (e *editor) icon(tool draft.Tool) string {
	w, wall := e.window, e.window.In(theme.Wall)
	thing := func(t board.Thing) string { return board.Icon(w.Look, board.Wide, t).Lines[0] }
	warp := func(kind game.WarpKind, n int) string {
		entrance, _ := board.WarpThings(game.Warp{Letter: 'A' + rune(n), Kind: kind}, n)
		return thing(entrance)
	}
	switch tool {
	case draft.Pen:
		return wall.Render(w.Signs.Full + " ")
	case draft.Eraser:
		return w.Danger.Render("><")
	case draft.Line:
		return wall.Render(strings.Repeat(w.Signs.Track, 2))
	case draft.Box:
		return wall.Render("[]")
	case draft.Fill:
		return thing(board.Thing{Kind: board.Wall})
	case draft.Start:
		return board.HeadIcon(w.Look, 0)
	case draft.Rival:
		return board.HeadIcon(w.Look, 1)
	case draft.TwoWayWarp:
		return warp(game.TwoWayWarp, 0)
	case draft.OneWayWarp:
		return warp(game.OneWayWarp, 1)
	default:
		return warp(game.RandomWarp, 2)
	}
}

// toolStrip is the toolbar of a small window: the tool, which opens the menu, and the commands that are needed most.
func (e *editor) toolStrip() string {
	w := e.window
	button := func(zone int, style lipgloss.Style, label text.Message) string {
		return layout.Zone(zone, style.Render("["+w.Say(label)+"]"))
	}
	buttons := []string{
		button(menuZone, w.Strong, text.AllCommands),
		layout.Zone(menuZone, e.icon(e.tool)) + button(menuZone, w.Selected, tools[e.tool].Name),
	}
	for i, c := range e.commands() {
		switch {
		case c.essential && c.disabled:
			buttons = append(buttons, button(i, w.Muted, c.label))
		case c.essential:
			buttons = append(buttons, button(i, w.Strong, c.label))
		}
	}
	return w.Center(strings.Join(buttons, " "), w.Width)
}
