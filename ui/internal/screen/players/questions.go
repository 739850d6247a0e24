package players

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
)

// Each question keeps the players as it showed them. If another window changes one of them
// before the answer is saved, the store refuses the change.

// askWhom asks for one of the players, apart from the one with the ID except. It asks nothing if only one is left.
func (s *screen) askWhom(title string, except store.PlayerID, then func(store.Player) nav.Action) nav.Action {
	var items []nav.Item
	cursor := 0
	for _, p := range s.players {
		if p.ID == except {
			continue
		}
		if p.ID == s.store.Player().ID {
			cursor = len(items)
		}
		items = append(items, nav.Item{Label: s.nameOf(p.Player), Choose: func() nav.Action { return then(p.Player) }})
	}
	switch len(items) {
	case 0:
		return nav.Stay
	case 1:
		return items[0].Choose()
	}
	return s.question.Choose(s.window, title, cursor, items)
}

// askToAdd asks for the name of a new player, and switches to them. A name that is taken leads to its player.
func (s *screen) askToAdd() nav.Action {
	return s.question.AskName(s.window.Say(text.NewPlayer.Name), "", func(name string) nav.Action {
		return s.choose(s.store.AddPlayer(name))
	})
}

func (s *screen) askToRename() nav.Action {
	return s.askWhom(s.window.Say(text.RenameWhom), "", func(p store.Player) nav.Action {
		return s.askForNewName(text.RenamePlayer.Name, p)
	})
}

// renameMsg is the result of checking whether a player's new name is free.
type renameMsg struct {
	player store.Player
	name   string

	holder    store.Player // holder is another player who has the name, or the zero Player.
	hasScores bool         // hasScores is true if somebody else's scores are listed under the name.
}

func (s *screen) askForNewName(title text.Message, p store.Player) nav.Action {
	return s.question.AskName(s.window.Say(title), s.store.NameOf(p), func(name string) nav.Action {
		return nav.Run(s.store.Ask(func(stored store.Snapshot) tea.Msg {
			msg := renameMsg{player: p, name: name}
			// If nobody has the name, holder is the zero Player.
			if holder, _ := stored.PlayerNamed(name); holder.ID != p.ID {
				msg.holder, msg.hasScores = holder, stored.NameHasScores(name, p.ID)
			}
			return msg
		}))
	})
}

// rename renames a player, if the name is free. If another player has it, it offers to merge the two, and if other
// scores are listed under it, it asks first. A guest has to choose another name in both cases.
func (s *screen) rename(msg renameMsg) nav.Action {
	isHeld := msg.holder.ID != ""
	switch {
	case s.store.IsGuest() && (isHeld || msg.hasScores):
		return s.askForNewName(text.PlayerExists, msg.player)
	case isHeld:
		return s.confirmMerge(msg.player, msg.holder)
	case msg.hasScores:
		question := s.window.Say(text.AskToShareName, s.window.PlayerName(msg.name), s.nameOf(msg.player))
		return s.confirm(question, func() { s.store.RenamePlayer(msg.player, msg.name) })
	}
	s.store.RenamePlayer(msg.player, msg.name)
	return nav.Stay
}

func (s *screen) askToMerge() nav.Action {
	return s.askWhom(s.window.Say(text.MergeWhom), "", func(from store.Player) nav.Action {
		return s.askWhom(s.window.Say(text.MergeInto, s.nameOf(from)), from.ID, func(into store.Player) nav.Action {
			return s.confirmMerge(from, into)
		})
	})
}

func (s *screen) confirmMerge(from, into store.Player) nav.Action {
	question := s.window.Say(text.AskToMerge, s.nameOf(from), s.nameOf(into))
	return s.confirm(question, func() { s.store.MergePlayers(from, into) })
}

// askToRemove removes a player. If they are the one who is playing, the next read switches to another.
func (s *screen) askToRemove() nav.Action {
	return s.askWhom(s.window.Say(text.RemoveWhom), "", func(p store.Player) nav.Action {
		return s.confirm(s.window.Say(text.AskToRemove, s.nameOf(p)), func() { s.store.RemovePlayer(p) })
	})
}

// confirm asks before a change of the list that cannot be undone.
func (s *screen) confirm(question string, change func()) nav.Action {
	return s.question.Confirm(s.window, question, func() nav.Action {
		change()
		return nav.Run(s.Init())
	})
}
