package editor

import (
	"cmp"
	"errors"
	"path/filepath"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game/level"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/player/record"
)

// saving is one wish to save, which may take several questions.
type saving struct {
	then    nav.Action
	replace bool // The player has agreed to lose a level that was not opened.
}

type savedMsg struct {
	saving
	path string
	err  error
}

func (e *editor) save(s saving) nav.Action {
	l, origin := e.draft.Level(), e.origin
	if l.Name == "" {
		return e.askName(e.window.Say(text.DefaultLevel), "", s)
	}
	// Input waits, so the level that is saved is the one on the screen.
	return nav.Run(e.store.Await(func() tea.Msg {
		path, err := e.files.SaveLevel(l, origin, s.replace)
		return savedMsg{s, path, err}
	}))
}

func (e *editor) afterSaving(msg savedMsg) nav.Action {
	w, l := e.window, e.draft.Level()
	e.known = append(e.known, l)
	file := w.Quote(filepath.Base(cmp.Or(msg.path, e.origin.Path)))
	replace := func() nav.Action { return e.save(saving{msg.then, true}) }
	rename := func() nav.Action { return e.askName(l.Name, w.Say(text.ChooseOtherName), saving{then: msg.then}) }
	switch taken, isTaken := errors.AsType[*levelfiles.NameTakenError](msg.err); {
	case isTaken && taken.Path == "":
		return rename()
	case isTaken:
		return e.question.ConfirmOr(w, w.Say(text.AskToReplace, w.Quote(taken.Name)), replace, rename)
	case errors.Is(msg.err, data.ErrChanged):
		return e.question.Confirm(w, w.Say(text.AskToOverwrite, file), replace)
	case msg.err != nil:
		return nav.Push(nav.Notice{Title: text.CannotSaveLevel, Details: msg.err.Error()})
	}
	e.store.DropDraft(e.draftID)
	e.store.Raise(record.LevelsSaved, 1)
	e.origin.Digest, e.saved = prefs.Digest(l), string(level.Format(l))
	e.kept = e.saved
	e.tell(good, text.SavedAs, file)
	return msg.then
}

// askName suggests a free name that is like the given one, and saves under what the player types.
func (e *editor) askName(like, note string, s saving) nav.Action {
	return e.question.AskLevelName(e.window, text.NameTheLevel, data.FreeName(like, e.known), note, func(name string) nav.Action {
		e.draft.Rename(name)
		e.refresh()
		return e.save(s)
	})
}

// leave asks what is to become of changes that are not saved.
func (e *editor) leave(action nav.Action) nav.Action {
	w := e.window
	keep := func() nav.Action {
		e.Save()
		return action
	}
	if !e.HasDraft() || !w.HoldsMenus() { // A question could not be seen there.
		return keep()
	}
	discard := func() nav.Action {
		e.store.DropDraft(e.draftID)
		e.kept, e.loaded = e.saved, false // Nothing is to keep it again when the program ends.
		return action
	}
	return e.question.Choose(w, w.Say(text.AskToSave), 0, []nav.Item{
		{Label: w.Say(text.SaveAndClose), Choose: func() nav.Action { return e.save(saving{then: action}) }},
		{Label: w.Say(text.KeepAsDraft), Choose: keep},
		{Label: w.Say(text.DiscardChanges), Choose: func() nav.Action { return e.question.Confirm(w, w.Say(text.AskToDiscard), discard) }},
		{Label: w.Say(text.KeepEditing), Choose: nav.Stay.Do},
	})
}
