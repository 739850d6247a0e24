package editor

import (
	"errors"
	"path/filepath"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game/level"
	"snake/store"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/record"
)

// The editor stores a level in two ways. It keeps each change as a draft in the data file, without being asked.
// It saves the level to a level file when the player says so, and then drops the draft.

// keepDraft queues the shown level as a draft, so that it outlasts the program.
func (e *editor) keepDraft() {
	shownText := string(level.CanonicalText(e.shown))
	switch {
	case !e.loaded || shownText == e.keptText:
		return
	case shownText == e.savedText:
		e.client.DropDraft(e.draftID)
	default:
		e.client.KeepDraft(store.Draft{
			ID: e.draftID, Text: shownText, Date: e.list.Clock.Now(),
			Path: e.base.Path, Version: e.base.Version,
		})
	}
	e.keptText = shownText
}

// Save makes the screen a [nav.Saver]. It keeps the draft, with any stroke that the mouse is still
// making. It reports false, since true would make the program print that a game was saved.
func (e *editor) Save() bool {
	e.held = notHeld
	if e.HasDraft() {
		e.keptText = "" // Another window may have taken the draft over, so it is written again.
	}
	e.keepDraft()
	return false
}

// HasDraft reports whether the level has changes that are kept only as a draft.
func (e *editor) HasDraft() bool { return e.keptText != e.savedText }

// saveRequest is one Save command, which may need several questions and attempts.
type saveRequest struct {
	then nav.Action // then is the action to carry out once the level is saved.
	// base is the file to write to, as the player has opened it or has agreed to replace it.
	base levelfiles.Ref
	// overwrite is another level with the same name that the player has agreed to replace, or zero.
	overwrite levelfiles.Ref
}

// savedMsg is the outcome of one try to save.
type savedMsg struct {
	request saveRequest
	file    levelfiles.LevelFile
	err     error
}

// save saves the level to its file, and then carries out an action.
func (e *editor) save(then nav.Action) nav.Action {
	request := saveRequest{then: then, base: e.base}
	if e.draft.Settings().Name == "" {
		return e.askName(e.window.Say(text.DefaultLevel), "", request)
	}
	return e.trySaving(request)
}

// trySaving writes the level's file in a command. The result arrives as a savedMsg.
func (e *editor) trySaving(request saveRequest) nav.Action {
	l := e.draft.Level()
	// Input waits, so the level that is saved is the one on the screen.
	return nav.Run(e.client.Await(func() tea.Msg {
		file, err := e.library.SaveLevel(l, request.base, request.overwrite)
		return savedMsg{request, file, err}
	}))
}

// afterSaving asks about a conflict or reports an error. After a successful save, it drops the draft.
func (e *editor) afterSaving(msg savedMsg) nav.Action {
	e.known = append(e.known, e.draft.Level())
	if taken, ok := errors.AsType[*levelfiles.NameTakenError](msg.err); ok {
		return e.askAboutTakenName(taken, msg.request)
	}
	if stale, ok := errors.AsType[*levelfiles.StaleError](msg.err); ok {
		return e.askAboutChangedFile(stale, msg.request)
	}
	if msg.err != nil {
		return nav.Push(nav.Notice{Title: text.CannotSaveLevel, Details: msg.err.Error()})
	}
	e.client.DropDraft(e.draftID)
	e.client.Raise(record.LevelsSaved, 1)
	e.draft.Rename(msg.file.Name) // Another window may have renamed the level.
	e.base, e.shown = msg.file.Ref, e.draft.Level()
	e.savedText = string(level.CanonicalText(e.shown))
	e.keptText = e.savedText
	e.showNotice(good, text.SavedAs, e.window.Sanitize(filepath.Base(msg.file.Path)))
	return msg.request.then
}

// askAboutTakenName offers to replace the level that has this one's name, or else to choose another name.
func (e *editor) askAboutTakenName(taken *levelfiles.NameTakenError, request saveRequest) nav.Action {
	w := e.window
	rename := func() nav.Action { return e.askName(taken.Name, w.Say(text.ChooseOtherName), request) }
	if taken.BuiltIn() {
		return rename()
	}
	replace := func() nav.Action {
		request.overwrite = taken.Holder
		return e.trySaving(request)
	}
	return e.question.ConfirmOr(w, w.Say(text.AskToReplace, w.Sanitize(taken.Name)), replace, rename)
}

// askAboutChangedFile offers to replace what was saved elsewhere since the level was opened.
// If the player says no, both versions can be kept: this one is installed under another name.
func (e *editor) askAboutChangedFile(stale *levelfiles.StaleError, request saveRequest) nav.Action {
	w := e.window
	replace := func() nav.Action {
		request.base = stale.Current
		return e.trySaving(request)
	}
	keepBoth := func() nav.Action {
		return e.askName(e.draft.Settings().Name, w.Say(text.KeepBoth), saveRequest{then: request.then})
	}
	if request.base.Outside() { // The player has named this file, and wants no installed level.
		keepBoth = nav.Stay.Do
	}
	question := w.Say(text.AskToOverwrite, w.Sanitize(filepath.Base(stale.Current.Path)))
	return e.question.ConfirmOr(w, question, replace, keepBoth)
}

// askName suggests a free name that is like the given one, and saves under what the player types.
func (e *editor) askName(like, note string, request saveRequest) nav.Action {
	suggestion := levelfiles.FreeName(like, e.known)
	return e.question.AskLevelName(e.window, text.NameTheLevel, suggestion, note, func(name string) nav.Action {
		e.draft.Rename(name)
		e.refresh()
		return e.trySaving(request)
	})
}

// leave carries out an action that closes the editor. First it asks what is to become of unsaved changes.
func (e *editor) leave(action nav.Action) nav.Action {
	w := e.window
	keep := func() nav.Action {
		e.Save()
		return action
	}
	if !e.HasDraft() || !w.HoldsMenus() { // In a window too small for menus, a question could not be seen.
		return keep()
	}
	discard := func() nav.Action {
		e.client.DropDraft(e.draftID)
		e.keptText, e.loaded = e.savedText, false // This stops Save from writing the draft again at exit.
		return action
	}
	return e.question.Choose(w, w.Say(text.AskToSave), 0, []nav.Item{
		{Label: w.Say(text.SaveAndClose), Choose: func() nav.Action { return e.save(action) }},
		{Label: w.Say(text.KeepAsDraft), Choose: keep},
		{Label: w.Say(text.DiscardChanges), Choose: func() nav.Action { return e.question.Confirm(w, w.Say(text.AskToDiscard), discard) }},
		{Label: w.Say(text.KeepEditing), Choose: nav.Stay.Do},
	})
}
