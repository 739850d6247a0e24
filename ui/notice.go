package ui

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/layout"
	"snake/ui/internal/text"
)

// notice tells the player something that is too long for a footer, such as a path.
type notice struct {
	env           *env
	next          screen
	title         text.Message
	lead, details string
}

func newNotice(e *env, next screen, title text.Message, details string) *notice {
	return &notice{env: e, next: next, title: title, details: details}
}

// withRecoveries puts a notice before next for each damaged data file not yet told of.
func withRecoveries(e *env, next screen) screen {
	for _, recovery := range e.store.Recoveries() {
		n := newNotice(e, next, text.DataDamaged, recovery.SetAside)
		n.lead, next = e.say(text.Recovered, recovery.Scores), n
	}
	return next
}

func (n *notice) Init() tea.Cmd { return nil }

func (n *notice) Update(msg tea.Msg) (screen, tea.Cmd) {
	if pressOf(msg).is(keyChoose, keyBack) {
		return n.next, nil
	}
	return n, nil
}

func (n *notice) View() page {
	e := n.env
	details := e.quote(n.details)
	// A path stays on one line where it can, to be copied.
	width := min(e.width, max(60, ansi.StringWidth(details)))
	body := ansi.Wrap(n.lead, width, "") + "\n\n" + ansi.Hardwrap(details, width, true)
	return page{
		body:  layout.Measure(e.heading(e.say(n.title), width) + "\n\n" + strings.TrimLeft(body, "\n")),
		hints: []key.Binding{e.hint(text.HintOK, keyChoose)},
	}
}
