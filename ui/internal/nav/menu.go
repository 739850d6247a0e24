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
	Label, Value string
	Detail       string // Detail explains the item while the cursor is on it.
	Icon         string // Icon stands before the label, and keeps its colours under the cursor.
	Shortcut     key.Binding
	// Either of these starts a group. A menu that is short of rows leaves its gaps out.
	Gap     bool
	Heading string

	Choose func() Action
	Adjust func(step int) // Adjust answers left and right.
}

// pageItems is how far PgUp and PgDn move. About so many are in sight in the smallest window.
const pageItems = 10

// Menu is a cursor over items, moved by keys, the wheel and clicks. A screen makes its items afresh from its state.
type Menu struct {
	Cursor int
	// scrollLag is how far clicks have moved the cursor. They do not scroll, so a row stays under the mouse.
	scrollLag int
}

// Update returns the action of a chosen item.
func (m *Menu) Update(msg tea.Msg, items []Item) Action {
	if len(items) == 0 {
		return Stay
	}
	last, pressed := len(items)-1, keymap.Pressed(msg)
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

func (it Item) choose() Action {
	switch {
	case it.Choose != nil:
		return it.Choose()
	case it.Adjust != nil:
		it.Adjust(+1)
	}
	return Stay
}

// click turns a value down on the left half of "← value →", and up on the right, once the row is selected and shows them.
// On the label of such a row it moves the cursor, and chooses if there is a Choose.
func (it Item) click(click widget.ClickMsg, selected bool) Action {
	valueWidth, fromEnd := ansi.StringWidth(it.Value)+len("<  > "), click.Width-click.Column
	switch {
	case it.Adjust == nil || fromEnd > valueWidth:
		if it.Choose != nil {
			return it.Choose()
		}
	case !selected:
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

// Row returns the item that does something, and explains it.
func Row(w *widget.Window, topic text.Topic, choose func() Action) Item {
	return Item{Label: w.Say(topic.Name), Detail: w.Say(topic.About), Choose: choose}
}
