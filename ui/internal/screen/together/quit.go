package together

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
)

// QuitQuestion is the screen that asks a host whether to quit while guests are connected.
type QuitQuestion struct {
	window   *widget.Window
	question nav.Question
}

// NewQuitQuestion returns the question, with No selected.
func NewQuitQuestion(window *widget.Window, guests int) *QuitQuestion {
	q := &QuitQuestion{window: window}
	q.question.Confirm(window, window.Say(text.AskToQuit, guests), nav.Quit.Do)
	return q
}

// Init implements [nav.Screen].
func (q *QuitQuestion) Init() tea.Cmd { return nil }

// Update ends the program after Yes, and goes back after any other answer.
func (q *QuitQuestion) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	action := q.question.Update(msg)
	if action.Stays() && !q.question.IsOpen() {
		return nav.Pop, nil
	}
	return action, nil
}

// View implements [nav.Screen].
func (q *QuitQuestion) View() widget.Page { return q.question.Over(q.window, widget.Page{}) }
