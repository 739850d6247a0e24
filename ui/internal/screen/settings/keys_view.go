package settings

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/view/describe"
)

const (
	gridWidth   = 64
	adviceLines = 2 // These lines are kept even when empty, so that the grid stays put.
	// roomyHeight also holds a heading, four empty lines and the hints.
	roomyHeight = gridRows + adviceLines + 6
)

func (g *keyGrid) width() int { return min(gridWidth, g.window.Width) }

// labelWidth returns what the three columns of keys leave for the names of the actions.
func (g *keyGrid) labelWidth() int { return g.width() - keymap.Columns*g.slotWidth() }

func (g *keyGrid) slotWidth() int { return max(1, min(gridWidth/4, (g.width()-12)/keymap.Columns)) }

func (g *keyGrid) View() widget.Page {
	w := g.window
	var actions []string
	for i, action := range actionRows {
		cells := []string{w.Spread(w.Say(text.Actions[action]), "", g.labelWidth())}
		for column := range keymap.Columns {
			cells = append(cells, g.slotCell(cell{presetRow + 1 + i, column}))
		}
		actions = append(actions, strings.Join(cells, ""))
	}
	hold := w.Spread(w.Say(text.HoldToRun), "", g.labelWidth()) +
		g.button(cell{row: holdRow}, describe.Choice(w, prefs.HoldToRun.Get(&g.settings.Settings)))
		// The added newline pads a single line of advice to adviceLines.
	advice := strings.Split(ansi.Wrap(g.advice(), g.width(), "")+"\n", "\n")[:adviceLines]

	// In a low window the title shares the line of the presets.
	title := w.Say(text.SetKeys.Name)
	lines := slices.Concat([]string{g.presets(w.Accent.Render(title)), strings.Join(actions, "\n"), hold}, advice)
	if w.Height >= roomyHeight {
		lines = slices.Concat([]string{w.Heading(title, g.width()), "", g.presets(w.Say(text.Presets)), ""}, actions, []string{"", hold, ""}, advice)
	}
	hints := []key.Binding{w.Hint(text.HintMove, keymap.Up, keymap.Left, keymap.Down, keymap.Right), w.Hint(text.HintChange, keymap.Choose), w.Hint(text.HintBack, keymap.Back)}
	if g.capturing {
		hints = []key.Binding{w.Hint(text.HintCancel, keymap.Escape)}
	}
	return widget.Page{Body: layout.Measure(strings.Join(lines, "\n")), Hints: hints}
}

// brackets returns what marks the cursor, without its spaces where room is short.
func (g *keyGrid) brackets() (left, right string) {
	if g.width() < gridWidth {
		return "[", "]"
	}
	return "[ ", " ]"
}

// button draws one cell with its label, and marks it if the cursor is there.
func (g *keyGrid) button(at cell, label string) string {
	w := g.window
	left, right := g.brackets()
	switch {
	case at != g.cursor:
		label = layout.Spaces(len(left)) + label + layout.Spaces(len(right))
	case g.capturing:
		label = layout.Focus(w.Prize.Render(left + "?" + right))
	default:
		label = layout.Focus(w.Accent.Render(left + ansi.Strip(label) + right))
	}
	if _, isSlot := at.slot(); isSlot {
		label = w.Spread(label, "", g.slotWidth())
	}
	return layout.Zone(at.zone(), label)
}

// presets draws the row of keyboard layouts after a label.
func (g *keyGrid) presets(label string) string {
	w := g.window
	var buttons strings.Builder
	for column, preset := range keymap.Presets {
		style := w.Muted
		if g.settings.Keys.MatchesPreset(preset) {
			style = w.Strong
		}
		buttons.WriteString(g.button(cell{presetRow, column}, style.Render(preset.Name)))
	}
	room := g.width() - ansi.StringWidth(buttons.String())
	return w.Spread(label, "", max(0, min(g.labelWidth(), room))) + buttons.String()
}

// keyLabel returns the name of a slot's key, and as much of it as its cell holds.
func (g *keyGrid) keyLabel(slot keymap.Slot) (whole, shown string) {
	w := g.window
	left, right := g.brackets()
	whole = w.KeyLabel(g.settings.Keys.Key(slot))
	return whole, ansi.Truncate(whole, g.slotWidth()-len(left+right), w.Signs.Ellipsis)
}

// slotCell draws the cell of one binding, or a dot if it has no key.
func (g *keyGrid) slotCell(at cell) string {
	slot, _ := at.slot()
	if _, shown := g.keyLabel(slot); shown != "" {
		return g.button(at, shown)
	}
	return g.button(at, g.window.Muted.Render(g.window.Signs.Dot))
}

// advice explains the cell under the cursor.
func (g *keyGrid) advice() string {
	w := g.window
	slot, _ := g.cursor.slot()
	whole, shown := g.keyLabel(slot)
	switch {
	case g.capturing:
		return g.captureAdvice(slot)
	case g.cursor.row == holdRow:
		return w.Say(text.AboutHoldToRun)
	case g.cursor.row == presetRow:
		preset := keymap.Presets[g.cursor.column]
		if g.settings.Keys.MatchesPreset(preset) {
			return w.Say(text.PresetInUse, preset.Name)
		}
		return w.Say(text.AboutPreset, preset.Name)
	case whole != shown:
		return whole
	case slot.Action.Turns():
		return w.Say(text.AboutTurns)
	case slot.Action == keymap.Pause:
		return w.Say(text.AboutPauseKeys)
	}
	return w.Say(text.KeysOfTwo)
}

// captureAdvice asks for the new key, or says why the last one was refused.
func (g *keyGrid) captureAdvice(slot keymap.Slot) string {
	w, refused := g.window, g.window.KeyLabel(g.refused)
	danger := func(m text.Message, args ...any) string {
		return w.Danger.Render(ansi.Wrap(w.Say(m, args...), g.width(), ""))
	}
	holder, taken := g.settings.Keys.Find(g.refused)
	prompt := w.Say(text.PressNewKey, w.Say(text.Actions[slot.Action]))
	switch {
	case taken && slot.Swaps(holder):
		return danger(text.KeyTaken, refused, w.Say(text.Actions[holder.Action]))
	case taken:
		return danger(text.KeyMoves, refused, w.Say(text.Actions[holder.Action]))
	case refused != "":
		return danger(text.KeyReserved, refused)
	case slot.Action.Turns() && g.settings.Keys.Key(slot) != "":
		return prompt + "\n" + layout.Zone(noKeyZone, w.Strong.Render("[ "+w.Say(text.NoKey)+" ]"))
	}
	return prompt
}
