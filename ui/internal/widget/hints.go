package widget

import (
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/keymap"
	"snake/ui/internal/text"
)

// KeyLabel returns how a key is written on the screen.
func (w *Window) KeyLabel(name string) string {
	if arrow, ok := map[string]string{"up": w.Signs.Up, "down": w.Signs.Down, "left": w.Signs.Left, "right": w.Signs.Right}[name]; ok {
		return arrow
	}
	return w.Quote(name)
}

// Hint describes what bindings do, by the first key of each.
func (w *Window) Hint(does text.Message, bindings ...key.Binding) key.Binding {
	var labels []string
	separator := ""
	for _, b := range bindings {
		label := w.KeyLabel(b.Keys()[0])
		if labels = append(labels, label); ansi.StringWidth(label) > 1 {
			separator = "/"
		}
	}
	return key.NewBinding(key.WithKeys(bindings[0].Keys()...), key.WithHelp(strings.Join(labels, separator), w.Say(does)))
}

// MenuHints returns the hints that every menu has, and then more.
func (w *Window) MenuHints(more ...key.Binding) []key.Binding {
	return append([]key.Binding{w.Hint(text.HintMove, keymap.Up, keymap.Down), w.Hint(text.HintChoose, keymap.Choose)}, more...)
}

// CopyHint offers to copy a result, or confirms it.
func (w *Window) CopyHint(copied bool) key.Binding {
	if copied {
		return w.Hint(text.HintCopied, keymap.Copy)
	}
	return w.Hint(text.HintCopy, keymap.Copy)
}

// hintLine writes as many hints as fit in width.
func (w *Window) hintLine(width int, hints []key.Binding) string {
	line := help.Model{
		Width: width, ShortSeparator: "   ",
		Styles: help.Styles{ShortKey: w.Strong, ShortDesc: w.Muted, ShortSeparator: w.Plain, Ellipsis: w.Plain},
	}
	// Where not even its ellipsis fits, the component goes on past its width.
	for len(hints) > 0 && ansi.StringWidth(line.ShortHelpView(hints)) > width {
		hints = hints[:len(hints)-1]
	}
	return line.ShortHelpView(hints)
}
