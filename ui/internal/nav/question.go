package nav

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"snake/game/level"
	"snake/game/plaintext"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
)

// Question is the dialog that a screen has open. Its zero value is closed. An answer closes it before it
// is acted on, so that may open the next. The methods that open it return Stay, as an Item's Choose may.
type Question struct {
	update func(tea.Msg) Action
	draw   func(*widget.Window, widget.Page) widget.Page
}

// Confirm asks before something is destroyed. It opens with No selected.
func (q *Question) Confirm(w *widget.Window, question string, yes func() Action) Action {
	return q.ConfirmOr(w, question, yes, Stay.Do)
}

// ConfirmOr is Confirm with something to do after No. Esc does neither.
func (q *Question) ConfirmOr(w *widget.Window, question string, yes, no func() Action) Action {
	return q.choose(strings.Split(question, "\n"), widget.DialogWidth/2, 0, []Item{
		{Label: w.Say(text.No), Shortcut: keymap.Bind("n"), Choose: no},
		{Label: w.Say(text.Yes), Shortcut: keymap.Bind("y"), Choose: yes},
	})
}

// Choose offers items, with the cursor on one of them. The title may be empty.
func (q *Question) Choose(w *widget.Window, title string, cursor int, items []Item) Action {
	if title == "" {
		return q.choose(nil, widget.DialogWidth, cursor, items)
	}
	return q.choose(widget.Paragraph(w.Strong, title, widget.DialogWidth), widget.DialogWidth, cursor, items)
}

func (q *Question) choose(title []string, width, cursor int, items []Item) Action {
	for i, it := range items {
		if it.Choose != nil {
			items[i].Choose = func() Action {
				q.Close()
				return it.Choose()
			}
		}
	}
	if title != nil {
		title = append(title, "")
	}
	menu := Menu{Cursor: cursor}
	q.update = func(msg tea.Msg) Action {
		if keymap.Pressed(msg).Is(keymap.Back) {
			q.Close()
			return Stay
		}
		return menu.Update(msg, items)
	}
	q.draw = func(w *widget.Window, page widget.Page) widget.Page {
		const borders = 2
		page.Hints = []key.Binding{w.Hint(text.HintChoose, keymap.Choose), w.Hint(text.HintCancel, keymap.Escape)}
		rows := max(2, w.Rows(page.Hints)-borders-len(title))
		page.Dialog = w.Dialog(append(slices.Clip(title), menu.View(w, items, width, rows))...)
		return page
	}
	return Stay
}

// Ask shows a prompt until the player cancels it, or accept takes its text.
func (q *Question) Ask(prompt *widget.Prompt, accept func(typed string) (Action, bool)) Action {
	q.draw = prompt.Over
	q.update = func(msg tea.Msg) Action {
		entered, cancelled := prompt.Update(msg)
		if entered || cancelled {
			q.Close()
		}
		if !entered {
			return Stay
		}
		action, accepted := accept(prompt.Value())
		if !accepted {
			prompt.Refused = true
			return q.Ask(prompt, accept)
		}
		return action
	}
	return Stay
}

// AskName asks for a player's name, until it gets one or is cancelled.
func (q *Question) AskName(title, suggestion string, then func(name string) Action) Action {
	return q.Ask(widget.NewPrompt(title, suggestion, plaintext.NameWidth), func(typed string) (Action, bool) {
		if name := plaintext.Name(typed); name != "" {
			return then(name), true
		}
		return Stay, false
	})
}

// AskLevelName is AskName for a level or a pack. The note may be empty.
func (q *Question) AskLevelName(w *widget.Window, title text.Message, suggestion, note string, then func(name string) Action) Action {
	prompt := widget.NewPrompt(w.Say(title), suggestion, level.MaxNameLength)
	prompt.Note = note
	return q.Ask(prompt, func(typed string) (Action, bool) {
		if name := levelfiles.CleanName(typed); name != "" {
			return then(name), true
		}
		prompt.Note = w.Say(text.NameIsNeeded)
		return Stay, false
	})
}

// IsOpen reports whether input belongs to Update.
func (q *Question) IsOpen() bool { return q.update != nil }

// Close drops the question without an answer.
func (q *Question) Close() { *q = Question{} }

// Update takes a key or a click, and returns the action of the answer.
func (q *Question) Update(msg tea.Msg) Action { return q.update(msg) }

// Over lays the question over a page, if it is open.
func (q *Question) Over(w *widget.Window, page widget.Page) widget.Page {
	if !q.IsOpen() {
		return page
	}
	return q.draw(w, page)
}
