package editor

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/keymap"
	"snake/ui/internal/nav"
	"snake/ui/internal/widget"
)

// dialog is an overlay made of two functions.
type dialog struct {
	take func(tea.Msg) nav.Action
	draw func(widget.Page) widget.Page
}

func (d dialog) update(msg tea.Msg) nav.Action     { return d.take(msg) }
func (d dialog) over(page widget.Page) widget.Page { return d.draw(page) }

// open lays a dialog over whatever is in front, and returns the function that closes it.
func (e *editor) open(take func(tea.Msg) nav.Action, draw func(*widget.Window, widget.Page) widget.Page) (dismiss func()) {
	under := e.overlay
	e.overlay = dialog{take, func(page widget.Page) widget.Page {
		if under != nil {
			page = under.over(page)
		}
		return draw(e.window, page)
	}}
	return func() { e.overlay = under }
}

// ask shows a prompt until accept takes its text, or the player cancels. accept may open another dialog.
func (e *editor) ask(prompt *widget.Prompt, accept func(typed string) bool) {
	var dismiss func()
	dismiss = e.open(func(msg tea.Msg) nav.Action {
		switch asking := e.overlay; prompt.Update(msg) {
		case widget.No:
			dismiss()
		case widget.Yes:
			if dismiss(); !accept(prompt.Value()) {
				e.overlay, prompt.Refused = asking, true
			}
		case widget.Undecided:
		}
		return nav.Stay
	}, prompt.Over)
}

func (e *editor) confirm(question string, yes func() nav.Action, no func()) {
	confirm := &widget.Confirm{Question: question}
	var dismiss func()
	dismiss = e.open(func(msg tea.Msg) nav.Action {
		switch confirm.Update(e.window, msg) {
		case widget.Yes:
			dismiss()
			return yes()
		case widget.No:
			if dismiss(); !keymap.Pressed(msg).Is(keymap.Back) {
				no()
			}
		case widget.Undecided:
		}
		return nav.Stay
	}, confirm.Over)
}

// choose shows a menu, which closes before its choice is carried out.
func (e *editor) choose(title string, cursor int, items ...nav.Item) {
	choice := widget.NewChoice(title, items)
	choice.Cursor = cursor
	var dismiss func()
	dismiss = e.open(func(msg tea.Msg) nav.Action {
		chosen, closed := choice.Update(msg)
		if !closed {
			return nav.Stay
		}
		dismiss()
		return chosen()
	}, choice.Over)
}

// openMenu lists every command, for a window that has no room for the toolbar.
func (e *editor) openMenu() {
	w := e.window
	e.finishStroke()
	var items []nav.Item
	for _, c := range e.commands() {
		item := nav.Item{Label: w.Say(c.label), Value: c.key.Keys()[0], Heading: w.Say(c.group), Shortcut: c.key}
		if !c.disabled {
			item.Choose = func() nav.Action { return e.obey(c) }
		}
		items = append(items, item)
	}
	e.choose("", int(e.tool), items...)
}
