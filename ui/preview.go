package ui

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/board"
	"snake/ui/internal/layout"
)

const (
	listWidth = 36
	listRows  = 17
	listGap   = 3
	// The preview is at least wide enough for previewBoard, and in a larger
	// window grows to hold a campaign level in wide cells.
	narrowPreview, widePreview = 38, 54
	tallPreview                = 22
)

// previewMenu is a menu that shows a game for the item under the cursor.
//
//	Title ───────────────────────────
//
//	► Item      value   ╭───────────╮
//	  Item      value   │  preview  │
//	                    ╰───────────╯
//	A line about the item.
type previewMenu struct {
	menu
	shown source
}

// update moves the preview, or the menu. It takes a func because a key may change the items.
func (m *previewMenu) update(e *env, from screen, msg tea.Msg, items func() []item) (screen, tea.Cmd) {
	if _, tick := msg.(tickMsg); tick && m.shown != nil {
		m.shown.Step()
		return from, e.clock.next(game.Interval(m.shown.Game().Speed()))
	}
	before, was := m.cursor, m.current(items()).value
	next := m.menu.update(from, msg, items())
	if next == from && (m.cursor != before || m.current(items()).value != was) {
		return from, m.refresh(e, items())
	}
	return next, nil
}

// refresh starts the preview of the current item.
func (m *previewMenu) refresh(e *env, items []item) tea.Cmd {
	m.shown = nil
	if preview := m.current(items).preview; preview != nil {
		m.shown = preview()
	}
	if m.shown == nil {
		e.clock.stop()
		return nil
	}
	return e.clock.start(game.Interval(m.shown.Game().Speed()))
}

func (m *previewMenu) view(e *env, title string, items []item) layout.Block {
	width, rows, columns := min(listWidth, e.width), listRows, 0
	switch room := e.width - listWidth - listGap; {
	case room >= widePreview && e.height >= standardHeight+tallPreview-listRows:
		rows, columns = tallPreview, widePreview
	case room >= narrowPreview:
		columns = narrowPreview
	}
	list := layout.Block{Lines: strings.Split(m.menu.view(e, items, width, rows), "\n"), Width: width}
	if columns > 0 {
		width += listGap + columns
		if m.shown != nil {
			picture := board.Of(m.shown.Game()).Thumbnail(e.look, columns, rows)
			list = list.Beside(listGap+(columns-picture.Width)/2, picture)
		}
		// The height is fixed, so that the menu stays put as previews come and go.
		list.Lines = append(list.Lines, make([]string, rows-list.Height())...)
	}
	detail := ansi.Truncate(m.current(items).detail, width, e.look.Signs.Ellipsis)
	lines := append([]string{e.heading(title, width), ""}, list.Lines...)
	return layout.Measure(strings.Join(append(lines, "", detail), "\n"))
}
