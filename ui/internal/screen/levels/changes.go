package levels

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store/levelfiles"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
)

// changedMsg is the result of a change to the level library.
type changedMsg struct {
	err error
	// askAgain asks for another name, if the change needed one. It is nil otherwise.
	askAgain func() nav.Action
}

// change returns the action that makes a change to the library, and sends the result as a changedMsg.
func change(client *data.Client, work func() error) nav.Action {
	return nav.Run(client.Await(func() tea.Msg { return changedMsg{err: work()} }))
}

// next returns what follows a change: reload if it was made, and otherwise a question or a notice.
func (m changedMsg) next(w *widget.Window, reload func() tea.Cmd) nav.Action {
	_, taken := errors.AsType[*levelfiles.NameTakenError](m.err)
	_, stale := errors.AsType[*levelfiles.StaleError](m.err)
	switch {
	case m.err == nil:
		return nav.Run(reload())
	case taken && m.askAgain != nil:
		return m.askAgain()
	case stale:
		return nav.Push(nav.Notice{Title: text.NothingChanged, Lead: w.Say(text.ChangedElsewhere)})
	}
	return nav.Push(nav.Notice{Title: text.CannotChange, Details: m.err.Error()})
}

// naming is a change that needs a name: renaming a level or a pack, or creating a pack.
type naming struct {
	window   *widget.Window
	question *nav.Question
	client   *data.Client

	title text.Message
	taken text.Message // taken is the message to show if another level or pack has the name.
	apply func(name string) error
}

// ask asks for the name until the library accepts one, or the player gives up. The note may be empty.
func (n naming) ask(suggestion, note string) nav.Action {
	return n.question.AskLevelName(n.window, n.title, suggestion, note, func(name string) nav.Action {
		askAgain := func() nav.Action { return n.ask(name, n.window.Say(n.taken)) }
		return nav.Run(n.client.Await(func() tea.Msg { return changedMsg{err: n.apply(name), askAgain: askAgain} }))
	})
}
