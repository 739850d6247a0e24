package ui

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/layout"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
)

const (
	actionWidth = 16
	slotWidth   = 16
	rebindWidth = actionWidth + prefs.Columns*slotWidth
)

// rebind is the grid of play keys: a row for each action, and a column for each of its keys.
type rebind struct {
	env       *env
	back      screen
	slot      prefs.Slot
	capturing bool
	refused   press // the key that was just refused; if another slot has it, a second press swaps
}

func newRebind(e *env, back screen) *rebind { return &rebind{env: e, back: back} }

func (r *rebind) Init() tea.Cmd { return nil }

func (r *rebind) Update(msg tea.Msg) (screen, tea.Cmd) {
	pressed := pressOf(msg)
	if r.capturing {
		r.capture(pressed)
		return r, nil
	}
	switch msg := msg.(type) {
	case wheelMsg:
		r.move(int(msg), 0)
	case clickMsg:
		r.slot, r.capturing = prefs.Slot{Action: prefs.Action(msg.Zone / prefs.Columns), Column: msg.Zone % prefs.Columns}, true
	}
	switch {
	case pressed.is(keyBack):
		return r.back, nil
	case pressed.is(keyChoose):
		r.capturing = true
	case pressed.is(keyUp):
		r.move(-1, 0)
	case pressed.is(keyDown):
		r.move(+1, 0)
	case pressed.is(keyLeft):
		r.move(0, -1)
	case pressed.is(keyRight):
		r.move(0, +1)
	}
	return r, nil
}

func (r *rebind) move(down, right int) {
	const actions = int(prefs.Actions)
	r.slot.Action = prefs.Action((int(r.slot.Action) + down + actions) % actions)
	r.slot.Column = (r.slot.Column + right + prefs.Columns) % prefs.Columns
}

func (r *rebind) capture(pressed press) {
	keys := r.env.settings.Keys
	holder, taken := keys.Find(pressed.String())
	switch {
	case pressed == "":
	case pressed.is(keyEscape):
		r.capturing, r.refused = false, ""
	case prefs.Reserved(pressed.String()), taken && holder != r.slot && pressed != r.refused:
		r.refused = pressed
	default:
		keys.Bind(r.slot, pressed.String())
		r.env.choose(prefs.KeyBindings, keys.String())
		r.capturing, r.refused = false, ""
	}
}

func (r *rebind) View() page {
	e := r.env
	lines := []string{e.heading(e.say(text.SetKeys.Name), rebindWidth), ""}
	for action := range prefs.Actions {
		var line strings.Builder
		line.WriteString(e.spread(e.say(text.Actions[action]), "", actionWidth))
		for column := range prefs.Columns {
			line.WriteString(r.cell(prefs.Slot{Action: action, Column: column}))
		}
		lines = append(lines, line.String())
	}
	// Two lines are kept for the advice, so that the grid stays put.
	advice := strings.Split(ansi.Wrap(r.advice(), rebindWidth, "")+"\n", "\n")[:2]
	hints := []key.Binding{e.hint(text.HintMove, keyUp, keyLeft, keyDown, keyRight), e.hint(text.HintChange, keyChoose), e.hint(text.HintBack, keyBack)}
	if r.capturing {
		hints = []key.Binding{e.hint(text.HintCancel, keyEscape)}
	}
	return page{body: layout.Measure(strings.Join(append(append(lines, ""), advice...), "\n")), hints: hints}
}

func (r *rebind) cell(slot prefs.Slot) string {
	e := r.env
	label := e.keyLabel(e.settings.Keys[slot.Action][slot.Column])
	switch {
	case slot != r.slot:
		label = "  " + label
	case r.capturing:
		label = layout.Focus(e.look.Prize.Render("[ ? ]"))
	default:
		label = layout.Focus(e.look.Accent.Render("[ " + label + " ]"))
	}
	return layout.Zone(int(slot.Action)*prefs.Columns+slot.Column, e.spread(label, "", slotWidth))
}

func (r *rebind) advice() string {
	e, refused := r.env, r.env.keyLabel(r.refused.String())
	holder, taken := e.settings.Keys.Find(r.refused.String())
	switch {
	case taken:
		return e.look.Danger.Render(e.say(text.KeyTaken, refused, e.say(text.Actions[holder.Action])))
	case refused != "":
		return e.look.Danger.Render(e.say(text.KeyReserved, refused))
	case r.capturing:
		return e.say(text.PressNewKey, e.say(text.Actions[r.slot.Action]))
	default:
		return e.say(text.KeysOfTwo)
	}
}
