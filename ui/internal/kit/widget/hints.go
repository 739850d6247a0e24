package widget

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
)

// KeyLabel returns how a key is written on the screen.
func (w *Window) KeyLabel(name string) string {
	if i := slices.Index([]string{"up", "down", "left", "right"}, name); i >= 0 {
		return []string{w.Signs.Up, w.Signs.Down, w.Signs.Left, w.Signs.Right}[i]
	}
	return w.Sanitize(name)
}

// Hint returns a hint for the footer, which shows the first key of each binding and what they do. A click on a key of
// the hint presses that key.
func (w *Window) Hint(does text.Message, bindings ...key.Binding) key.Binding {
	var keys []string
	for _, b := range bindings {
		keys = append(keys, b.Keys()[0])
	}
	labels, separator := w.keyLabels(keys)
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(strings.Join(labels, separator), w.Say(does)))
}

// keyLabels returns how keys are written, and what stands between them: nothing for single characters, as in "wasd",
// and otherwise a slash.
func (w *Window) keyLabels(keys []string) (labels []string, separator string) {
	for _, name := range keys {
		label := w.KeyLabel(name)
		labels = append(labels, label)
		if ansi.StringWidth(label) > 1 {
			separator = "/"
		}
	}
	return labels, separator
}

// MenuHints returns the hints that every menu has, and then more.
func (w *Window) MenuHints(more ...key.Binding) []key.Binding {
	return append([]key.Binding{w.Hint(text.HintMove, keymap.Up, keymap.Down), w.Hint(text.HintChoose, keymap.Choose)}, more...)
}

// BackHints returns the hints of a menu that Esc leaves: those of every menu, then more, and then Esc.
func (w *Window) BackHints(more ...key.Binding) []key.Binding {
	return append(w.MenuHints(more...), w.Hint(text.HintBack, keymap.Back))
}

const (
	hintGap = "   "
	// The zones of hints come after any that a screen uses, with a range for each hint's keys.
	firstHintZone = 1 << 20
	keysPerHint   = 16
)

// drawnHints caches the last result of hintLines, because all the frames of a game have the same hints.
type drawnHints struct {
	look  *theme.Look
	width int
	hints []key.Binding
	lines []string
}

// SameHint reports whether two hints read the same.
func SameHint(a, b key.Binding) bool { return a.Help() == b.Help() }

// hintLines returns the hints, wrapped to a width. With clickable, the lines have zones and no styles, as they are
// only used to find what a click has hit.
func (w *Window) hintLines(hints []key.Binding, width int, clickable bool) []string {
	if clickable {
		return w.wrapHints(hints, width, true)
	}
	if last := &w.lastHints; last.look != w.Look || last.width != width || !slices.EqualFunc(last.hints, hints, SameHint) {
		*last = drawnHints{w.Look, width, slices.Clone(hints), w.wrapHints(hints, width, false)}
	}
	return w.lastHints.lines
}

// wrapHints is hintLines without the cache. It leaves out a hint that is wider than a line.
func (w *Window) wrapHints(hints []key.Binding, width int, clickable bool) (lines []string) {
	for i, hint := range hints {
		shown, last := w.drawHint(i, hint, clickable), len(lines)-1
		if last >= 0 && ansi.StringWidth(lines[last]+hintGap+shown) <= width {
			lines[last] += hintGap + shown
		} else if ansi.StringWidth(shown) <= width {
			lines = append(lines, shown)
		}
	}
	return lines
}

// essentialHints drops the hint for moving the cursor, which is the least needed, if the hints would take more than
// one line.
func (w *Window) essentialHints(hints []key.Binding) []key.Binding {
	width := -len(hintGap)
	for _, hint := range hints {
		width += len(hintGap) + ansi.StringWidth(hint.Help().Key+" "+hint.Help().Desc)
	}
	if width <= w.Width {
		return hints
	}
	return slices.DeleteFunc(slices.Clone(hints), func(hint key.Binding) bool { return hint.Help().Desc == w.Say(text.HintMove) })
}

// drawHint draws the hint at an index of the footer. With clickable, each of its keys is a zone.
func (w *Window) drawHint(index int, hint key.Binding, clickable bool) string {
	if !clickable {
		return w.Strong.Render(hint.Help().Key) + " " + w.Muted.Render(hint.Help().Desc)
	}
	labels, separator := w.keyLabels(hint.Keys())
	labels[len(labels)-1] += " " + hint.Help().Desc
	for i, label := range labels {
		labels[i] = layout.Zone(firstHintZone+index*keysPerHint+i, label)
	}
	return strings.Join(labels, separator)
}

// keyNamed returns the message that a key sends.
func keyNamed(name string) tea.KeyMsg {
	if name == "space" {
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{' '}}
	}

	// Bubble Tea has no way from a name to a key, but its named keys are numbered from KeyF20 to KeyBackspace.
	for t := tea.KeyF20; t <= tea.KeyBackspace; t++ {
		if t.String() == name {
			return tea.KeyMsg{Type: t}
		}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
}
