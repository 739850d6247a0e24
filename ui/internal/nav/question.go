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

// Question is the modal dialog of a screen: a confirmation, a choice or a prompt. The zero value is closed.
//
// While IsOpen reports true, the screen passes all input to Update, and its View wraps its page in Over. An answer
// closes the question before it is acted on, so it can open the next. The methods that open a question return Stay,
// so an item's Choose function can return their result.
type Question struct {
	update func(tea.Msg) Action
	draw   func(*widget.Window, widget.Page) widget.Page
}

// Confirm asks before something is destroyed, with No selected. It calls yes if the player agrees.
func (q *Question) Confirm(w *widget.Window, question string, yes func() Action) Action {
	return q.ConfirmOr(w, question, yes, Stay.Do)
}

// ConfirmOr is like Confirm, but calls no if the player answers No. After Esc it calls neither.
func (q *Question) ConfirmOr(w *widget.Window, question string, yes, no func() Action) Action {
	return q.choose(strings.Split(question, "\n"), widget.DialogWidth/2, 0, []Item{
		{Label: w.Say(text.No), Shortcut: keymap.Bind("n"), Choose: no},
		{Label: w.Say(text.Yes), Shortcut: keymap.Bind("y"), Choose: yes},
	})
}

// Choose opens a menu of items, with the cursor on one of them. The title may be empty.
func (q *Question) Choose(w *widget.Window, title string, cursor int, items []Item) Action {
	if title == "" {
		return q.choose(nil, widget.DialogWidth, cursor, items)
	}
	return q.choose(widget.Paragraph(w.Strong, title, w.DialogColumns()), widget.DialogWidth, cursor, items)
}

// choose opens a menu of the given width, with the lines of title above it.
func (q *Question) choose(title []string, width, cursor int, items []Item) Action {
	// Each choice closes the question first, so that it may open another.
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
		page.Dialog = w.Dialog(append(slices.Clip(title), menu.View(w, items, min(width, w.DialogColumns()), rows))...)
		return page
	}
	return Stay
}

// Ask opens a prompt. At Enter it calls accept with the text. If that reports false, the prompt stays open and shows
// its note as an error.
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

// AskName asks for a player's name, and calls then with the cleaned name. It does not accept an empty one.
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

// IsOpen reports whether a question is being asked.
func (q *Question) IsOpen() bool { return q.update != nil }

// Close drops the question without an answer.
func (q *Question) Close() { *q = Question{} }

// Update handles a key or a click, and returns the action of the answer. The question must be open.
func (q *Question) Update(msg tea.Msg) Action { return q.update(msg) }

// Over draws the question on top of a page, if it is open.
func (q *Question) Over(w *widget.Window, page widget.Page) widget.Page {
	if !q.IsOpen() {
		return page
	}
	return q.draw(w, page)
}
