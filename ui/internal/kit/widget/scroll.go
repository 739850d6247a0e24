package widget

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/keymap"
)

// StepOf returns how many rows a key or the wheel moves down a list, and reports whether the message moves at all.
// page is the step of PgUp and PgDn, and whole that of Home and End.
func StepOf(msg tea.Msg, page, whole int) (step int, ok bool) {
	switch pressed := keymap.Pressed(msg); {
	case pressed.Is(keymap.Up):
		return -1, true
	case pressed.Is(keymap.Down):
		return +1, true
	case pressed.Is(keymap.PageUp):
		return -page, true
	case pressed.Is(keymap.PageDown):
		return +page, true
	case pressed.Is(keymap.First):
		return -whole, true
	case pressed.Is(keymap.Last):
		return +whole, true
	}
	turned, ok := msg.(WheelMsg)
	return int(turned), ok
}

// Scrolled returns the page's Scroll after moving down by step lines. It reports false if the page does not scroll.
func (p Page) Scrolled(w *Window, step int) (scroll int, ok bool) {
	hidden := p.Hidden(w)
	return min(max(min(p.Scroll, hidden)+step, 0), hidden), hidden > 0
}
