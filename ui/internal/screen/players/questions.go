package players

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
)

// askWhom leaves out one player, and asks nothing if only one is left.
func (s *screen) askWhom(title, except string, then func(name string) nav.Action) nav.Action {
	var items []nav.Item
	cursor := 0
	for _, p := range s.players {
		if p.name == except {
			continue
		}
		if p.name == s.store.Player() {
			cursor = len(items)
		}
		items = append(items, nav.Item{Label: s.show(p.name), Choose: func() nav.Action { return then(p.name) }})
	}
	if len(items) == 1 {
		return items[0].Choose()
	}
	return s.question.Choose(s.window, title, cursor, items)
}

func (s *screen) askToAdd() nav.Action {
	return s.question.AskName(s.window.Say(text.NewPlayer.Name), "", func(name string) nav.Action {
		if known := s.index(name); known >= 0 {
			name = s.players[known].name
		}
		return s.choose(name)
	})
}

func (s *screen) askToRename() nav.Action {
	return s.askWhom(s.window.Say(text.RenameWhom), "", func(old string) nav.Action {
		return s.askForNewName(text.RenamePlayer.Name, old)
	})
}

// renameMsg tells who has a name, at the moment at which a player is to get it.
type renameMsg struct {
	old, name string
	holder    string // This other player has it, if any.
	onScores  bool
}

func (s *screen) askForNewName(title text.Message, old string) nav.Action {
	return s.question.AskName(s.window.Say(title), old, func(name string) nav.Action {
		return nav.Run(s.store.Ask(func(stored store.Snapshot) tea.Msg {
			msg := renameMsg{old: old, name: name}
			isName := func(other string) bool { return strings.EqualFold(other, name) && !strings.EqualFold(other, old) }
			players := stored.Players()
			if i := slices.IndexFunc(players, isName); i >= 0 {
				msg.holder = players[i]
			}
			msg.onScores = slices.ContainsFunc(stored.Overview(), func(t store.TableSummary) bool { return slices.ContainsFunc(t.Players, isName) })
			return msg
		}))
	})
}

// rename asks first if the name is not quite free. Should it be taken meanwhile, nothing happens.
func (s *screen) rename(msg renameMsg) nav.Action {
	switch {
	case s.store.IsGuest() && (msg.holder != "" || msg.onScores):
		return s.askForNewName(text.PlayerExists, msg.old)
	case msg.holder != "":
		return s.confirmMerge(msg.old, msg.holder)
	case msg.onScores:
		return s.confirm(s.window.Say(text.AskToShareName, s.show(msg.name), s.show(msg.old)), func() { s.store.RenameIfFree(msg.old, msg.name) })
	}
	s.store.RenameIfFree(msg.old, msg.name)
	return nav.Stay
}

func (s *screen) askToMerge() nav.Action {
	return s.askWhom(s.window.Say(text.MergeWhom), "", func(from string) nav.Action {
		return s.askWhom(s.window.Say(text.MergeInto, s.show(from)), from, func(into string) nav.Action { return s.confirmMerge(from, into) })
	})
}

func (s *screen) confirmMerge(from, into string) nav.Action {
	return s.confirm(s.window.Say(text.AskToMerge, s.show(from), s.show(into)), func() { s.store.RenamePlayer(from, into) })
}

func (s *screen) askToRemove() nav.Action {
	return s.askWhom(s.window.Say(text.RemoveWhom), "", func(name string) nav.Action {
		return s.confirm(s.window.Say(text.AskToRemove, s.show(name)), func() {
			other := slices.IndexFunc(s.players, func(p player) bool { return p.name != name })
			if name == s.store.Player() && other >= 0 {
				s.store.SwitchPlayer(s.players[other].name)
			}
			s.store.RemovePlayer(name)
		})
	})
}

// confirm asks before a change of the list that cannot be undone.
func (s *screen) confirm(question string, change func()) nav.Action {
	return s.question.Confirm(s.window, question, func() nav.Action {
		change()
		return nav.Run(s.Init())
	})
}
