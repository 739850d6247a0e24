package nav

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
)

// Item is a row of a menu. With neither Choose nor Adjust, it is disabled.
type Item struct {
	// Label is shown on the left of the row, and Value on the right.
	Label, Value string
	Detail       string // Detail explains the item while the cursor is on it.
	Icon         string // Icon is drawn before the label, and keeps its colours under the cursor.
	// Shortcut chooses the item from anywhere in the menu.
	Shortcut key.Binding
	// Gap puts a blank line above the item, and Heading a title. A menu that has too few rows leaves out its gaps.
	Gap     bool
	Heading string

	// Choose is called for Enter, Space, a click or the shortcut.
	Choose func() Action
	// Adjust is called with -1 for left and +1 for right. Without Choose, Enter also calls it with +1.
	Adjust func(step int)
}

// pageItems is how far PgUp and PgDn move. About this many items are visible in the smallest window.
const pageItems = 10

// Menu is a cursor over a list of items, moved by keys, the wheel and clicks. It does not keep the items. A screen
// makes them from its state for each call, so they can never be out of date. The zero value has the cursor on the
// first item.
type Menu struct {
	Cursor int
	// scrollLag is how far clicks have moved the cursor since the last key. A click does not scroll the menu, so that
	// the row stays under the mouse.
	scrollLag int
}

// Update moves the cursor, adjusts an item or chooses one. It returns the action of the chosen item, or Stay.
func (m *Menu) Update(msg tea.Msg, items []Item) Action {
	if len(items) == 0 {
		return Stay
	}
	last, pressed := len(items)-1, keymap.Pressed(msg)

	// The list may have become shorter since the last message.
	m.Cursor = min(m.Cursor, last)
	for i, it := range items {
		if pressed.Is(it.Shortcut) {
			m.Cursor = i
			return it.choose()
		}
	}
	switch msg := msg.(type) {
	case widget.ClickMsg:
		if msg.Zone > last {
			return Stay
		}
		selected := msg.Zone == m.Cursor
		m.Cursor, m.scrollLag = msg.Zone, m.scrollLag+msg.Zone-m.Cursor
		return items[m.Cursor].click(msg, selected)
	case tea.KeyMsg, keymap.LetterMsg, widget.WheelMsg:
		m.scrollLag = 0
	}

	// Up and down wrap around at the ends. The wheel and the paging keys stop there.
	step, moves := widget.StepOf(msg, pageItems, last)
	switch current := items[m.Cursor]; {
	case pressed.Is(keymap.Up, keymap.Down):
		m.Cursor = (m.Cursor + step + len(items)) % len(items)
	case moves:
		m.Cursor = min(max(m.Cursor+step, 0), last)
	case pressed.Is(keymap.Choose):
		return current.choose()
	case pressed.Is(keymap.Left) && current.Adjust != nil:
		current.Adjust(-1)
	case pressed.Is(keymap.Right) && current.Adjust != nil:
		current.Adjust(+1)
	}
	return Stay
}

// choose does what Enter does on the item.
func (it Item) choose() Action {
	switch {
	case it.Choose != nil:
		return it.Choose()
	case it.Adjust != nil:
		it.Adjust(+1)
	}
	return Stay
}

// click handles a click on the item's row. A selected item that can be adjusted shows "← value →", and a click on the
// left or right half of that adjusts it. A click anywhere else on the row chooses the item.
func (it Item) click(click widget.ClickMsg, selected bool) Action {
	const arrowsWidth = len("<  > ") // The two arrows, and the spaces beside them.
	valueWidth := ansi.StringWidth(it.Value) + arrowsWidth
	fromEnd := click.Width - click.Column // fromEnd is the click's distance from the right end of the row.
	switch {
	case it.Adjust == nil || fromEnd > valueWidth:
		if it.Choose != nil {
			return it.Choose()
		}
	case !selected:
		// The first click only selects the row, because the arrows were not yet shown.
	case fromEnd <= valueWidth/2:
		it.Adjust(+1)
	default:
		it.Adjust(-1)
	}
	return Stay
}

// Open returns the item that leads to a route.
func Open(w *widget.Window, topic text.Topic, route Route) Item {
	return Row(w, topic, Push(route).Do)
}

// Row returns an item with a topic's name and explanation, which calls choose.
func Row(w *widget.Window, topic text.Topic, choose func() Action) Item {
	return Item{Label: w.Say(topic.Name), Detail: w.Say(topic.About), Choose: choose}
}
