package players

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/keymap"
	"snake/ui/internal/nav"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// question is a dialog over the list. Its answer closes it, and may open the next.
type question interface {
	update(*screen, tea.Msg) nav.Action
	over(*widget.Window, widget.Page) widget.Page
}

// whom asks for one of the players.
type whom struct {
	title string
	items []nav.Item
	menu  nav.Menu
}

func (q *whom) update(_ *screen, msg tea.Msg) nav.Action { return q.menu.Update(msg, q.items) }

func (q *whom) over(w *widget.Window, page widget.Page) widget.Page {
	const around = 6 // The border, a title of two lines and a blank line lie around the menu.
	page.Dialog = w.Dialog(w.Strong.Render(q.title), "", q.menu.View(w, q.items, widget.DialogWidth-4, w.Height-around))
	return page
}

// naming asks for a name.
type naming struct {
	title string
	field *widget.Field
	then  func(name string) nav.Action
}

func (q *naming) update(s *screen, msg tea.Msg) nav.Action {
	if !keymap.Pressed(msg).Is(keymap.Enter) {
		q.field.Update(msg)
	} else if name := text.Name(q.field.Value()); name != "" {
		s.question = nil
		return q.then(name)
	}
	return nav.Stay
}

func (q *naming) over(w *widget.Window, page widget.Page) widget.Page {
	page.Dialog, page.Hints[0] = w.Dialog(w.Strong.Render(q.title), "", q.field.View(w)), w.Hint(text.HintSaveName, keymap.Enter)
	return page
}

// confirming asks before a change that cannot be undone.
type confirming struct {
	widget.Confirm
	change func()
}

func (q *confirming) update(s *screen, msg tea.Msg) nav.Action {
	answer := q.Update(s.window, msg)
	if answer != widget.Undecided {
		s.question = nil
	}
	if answer == widget.Yes {
		q.change()
		s.changed = true
	}
	return nav.Stay
}

func (q *confirming) over(w *widget.Window, page widget.Page) widget.Page { return q.Over(w, page) }

func (s *screen) ask(q question) nav.Action {
	s.question = q
	return nav.Stay
}

// askWhom leaves out one player, and asks nothing if only one is left.
func (s *screen) askWhom(title, except string, then func(name string) nav.Action) nav.Action {
	q := &whom{title: title}
	for _, p := range s.players {
		if p.name == except {
			continue
		}
		if p.name == s.store.Player() {
			q.menu.Cursor = len(q.items)
		}
		q.items = append(q.items, nav.Item{Label: s.show(p.name), Choose: func() nav.Action { return then(p.name) }})
	}
	if len(q.items) == 1 {
		return q.items[0].Choose()
	}
	return s.ask(q)
}

func (s *screen) askToAdd() nav.Action {
	return s.ask(&naming{s.window.Say(text.NewPlayer.Name), widget.NewField(""), func(name string) nav.Action {
		if known := s.index(name); known >= 0 {
			name = s.players[known].name
		}
		return s.choose(name)
	}})
}

func (s *screen) askToRename() nav.Action {
	return s.askWhom(s.window.Say(text.RenameWhom), "", func(old string) nav.Action {
		return s.ask(&naming{s.window.Say(text.RenamePlayer.Name), widget.NewField(old), func(name string) nav.Action {
			if other := s.index(name); other >= 0 && other != s.index(old) {
				return s.confirmMerge(old, s.players[other].name)
			}
			s.store.RenamePlayer(old, name)
			s.changed = true
			return nav.Stay
		}})
	})
}

func (s *screen) askToMerge() nav.Action {
	return s.askWhom(s.window.Say(text.MergeWhom), "", func(from string) nav.Action {
		return s.askWhom(s.window.Say(text.MergeInto, s.show(from)), from, func(into string) nav.Action { return s.confirmMerge(from, into) })
	})
}

func (s *screen) confirmMerge(from, into string) nav.Action {
	question := s.window.Say(text.AskToMerge, s.show(from), s.show(into))
	return s.ask(&confirming{widget.Confirm{Question: question}, func() { s.store.RenamePlayer(from, into) }})
}

func (s *screen) askToRemove() nav.Action {
	return s.askWhom(s.window.Say(text.RemoveWhom), "", func(name string) nav.Action {
		return s.ask(&confirming{widget.Confirm{Question: s.window.Say(text.AskToRemove, s.show(name))}, func() {
			other := slices.IndexFunc(s.players, func(p player) bool { return p.name != name })
			if name == s.store.Player() && other >= 0 {
				s.store.SwitchPlayer(s.players[other].name)
			}
			s.store.RemovePlayer(name)
		}})
	})
}
