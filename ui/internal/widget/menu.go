package widget

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/keymap"
	"snake/ui/internal/layout"
)

// The mouse reaches a screen as one of these.
type (
	// ClickMsg is a click on a zone.
	ClickMsg layout.Hit
	// WheelMsg is how many rows the wheel has turned down.
	WheelMsg int
)

// Item is a row of a menu, whose choice yields a T. With neither Choose nor Adjust, it is disabled.
type Item[T any] struct {
	Label, Value string
	Detail       string // Detail explains the item while the cursor is on it.
	Shortcut     key.Binding

	Choose func() T
	Adjust func(step int) // Adjust answers left and right.
}

// Menu is a cursor over items, moved by keys, the wheel and clicks. A screen makes its items afresh from its state.
type Menu[T any] struct{ Cursor int }

// Update returns what a chosen item yields, or else the zero T.
func (m *Menu[T]) Update(msg tea.Msg, items []Item[T]) (none T) {
	if len(items) == 0 {
		return none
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
	case WheelMsg:
		m.Cursor = min(max(m.Cursor+int(msg), 0), last)
	case ClickMsg:
		m.Cursor = min(msg.Zone, last)
		return items[m.Cursor].click(msg)
	}
	switch current := items[m.Cursor]; {
	case pressed.Is(keymap.Up):
		m.Cursor = (m.Cursor + last) % len(items)
	case pressed.Is(keymap.Down):
		m.Cursor = (m.Cursor + 1) % len(items)
	case pressed.Is(keymap.First):
		m.Cursor = 0
	case pressed.Is(keymap.Last):
		m.Cursor = last
	case pressed.Is(keymap.Choose):
		return current.choose()
	case pressed.Is(keymap.Left) && current.Adjust != nil:
		current.Adjust(-1)
	case pressed.Is(keymap.Right) && current.Adjust != nil:
		current.Adjust(+1)
	}
	return none
}

func (it Item[T]) choose() (none T) {
	switch {
	case it.Choose != nil:
		return it.Choose()
	case it.Adjust != nil:
		it.Adjust(+1)
	}
	return none
}

// click turns a value down on the left half of "← value →", and up on the right.
// On the label of such a row it only moves the cursor.
func (it Item[T]) click(click ClickMsg) (none T) {
	if it.Adjust == nil {
		return it.choose()
	}
	valueWidth := ansi.StringWidth(it.Value) + len("<  >")
	if fromEnd := click.Width - click.Column; fromEnd <= valueWidth/2 {
		it.Adjust(+1)
	} else if fromEnd <= valueWidth {
		it.Adjust(-1)
	}
	return none
}

// View draws at most rows items, scrolled to keep the cursor in the middle.
func (m *Menu[T]) View(w *Window, items []Item[T], width, rows int) string {
	first := max(0, min(m.Cursor-rows/2, len(items)-rows))
	end := min(first+rows, len(items))
	var lines []string
	for i := first; i < end; i++ {
		margin := " "
		switch {
		case i == m.Cursor:
			margin = layout.Focus(w.Accent.Render(w.Signs.Cursor))
		case i == first && first > 0:
			margin = w.Muted.Render(w.Signs.Up)
		case i == end-1 && end < len(items):
			margin = w.Muted.Render(w.Signs.Down)
		}
		lines = append(lines, layout.Zone(i, margin+" "+items[i].view(w, width-2, i == m.Cursor)))
	}
	return strings.Join(lines, "\n")
}

func (it Item[T]) view(w *Window, width int, selected bool) string {
	label, value := w.Plain, w.Muted.Render(it.Value)
	switch {
	case it.Choose == nil && it.Adjust == nil:
		label = w.Muted
	case selected:
		label = w.Accent
	}
	switch {
	case it.Adjust != nil && selected:
		value = w.Muted.Render(w.Signs.Left) + " " + w.Accent.Render(it.Value) + " " + w.Muted.Render(w.Signs.Right)
	case it.Adjust != nil:
		value = it.Value + "  "
	case it.Value == "" && it.Shortcut.Enabled():
		value = w.Muted.Render(it.Shortcut.Keys()[0])
	}
	return w.Spread(label.Render(it.Label), value, width)
}
