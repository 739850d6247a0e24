package ui

import (
	"strings"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/layout"
	"snake/ui/internal/text"
)

// field is a short line of input, as wide as a name. It starts with a
// suggestion, which typing replaces and any other key begins to edit.
type field struct {
	input   textinput.Model
	touched bool
}

func newField(suggestion string) *field {
	input := textinput.New()
	input.Prompt = ""
	input.KeyMap.Paste.SetEnabled(false) // the terminal pastes; this would run a clipboard program
	input.Cursor.SetMode(cursor.CursorStatic)
	input.Focus()
	input.SetValue(suggestion)
	return &field{input: input}
}

func (f *field) value() string { return f.input.Value() }

func (f *field) update(msg tea.Msg) {
	key, ok := msg.(tea.KeyMsg)
	if !ok {
		return
	}
	if typed := key.Type == tea.KeyRunes || key.Type == tea.KeySpace; typed {
		if !f.touched {
			f.input.Reset()
		}
		key.Runes = f.fitting(text.Clean(string(key.Runes)))
		key.Type, key.Paste = tea.KeyRunes, true // so that no text is taken for the name of a key
	}
	f.touched = true
	f.input, _ = f.input.Update(key) // a static cursor needs no command
}

// fitting returns as much of typed as there is room for.
func (f *field) fitting(typed string) []rune {
	return []rune(ansi.Truncate(typed, text.NameWidth-ansi.StringWidth(f.value()), ""))
}

func (f *field) view(e *env) string {
	input := f.input
	input.TextStyle, input.Cursor.Style = e.look.Accent, e.look.Plain
	if !e.look.Colored {
		// Reverse video may not show, so the cursor is a character.
		input.Cursor.Style = e.look.Plain.Transform(func(s string) string { return strings.Repeat("_", ansi.StringWidth(s)) })
	}
	if shown := e.quote(f.value()); shown != f.value() {
		position := input.Position()
		input.SetValue(shown)
		input.SetCursor(position)
	}
	return layout.Focus(e.look.Muted.Render("[") + e.spread(input.View(), "", text.NameWidth+1) + e.look.Muted.Render("]"))
}
