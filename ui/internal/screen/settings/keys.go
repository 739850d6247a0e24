package settings

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/data"
	"snake/ui/internal/keymap"
	"snake/ui/internal/layout"
	"snake/ui/internal/nav"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

const (
	actionWidth = 16
	slotWidth   = 16
	gridWidth   = actionWidth + prefs.Columns*slotWidth
)

// keyGrid shows the play keys: a row for each action, and a column for each of its keys.
type keyGrid struct {
	window    *widget.Window
	settings  *data.Settings
	slot      prefs.Slot
	capturing bool
	refused   keymap.Press // If another slot has the refused key, a second press swaps the two.
}

// NewKeys returns the screen on which the play keys are bound.
func NewKeys(window *widget.Window, settings *data.Settings) nav.Screen {
	return &keyGrid{window: window, settings: settings}
}

func (g *keyGrid) Init() tea.Cmd { return nil }

func (g *keyGrid) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	pressed := keymap.Pressed(msg)
	if g.capturing {
		g.capture(pressed)
		return nav.Stay, nil
	}
	switch msg := msg.(type) {
	case widget.WheelMsg:
		g.move(int(msg), 0)
	case widget.ClickMsg:
		g.slot, g.capturing = prefs.Slot{Action: prefs.Action(msg.Zone / prefs.Columns), Column: msg.Zone % prefs.Columns}, true
	}
	switch {
	case pressed.Is(keymap.Back):
		return nav.Pop, nil
	case pressed.Is(keymap.Choose):
		g.capturing = true
	case pressed.Is(keymap.Up):
		g.move(-1, 0)
	case pressed.Is(keymap.Down):
		g.move(+1, 0)
	case pressed.Is(keymap.Left):
		g.move(0, -1)
	case pressed.Is(keymap.Right):
		g.move(0, +1)
	}
	return nav.Stay, nil
}

func (g *keyGrid) move(down, right int) {
	const actions = int(prefs.Actions)
	g.slot.Action = prefs.Action((int(g.slot.Action) + down + actions) % actions)
	g.slot.Column = (g.slot.Column + right + prefs.Columns) % prefs.Columns
}

func (g *keyGrid) capture(pressed keymap.Press) {
	keys := g.settings.Keys
	holder, taken := keys.Find(pressed.String())
	switch {
	case pressed == "":
	case pressed.Is(keymap.Escape):
		g.capturing, g.refused = false, ""
	case prefs.Reserved(pressed.String()), taken && holder != g.slot && pressed != g.refused:
		g.refused = pressed
	default:
		keys.Bind(g.slot, pressed.String())
		g.settings.Choose(prefs.KeyBindings, keys.String())
		g.capturing, g.refused = false, ""
	}
}

func (g *keyGrid) View() widget.Page {
	w := g.window
	lines := []string{w.Heading(w.Say(text.SetKeys.Name), gridWidth), ""}
	for action := range prefs.Actions {
		var line strings.Builder
		line.WriteString(w.Spread(w.Say(text.Actions[action]), "", actionWidth))
		for column := range prefs.Columns {
			line.WriteString(g.cell(prefs.Slot{Action: action, Column: column}))
		}
		lines = append(lines, line.String())
	}
	// Two lines are kept for the advice, so that the grid stays put.
	advice := strings.Split(ansi.Wrap(g.advice(), gridWidth, "")+"\n", "\n")[:2]
	hints := []key.Binding{w.Hint(text.HintMove, keymap.Up, keymap.Left, keymap.Down, keymap.Right), w.Hint(text.HintChange, keymap.Choose), w.Hint(text.HintBack, keymap.Back)}
	if g.capturing {
		hints = []key.Binding{w.Hint(text.HintCancel, keymap.Escape)}
	}
	return widget.Page{Body: layout.Measure(strings.Join(append(append(lines, ""), advice...), "\n")), Hints: hints}
}

func (g *keyGrid) cell(slot prefs.Slot) string {
	w := g.window
	label := w.KeyLabel(g.settings.Keys[slot.Action][slot.Column])
	switch {
	case slot != g.slot:
		label = "  " + label
	case g.capturing:
		label = layout.Focus(w.Prize.Render("[ ? ]"))
	default:
		label = layout.Focus(w.Accent.Render("[ " + label + " ]"))
	}
	return layout.Zone(int(slot.Action)*prefs.Columns+slot.Column, w.Spread(label, "", slotWidth))
}

func (g *keyGrid) advice() string {
	w, refused := g.window, g.window.KeyLabel(g.refused.String())
	holder, taken := g.settings.Keys.Find(g.refused.String())
	switch {
	case taken:
		return w.Danger.Render(w.Say(text.KeyTaken, refused, w.Say(text.Actions[holder.Action])))
	case refused != "":
		return w.Danger.Render(w.Say(text.KeyReserved, refused))
	case g.capturing:
		return w.Say(text.PressNewKey, w.Say(text.Actions[g.slot.Action]))
	default:
		return w.Say(text.KeysOfTwo)
	}
}
