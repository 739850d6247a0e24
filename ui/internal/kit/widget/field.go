package widget

import (
	"strings"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/game/plaintext"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
)

// Field is a short line of text input. It starts with a suggestion. The first character typed replaces the
// suggestion, while any other key, such as an arrow or Backspace, starts to edit it.
type Field struct {
	input textinput.Model
	// touched is true once a key has been pressed, so that the text is no longer a suggestion.
	touched bool
	// limit is the most columns that the text may take.
	limit int
}

// NewField returns a field for a player's name, which holds a suggestion.
func NewField(suggestion string) *Field { return newField(suggestion, plaintext.NameWidth) }

// widestField is the most of its text that a field shows at once. A longer text scrolls.
const widestField = DialogWidth - 4

// newField returns a field for a text of at most limit columns.
func newField(suggestion string, limit int) *Field {
	input := textinput.New()
	if limit > widestField {
		input.Width = widestField - 1 // A wide character may reach one column further.
	}
	input.Prompt = ""
	input.KeyMap.Paste.SetEnabled(false) // The terminal pastes, and this key would run a clipboard program.
	input.Cursor.SetMode(cursor.CursorStatic)
	input.Focus()
	input.SetValue(suggestion)
	return &Field{input: input, limit: limit}
}

// Value returns the text.
func (f *Field) Value() string { return f.input.Value() }

// Update applies a key or a paste to the text. It ignores other messages.
func (f *Field) Update(msg tea.Msg) {
	key, ok := keymap.Typed(msg)
	if !ok {
		return
	}
	if typed := key.Type == tea.KeyRunes || key.Type == tea.KeySpace; typed {
		if !f.touched {
			f.input.Reset()
		}
		key.Runes = f.fitting(plaintext.Clean(string(key.Runes)))
		key.Type, key.Paste = tea.KeyRunes, true // Marked as a paste, text such as "left" is not mistaken for a key.
	}
	f.touched = true
	f.input, _ = f.input.Update(key) // The command is ignored, because a static cursor needs none.
}

// fitting returns as much of typed as there is room for.
func (f *Field) fitting(typed string) []rune {
	return []rune(ansi.Truncate(typed, f.limit-ansi.StringWidth(f.Value()), ""))
}

// View draws the field.
func (f *Field) View(w *Window) string {
	input := f.input
	// Replace the default styles, which use Lip Gloss's global renderer and not this session's.
	input.PromptStyle, input.TextStyle, input.Cursor.Style = w.Plain, w.Accent, w.Plain
	if !w.Colored {
		// Reverse video may not show, so the cursor is a character.
		input.Cursor.Style = w.Plain.Transform(func(s string) string { return strings.Repeat("_", ansi.StringWidth(s)) })
	}

	// Only this copy of the input is changed, so the text keeps the characters that the terminal cannot show.
	if shown := w.Sanitize(f.Value()); shown != f.Value() {
		position := input.Position()
		input.SetValue(shown)
		input.SetCursor(position)
	}
	width := min(f.limit, widestField) + 1 // The cursor can stand after the last character.
	padded := w.Spread(strings.TrimRight(input.View(), " "), "", width)
	return layout.Focus(w.Muted.Render("[") + padded + w.Muted.Render("]"))
}
