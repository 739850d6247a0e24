package widget

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game/plaintext"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
)

// Prompt is a dialog that asks for a line of text.
type Prompt struct {
	*Field
	Title, Note string
	// Refused shows the note as an error: the reason why the text was not accepted.
	Refused bool
}

// The ids of the clickable zones of a prompt's buttons; see [layout.Zone].
const (
	okZone = iota
	cancelZone
)

// NewPrompt returns a prompt for a text of at most limit columns.
func NewPrompt(title, suggestion string, limit int) *Prompt {
	return &Prompt{Title: title, Field: newField(suggestion, limit)}
}

// Update applies a key or a click, and reports whether the player has entered the text or cancelled.
func (p *Prompt) Update(msg tea.Msg) (entered, cancelled bool) {
	click, clicked := msg.(ClickMsg)
	switch pressed := keymap.Pressed(msg); {
	case pressed.Is(keymap.Enter), clicked && click.Zone == okZone:
		return true, false
	case pressed.Is(keymap.Escape), clicked && click.Zone == cancelZone:
		return false, true
	}
	p.Field.Update(msg)
	return false, false
}

// Over returns the page with the prompt as its dialog, and with the prompt's hints.
func (p *Prompt) Over(w *Window, page Page) Page {
	lines, style := []string{w.Strong.Render(p.Title), "", p.View(w)}, w.Muted
	if p.Refused {
		style = w.Danger
	}
	if p.Note != "" {
		lines = append(lines, Paragraph(style, p.Note, w.DialogColumns())...)
	}
	ok := layout.Zone(okZone, w.Selected.Render("[ "+w.Say(text.OK)+" ]"))
	cancel := layout.Zone(cancelZone, "[ "+w.Say(text.Cancel)+" ]")
	page.Dialog = w.Dialog(append(lines, "", ok+"  "+cancel)...)
	page.Hints = []key.Binding{w.Hint(text.HintOK, keymap.Enter), w.Hint(text.HintCancel, keymap.Escape)}
	return page
}

// NewSizePrompt returns a prompt for the size of a board.
func NewSizePrompt(w *Window, suggestion, least, most fmt.Stringer) *Prompt {
	prompt := NewPrompt(w.Say(text.CustomSize), suggestion.String(), plaintext.NameWidth)
	prompt.Note = w.Say(text.SizeRange, least, most)
	return prompt
}
