package levels

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
)

var (
	keyGoal   = keymap.Bind("g")
	keyPlay   = keymap.Bind("p")
	keyEdit   = keymap.Bind("e")
	keyRename = keymap.Bind("r", "f2")
	keyRemove = keymap.Bind("x", "delete")
)

// changedMsg tells how a change to a file has gone.
type changedMsg struct {
	err     error
	renamed *renaming // It is nil after any other change.
}

type renaming struct {
	file levelfiles.LevelFile
	name string
}

// actions returns what can be done with the level under the cursor. Their shortcuts also work on the list.
func (s *screen) actions() []nav.Item {
	drafts, installed := s.stored.drafts, s.shelved.installed
	switch row := s.list.Cursor - firstLevelRow; {
	case s.copying || row < 0:
	case row < len(drafts):
		return s.draftActions(drafts[row])
	case row-len(drafts) < len(installed):
		return s.fileActions(installed[row-len(drafts)])
	}
	return nil
}

func (s *screen) openActions() nav.Action {
	return s.list.Question.Choose(s.window, s.entries()[s.list.Cursor].Label, 0, s.actions())
}

func (s *screen) draftActions(d data.Draft) []nav.Item {
	w := s.window
	route := nav.Edit{Draft: d.ID}
	for _, file := range s.shelved.installed {
		if d.Origin() == originOf(file) {
			route.Level = &file.Level
		}
	}
	return []nav.Item{
		{Label: w.Say(text.KeepEditing), Shortcut: keyEdit, Choose: nav.Push(route).Do},
		s.removal(text.DiscardChanges, w.Say(text.AskToDiscard), func() nav.Action {
			s.store.DropDraft(d.ID)
			return nav.Run(s.Init())
		}),
	}
}

func originOf(file levelfiles.LevelFile) data.Origin {
	return data.Origin{Digest: prefs.Digest(file.Level)}
}

func (s *screen) fileActions(file levelfiles.LevelFile) (items []nav.Item) {
	w, l := s.window, file.Level
	play := nav.Item{Label: w.Say(text.Play), Shortcut: keyPlay, Choose: nav.Push(nav.Play{Request: prefs.GameRequest{Level: &l}}).Do}
	if l.Goal > 0 {
		play.Label = w.Say(text.PlayForScore)
		items = append(items, nav.Item{Label: w.Say(text.PlayToGoal), Shortcut: keyGoal, Choose: nav.Push(nav.Play{Request: prefs.ToGoal(l)}).Do})
	}
	return append(items, play,
		nav.Item{Label: w.Say(text.EditLevel), Shortcut: keyEdit, Choose: nav.Push(nav.Edit{Level: &l}).Do},
		nav.Item{Label: w.Say(text.RenameLevel), Shortcut: keyRename, Choose: func() nav.Action { return s.askName(renaming{file, l.Name}, "") }},
		nav.Item{Label: w.Say(text.DuplicateLevel), Shortcut: keymap.Copy, Choose: func() nav.Action {
			name := data.FreeName(l.Name, s.known.Levels())
			return s.change(func() error { return s.files.CopyLevel(file, name) })
		}},
		nav.Item{Label: w.Say(text.PutInPack), Shortcut: keymap.Bind("i"), Choose: func() nav.Action { return s.putInPack(file) }},
		s.removal(text.RemoveLevel, w.Say(text.AskRemoveLevel, w.Quote(l.Name)), func() nav.Action {
			return s.change(func() error { return s.files.RemoveLevel(file) })
		}))
}

func (s *screen) removal(label text.Message, question string, remove func() nav.Action) nav.Item {
	return nav.Item{Label: s.window.Say(label), Shortcut: keyRemove, Choose: func() nav.Action {
		return s.list.Question.Confirm(s.window, question, remove)
	}}
}

func (s *screen) change(work func() error) nav.Action {
	return nav.Run(s.store.Await(func() tea.Msg { return changedMsg{err: work()} }))
}

func (s *screen) askName(r renaming, note string) nav.Action {
	return s.list.Question.AskLevelName(s.window, text.RenameLevel, r.name, note, func(name string) nav.Action {
		r.name = name
		return nav.Run(s.store.Await(func() tea.Msg {
			_, err := s.files.SaveLevel(r.level(), originOf(r.file), false)
			return changedMsg{err, &r}
		}))
	})
}

func (r renaming) level() game.Level {
	r.file.Name = r.name
	return r.file.Level
}

// moveDrafts gives the drafts of a level that has been renamed its new name.
func (s *screen) moveDrafts(r renaming) {
	for _, d := range s.stored.drafts {
		if d.Origin() == originOf(r.file) {
			d.Level.Name = r.name
			d.Text, d.Opened = string(level.Format(d.Level)), prefs.Digest(r.level())
			s.store.KeepDraft(d.Draft)
		}
	}
}

func (s *screen) afterChange(msg changedMsg) (nav.Action, tea.Cmd) {
	switch _, taken := errors.AsType[*levelfiles.NameTakenError](msg.err); {
	case taken && msg.renamed != nil:
		return s.askName(*msg.renamed, s.window.Say(text.NameIsTaken)), nil
	case msg.err != nil:
		return nav.Push(nav.Notice{Title: text.CannotChange, Details: msg.err.Error()}), nil
	case msg.renamed != nil:
		s.moveDrafts(*msg.renamed)
	}
	return nav.Stay, s.Init()
}
