package widget

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/keymap"
)

// Scrolled returns the Scroll of a page that is too high for the window, and reports whether the message was for that.
func (p Page) Scrolled(w *Window, msg tea.Msg) (scroll int, ok bool) {
	by, wheel := msg.(WheelMsg)
	step, hidden := int(by), p.Hidden(w)
	switch pressed := keymap.Pressed(msg); {
	case hidden == 0:
		return 0, false
	case pressed.Is(keymap.Up):
		step = -1
	case pressed.Is(keymap.Down):
		step = +1
	case pressed.Is(keymap.PageUp):
		step = -w.Height / 2
	case pressed.Is(keymap.PageDown):
		step = +w.Height / 2
	case pressed.Is(keymap.First):
		step = -hidden
	case pressed.Is(keymap.Last):
		step = +hidden
	case !wheel:
		return 0, false
	}
	return min(max(min(p.Scroll, hidden)+step, 0), hidden), true
}
