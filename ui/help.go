package ui

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/layout"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
)

const helpWidth = 64

// howToPlay is the first-run page, and Help in the menu.
type howToPlay struct {
	env      *env
	back     screen
	firstRun bool
}

func newHelp(e *env, back screen) screen { return &howToPlay{env: e, back: back} }

func newIntroduction(e *env) screen { return &howToPlay{env: e, back: newWelcome(e), firstRun: true} }

func (h *howToPlay) Init() tea.Cmd {
	h.env.endFirstRun()
	return nil
}

// endFirstRun notes that the player has seen how to play, or has played.
func (e *env) endFirstRun() {
	if !e.settings.Introduced {
		e.choose(prefs.Introduced, prefs.On)
	}
}

func (h *howToPlay) Update(msg tea.Msg) (screen, tea.Cmd) {
	switch pressed := pressOf(msg); {
	case h.firstRun && pressed.is(keyEnter):
		return newGame(h.env, h.env.config(prefs.Plan{})), nil
	case pressed.is(keyChoose, keyBack), h.firstRun && pressed.is(keyUp, keyDown):
		return h.back, nil
	}
	return h, nil
}

func (h *howToPlay) View() page {
	e := h.env
	width := min(helpWidth, e.width)
	var steering []string
	for column := range prefs.Columns {
		steering = append(steering, e.steering(text.HintSteer, column).Help().Key)
	}
	row := func(does text.Message, keys ...string) string {
		return "  " + e.spread(e.say(does), "", 20) + e.look.Strong.Render(strings.Join(keys, "  "))
	}
	keysOf := func(action prefs.Action) (labels []string) {
		for _, name := range e.settings.Keys[action] {
			labels = append(labels, e.keyLabel(name))
		}
		return labels
	}
	rules := lipgloss.JoinVertical(lipgloss.Left,
		e.heading(e.say(text.HowToPlay), width),
		ansi.Wrap(e.say(text.HelpGoal), width, ""),
		"",
		row(text.HelpSteer, steering...),
		row(text.Actions[prefs.Faster], keysOf(prefs.Faster)...),
		row(text.Actions[prefs.Slower], keysOf(prefs.Slower)...),
		row(text.Actions[prefs.Pause], append(keysOf(prefs.Pause), keyEscape.Keys()...)...),
		row(text.SaveAndLeave, keyLeave.Keys()...),
		"",
		ansi.Wrap(e.say(text.HelpSpeed, game.Worth(game.MinSpeed), game.MinSpeed, game.Worth(game.MaxSpeed), game.MaxSpeed), width, ""),
		ansi.Wrap(e.say(text.HelpTurns), width, ""))

	hints := []key.Binding{e.hint(text.HintBack, keyBack)}
	if h.firstRun {
		hints = []key.Binding{e.hint(text.HintPlay, keyEnter), e.hint(text.HintMenu, keyBack)}
	}
	return page{body: layout.Measure(lipgloss.JoinVertical(lipgloss.Center, e.logo(), "", rules)), hints: hints}
}
