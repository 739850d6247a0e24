package ui

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/layout"
	"snake/ui/internal/text"
)

// item is a row of a menu. Screens make their items afresh from their state.
type item struct {
	label, value string
	detail       string // a line about it, for while the cursor is on it
	shortcut     key.Binding

	open   func() screen  // what choosing it leads to
	adjust func(step int) // what left and right do; with neither, the row is disabled

	preview func() source
}

// menu is a cursor over items, moved by keys, the wheel and clicks.
type menu struct{ cursor int }

// update returns the screen that a chosen item leads to, or else from.
func (m *menu) update(from screen, msg tea.Msg, items []item) screen {
	if len(items) == 0 {
		return from
	}
	last, pressed := len(items)-1, pressOf(msg)
	m.cursor = min(m.cursor, last)
	for i, it := range items {
		if pressed.is(it.shortcut) {
			m.cursor = i
			return it.choose(from)
		}
	}
	switch msg := msg.(type) {
	case wheelMsg:
		m.cursor = min(max(m.cursor+int(msg), 0), last)
	case clickMsg:
		m.cursor = min(msg.Zone, last)
		return items[m.cursor].click(from, msg)
	}
	switch current := items[m.cursor]; {
	case pressed.is(keyUp):
		m.cursor = (m.cursor + last) % len(items)
	case pressed.is(keyDown):
		m.cursor = (m.cursor + 1) % len(items)
	case pressed.is(keyFirst):
		m.cursor = 0
	case pressed.is(keyLast):
		m.cursor = last
	case pressed.is(keyChoose):
		return current.choose(from)
	case pressed.is(keyLeft) && current.adjust != nil:
		current.adjust(-1)
	case pressed.is(keyRight) && current.adjust != nil:
		current.adjust(+1)
	}
	return from
}

func (it item) choose(from screen) screen {
	switch {
	case it.open != nil:
		return it.open()
	case it.adjust != nil:
		it.adjust(+1)
	}
	return from
}

// click turns a value down on the left half of "← value →", and up on the right.
// On the label of such a row it only moves the cursor.
func (it item) click(from screen, click clickMsg) screen {
	if it.adjust == nil {
		return it.choose(from)
	}
	valueWidth := ansi.StringWidth(it.value) + len("<  >")
	if fromEnd := click.Width - click.Column; fromEnd <= valueWidth/2 {
		it.adjust(+1)
	} else if fromEnd <= valueWidth {
		it.adjust(-1)
	}
	return from
}

// current returns the item under the cursor.
func (m *menu) current(items []item) item {
	if len(items) == 0 {
		return item{}
	}
	return items[min(m.cursor, len(items)-1)]
}

// view draws at most rows items, scrolled to keep the cursor in the middle.
func (m *menu) view(e *env, items []item, width, rows int) string {
	first := max(0, min(m.cursor-rows/2, len(items)-rows))
	end := min(first+rows, len(items))
	var lines []string
	for i := first; i < end; i++ {
		margin := " "
		switch {
		case i == m.cursor:
			margin = layout.Focus(e.look.Accent.Render(e.look.Signs.Cursor))
		case i == first && first > 0:
			margin = e.look.Muted.Render(e.look.Signs.Up)
		case i == end-1 && end < len(items):
			margin = e.look.Muted.Render(e.look.Signs.Down)
		}
		lines = append(lines, layout.Zone(i, margin+" "+items[i].view(e, width-2, i == m.cursor)))
	}
	return strings.Join(lines, "\n")
}

func (it item) view(e *env, width int, selected bool) string {
	label, value := e.look.Plain, e.look.Muted.Render(it.value)
	switch {
	case it.open == nil && it.adjust == nil:
		label = e.look.Muted
	case selected:
		label = e.look.Accent
	}
	switch {
	case it.adjust != nil && selected:
		value = e.look.Muted.Render(e.look.Signs.Left) + " " + e.look.Accent.Render(it.value) + " " + e.look.Muted.Render(e.look.Signs.Right)
	case it.adjust != nil:
		value = it.value + "  "
	case it.value == "" && it.shortcut.Enabled():
		value = e.look.Muted.Render(it.shortcut.Keys()[0])
	}
	return e.spread(label.Render(it.label), value, width)
}

func (e *env) menuHints(more ...key.Binding) []key.Binding {
	return append([]key.Binding{e.hint(text.HintMove, keyUp, keyDown), e.hint(text.HintChoose, keyChoose)}, more...)
}
