package widget

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/keymap"
	"snake/ui/internal/layout"
	"snake/ui/internal/text"
)

// DialogWidth is the width of the text in a dialog.
const DialogWidth = 30

// Dialog boxes some lines, each wrapped and centred.
func (w *Window) Dialog(lines ...string) layout.Block {
	lines = Wrap(strings.Join(lines, "\n"), DialogWidth)
	for i, line := range lines {
		lines[i] = w.Center(line, DialogWidth)
	}
	box := w.Plain.Border(w.Signs.Border).BorderForeground(w.Logo.GetForeground()).Padding(0, 1)
	return layout.Measure(box.Render(strings.Join(lines, "\n")))
}

// Answer is what a player has said to a Confirm.
type Answer uint8

// The answers.
const (
	Undecided Answer = iota
	No
	Yes
)

// Confirm asks before something is destroyed. It opens with No selected.
type Confirm struct {
	Question string
	menu     Menu[Answer]
}

func answers(w *Window) []Item[Answer] {
	return []Item[Answer]{
		{Label: w.Say(text.No), Shortcut: keymap.Bind("n"), Choose: func() Answer { return No }},
		{Label: w.Say(text.Yes), Shortcut: keymap.Bind("y"), Choose: func() Answer { return Yes }},
	}
}

// Update takes a key or a click.
func (c *Confirm) Update(w *Window, msg tea.Msg) Answer {
	if keymap.Pressed(msg).Is(keymap.Back) {
		return No
	}
	return c.menu.Update(msg, answers(w))
}

// Over lays the question over a page.
func (c *Confirm) Over(w *Window, page Page) Page {
	items := answers(w)
	page.Dialog = w.Dialog(c.Question, "", c.menu.View(w, items, DialogWidth/2, len(items)))
	page.Hints = []key.Binding{w.Hint(text.HintChoose, keymap.Choose), w.Hint(text.HintCancel, keymap.Escape)}
	return page
}
