package widget

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/keymap"
	"snake/ui/internal/text"
)

// Choice is a menu in a dialog, which closes when an item is chosen.
type Choice[T any] struct {
	Menu[func() T]
	title string
	items []Item[func() T]
}

// NewChoice returns a choice between items that are chosen, and not adjusted. The title may be empty.
func NewChoice[T any](title string, items []Item[T]) *Choice[T] {
	c := &Choice[T]{title: title}
	for _, it := range items {
		delayed := Item[func() T]{Label: it.Label, Value: it.Value, Shortcut: it.Shortcut, Gap: it.Gap, Heading: it.Heading}
		if it.Choose != nil {
			delayed.Choose = func() func() T { return it.Choose }
		}
		c.items = append(c.items, delayed)
	}
	return c
}

// Update takes a key or a click. Once the dialog is closed, the caller calls chosen, which after Esc yields the zero T.
func (c *Choice[T]) Update(msg tea.Msg) (chosen func() T, closed bool) {
	if keymap.Pressed(msg).Is(keymap.Back) {
		return func() (none T) { return none }, true
	}
	chosen = c.Menu.Update(msg, c.items)
	return chosen, chosen != nil
}

// Over lays the choice over a page. A long one scrolls.
func (c *Choice[T]) Over(w *Window, page Page) Page {
	const borders = 2
	var lines []string
	if c.title != "" {
		lines = append(Paragraph(w.Strong, c.title, DialogWidth), "")
	}
	page.Hints = []key.Binding{w.Hint(text.HintChoose, keymap.Choose), w.Hint(text.HintCancel, keymap.Escape)}
	page.Dialog = w.Dialog(append(lines, c.View(w, c.items, DialogWidth, max(1, w.Rows(page.Hints)-borders-len(lines))))...)
	return page
}
