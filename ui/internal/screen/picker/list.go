package picker

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
)

// Entry is a menu item together with its preview.
type Entry struct {
	nav.Item
	// Demo is the game that the autopilot plays in the preview. It gets a random seed, so it gives nothing of a daily
	// game away.
	Demo *game.Config
	// CloseUp shows part of a large board, so that the things on it can be made out.
	CloseUp bool
	// Position is shown, standing still, by an entry without a Demo.
	Position *game.Game
	// Warns shows the item's detail as a warning.
	Warns bool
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
	// Seed returns a random seed for a preview.
	Seed func() uint64
	// Question is the screen's dialog. While it is open, it covers the list and receives all input.
	Question nav.Question
	// Skins holds the skins of the preview's snakes, or is nil for the default ones.
	Skins []theme.Skin
	// Byline is a line that Masthead shows under the wordmark.
	Byline string
	// IsStill stops the preview where it is.
	IsStill bool

	demo demo
}

// Update passes a message to the open question or the menu, and to the preview. Esc leaves the screen. entries is a
// function because the message may change the entries.
func (l *List) Update(msg tea.Msg, entries func() []Entry) (action nav.Action, cmd tea.Cmd) {
	switch _, tick := msg.(clock.TickMsg); {
	case tick: // A tick is only for the preview, below.
	case l.Question.IsOpen():
		action = l.Question.Update(msg)
	case keymap.Pressed(msg).Is(keymap.Back):
		action = nav.Pop
	default:
		action = l.Menu.Update(msg, itemsOf(entries()))
	}
	if !action.Stays() {
		return action, nil
	}
	return action, l.Animate(msg, entries)
}

// current returns the entry under the cursor, or the zero Entry if there are none.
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

// Beside returns items as entries that all have the same preview.
func Beside(demo game.Config, items ...nav.Item) (entries []Entry) {
	for _, item := range items {
		entries = append(entries, Entry{Item: item, Demo: &demo})
	}
	return entries
}
