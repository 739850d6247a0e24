package levels

import (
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
	keyToPack = keymap.Bind("i")
	keyRemove = keymap.Bind("x", "delete")
)

// actions returns what can be done with the draft or level under the cursor. Their shortcuts also work on the list.
func (s *screen) actions() []nav.Item {
	drafts, files := s.shown.Drafts, s.shown.Files
	switch row := s.list.Cursor - firstListedRow; {
	case s.choosingOriginal || row < 0: // These rows have no actions.
	case row < len(drafts):
		return s.draftActions(drafts[row])
	case row-len(drafts) < len(files):
		return s.fileActions(files[row-len(drafts)])
	}
	return nil
}

// openActions offers the actions as a menu.
func (s *screen) openActions() nav.Action {
	return s.list.Question.Choose(s.window, s.entries()[s.list.Cursor].Label, 0, s.actions())
}

// draftActions returns the actions for a draft, which is a level with unsaved changes from the editor.
func (s *screen) draftActions(d data.Draft) []nav.Item {
	w := s.window
	discard := func() nav.Action {
		s.client.DiscardDraft(d.Stored)
		return nav.Run(s.Init())
	}
	return []nav.Item{
		{Label: w.Say(text.KeepEditing), Shortcut: keyEdit, Choose: nav.Push(nav.Edit{Draft: d.Stored.ID}).Do},
		s.removal(text.DiscardChanges, w.Say(text.AskToDiscard), discard),
	}
}

// fileActions returns the actions for an installed level.
func (s *screen) fileActions(file levelfiles.LevelFile) []nav.Item {
	w := s.window
	rename := func() nav.Action {
		apply := func(name string) error { return s.library.RenameLevel(file.Ref, name) }
		return s.naming(text.RenameLevel, text.NameIsTaken, apply).ask(file.Name, "")
	}
	duplicate := func() nav.Action {
		return change(s.client, func() error { return s.library.CopyLevel(file.Ref) })
	}
	remove := func() nav.Action {
		return change(s.client, func() error { return s.library.RemoveLevel(file.Ref) })
	}
	return append(s.playActions(file),
		nav.Item{Label: w.Say(text.EditLevel), Shortcut: keyEdit, Choose: nav.Push(editRoute(file)).Do},
		nav.Item{Label: w.Say(text.RenameLevel), Shortcut: keyRename, Choose: rename},
		nav.Item{Label: w.Say(text.DuplicateLevel), Shortcut: keymap.Copy, Choose: duplicate},
		nav.Item{Label: w.Say(text.PutInPack), Shortcut: keyToPack, Choose: func() nav.Action { return s.choosePack(file) }},
		s.removal(text.RemoveLevel, w.Say(text.AskRemoveLevel, w.Sanitize(file.Name)), remove),
	)
}

func editRoute(file levelfiles.LevelFile) nav.Edit {
	return nav.Edit{Level: &file.Level, Path: file.Path}
}

// playActions offers one way to play a level, or two if it has a goal.
func (s *screen) playActions(file levelfiles.LevelFile) []nav.Item {
	w := s.window
	forScore := nav.Push(nav.Play{Request: prefs.GameRequest{Level: &file.Level}}).Do
	if file.Goal == 0 {
		return []nav.Item{{Label: w.Say(text.Play), Shortcut: keyPlay, Choose: forScore}}
	}
	toGoal := nav.Push(nav.Play{Request: prefs.ToGoal(file.Level)}).Do
	return []nav.Item{
		{Label: w.Say(text.PlayToGoal), Shortcut: keyGoal, Choose: toGoal},
		{Label: w.Say(text.PlayForScore), Shortcut: keyPlay, Choose: forScore},
	}
}

// removal returns an action that asks before it removes something.
func (s *screen) removal(label text.Message, question string, remove func() nav.Action) nav.Item {
	confirm := func() nav.Action { return s.list.Question.Confirm(s.window, question, remove) }
	return nav.Item{Label: s.window.Say(label), Shortcut: keyRemove, Choose: confirm}
}

// naming returns a prompt for a name, which calls apply. It shows taken if the name is already in use.
func (s *screen) naming(title, taken text.Message, apply func(name string) error) naming {
	return naming{window: s.window, question: &s.list.Question, client: s.client, title: title, taken: taken, apply: apply}
}

// choosePack offers the player's packs, and a new one, to put a copy of a level in.
func (s *screen) choosePack(file levelfiles.LevelFile) nav.Action {
	w := s.window
	var items []nav.Item
	for _, pack := range s.shown.Packs {
		add := func() error { return s.library.AddToPack(pack.Ref, file.Ref) }
		items = append(items, nav.Item{Label: w.Sanitize(pack.Name), Choose: func() nav.Action { return change(s.client, add) }})
	}
	create := s.naming(text.NewPack, text.PackNameIsTaken, func(name string) error { return s.library.NewPack(name, file.Ref) })
	items = append(items, nav.Item{Label: w.Say(text.NewPack), Choose: func() nav.Action { return create.ask("", "") }})
	return s.list.Question.Choose(w, w.Say(text.PutInPack), 0, items)
}
