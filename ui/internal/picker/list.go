package picker

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/board"
	"snake/ui/internal/clock"
	"snake/ui/internal/layout"
	"snake/ui/internal/match"
	"snake/ui/internal/nav"
	"snake/ui/internal/widget"
)

const (
	listWidth = 36
	listRows  = 17
	listGap   = 3
	// The preview is at least wide enough for SmallBoard, and in a larger
	// window grows to hold a campaign level in wide cells.
	narrowPreview, widePreview = 38, 54
	tallPreview                = 22
)

// SmallBoard fits beside a menu, in cells that are large enough to show their glyphs.
var SmallBoard = game.Size{Width: 18, Height: 14}

// Entry is a menu item, and the game that is shown beside it.
type Entry struct {
	nav.Item
	// Demo is played by the autopilot on a seed of its own, so it gives nothing of a daily game away.
	Demo *game.Config
	// Position is shown standing still.
	Position *game.Game
}

// List is a menu that shows a game for the entry under the cursor.
//
//	Title ───────────────────────────
//
//	► Item      value   ╭───────────╮
//	  Item      value   │  preview  │
//	                    ╰───────────╯
//	A line about the item.
type List struct {
	nav.Menu
	Window *widget.Window
	Clock  *clock.Clock
	Seed   func() uint64

	demo match.Source
}

// Update moves the preview, or the menu. It takes a function because a key may change the entries.
func (l *List) Update(msg tea.Msg, entries func() []Entry) (nav.Action, tea.Cmd) {
	if _, tick := msg.(clock.TickMsg); tick && l.demo != nil {
		l.demo.Step()
		return nav.Stay, l.Clock.Next(game.Interval(l.demo.Game().Speed()))
	}
	before, cursor := entries(), l.Cursor
	if action := l.Menu.Update(msg, itemsOf(before)); !action.Stays() {
		return action, nil
	}
	if after := entries(); l.Cursor != cursor || l.current(after).Value != l.current(before).Value {
		return nav.Stay, l.StartPreview(after)
	}
	return nav.Stay, nil
}

// StartPreview starts the demo of the entry under the cursor.
func (l *List) StartPreview(entries []Entry) tea.Cmd {
	l.demo = nil
	if demo := l.current(entries).Demo; demo != nil {
		config := *demo
		config.Seed = l.Seed()
		l.demo = match.NewDemo(config)
	}
	if l.demo == nil {
		l.Clock.Stop()
		return nil
	}
	return l.Clock.Start(game.Interval(l.demo.Game().Speed()))
}

func (l *List) current(entries []Entry) Entry {
	if len(entries) == 0 {
		return Entry{}
	}
	return entries[min(l.Cursor, len(entries)-1)]
}

func itemsOf(entries []Entry) (items []nav.Item) {
	for _, entry := range entries {
		items = append(items, entry.Item)
	}
	return items
}

// View draws the list under a title.
func (l *List) View(title string, entries []Entry) layout.Block {
	w, shown := l.Window, l.current(entries).Position
	if l.demo != nil {
		shown = l.demo.Game()
	}
	width, rows, columns := min(listWidth, w.Width), listRows, 0
	switch room := w.Width - listWidth - listGap; {
	case room >= widePreview && w.Height >= widget.StandardHeight+tallPreview-listRows:
		rows, columns = tallPreview, widePreview
	case room >= narrowPreview:
		columns = narrowPreview
	}
	list := layout.Block{Lines: strings.Split(l.Menu.View(w, itemsOf(entries), width, rows), "\n"), Width: width}
	if columns > 0 {
		width += listGap + columns
		if shown != nil {
			picture := board.Of(shown).Thumbnail(w.Look, columns, rows)
			list = list.Beside(listGap+(columns-picture.Width)/2, picture)
		}
		// The height is fixed, so that the menu stays put as previews come and go.
		list.Lines = append(list.Lines, make([]string, rows-list.Height())...)
	}
	detail := ansi.Truncate(l.current(entries).Detail, width, w.Signs.Ellipsis)
	lines := append([]string{w.Heading(title, width), ""}, list.Lines...)
	return layout.Measure(strings.Join(append(lines, "", detail), "\n"))
}
