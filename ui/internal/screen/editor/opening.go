package editor

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/game/level/draft"
	"snake/store"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
)

// opening is the result of the query that the editor starts with. It holds the stored drafts, which are the unsaved
// changes of earlier editors. Its Finish then reads the level files.
type opening struct {
	route   nav.Edit
	library levelfiles.Library
	drafts  []store.Draft
}

// openedMsg holds what the editor starts with.
type openedMsg struct {
	saved *game.Level    // saved is the level without any draft's changes, or nil if that is not known.
	base  levelfiles.Ref // base is the file that the level was read from.
	draft *data.Draft    // draft is the draft to resume, or nil.
	known []game.Level   // known holds the levels whose names are taken.
}

func (e *editor) Init() tea.Cmd {
	if e.loaded {
		return nil
	}
	route, library := e.route, e.library
	return e.client.Ask(func(s store.Snapshot) tea.Msg { return opening{route, library, s.Drafts()} })
}

// Finish makes opening a [data.Finisher]. It reads the level from its file once more, since the
// route may come from a list that is out of date.
func (o opening) Finish() tea.Msg {
	msg := openedMsg{saved: o.route.Level, known: o.library.Read().AllLevels()}
	if o.route.Level != nil {
		msg.base = o.library.Locate(levelfiles.Ref{Path: o.route.Path, Version: level.Digest(*o.route.Level)})
	}
	if file, err := o.library.Open(msg.base.Path); err == nil {
		msg.saved, msg.base = &file.Level, file.Ref
	}

	drafts := data.ParseDrafts(o.drafts, o.library)
	// Resume the draft that the route names, or else the newest if it asks for that, or else one of this level's file.
	i := slices.IndexFunc(drafts, func(d data.Draft) bool {
		if o.route.Draft != "" {
			return d.Stored.ID == o.route.Draft
		}
		return o.route.Newest || (o.route.Level != nil && d.Base == msg.base)
	})
	if i < 0 {
		return msg
	}
	msg.draft, msg.base = &drafts[i], drafts[i].Base
	if file, err := o.library.Open(msg.base.Path); err == nil && file.Ref == msg.base {
		msg.saved = &file.Level
	}
	return msg
}

// open starts editing the level. A draft is applied as one change, so Undo goes back to the level as it was saved.
func (e *editor) open(msg openedMsg) {
	e.base, e.known, e.loaded = msg.base, msg.known, true
	switch {
	case msg.saved != nil:
		e.startFrom(*msg.saved)
	case msg.draft != nil:
		e.startFrom(msg.draft.Level)
		e.savedText, e.keptText = "", "" // Whatever is drawn differs from what is saved.
	}
	if msg.draft == nil {
		e.refresh()
		return
	}
	e.draft.Replace(msg.draft.Level)
	e.showNotice(good, text.DraftResumed)
	// The draft moves to this editor's ID, so its old editor, if that is still open, cannot overwrite it.
	e.refresh()
	e.client.DiscardDraft(msg.draft.Stored)
}

// startFrom begins a new undo history, on a level that has no unsaved changes.
func (e *editor) startFrom(l game.Level) {
	e.draft, e.shown = draft.New(l), l
	e.savedText = string(level.CanonicalText(l))
	e.keptText = e.savedText
	e.cursor = draft.Nearest(l.Size, game.Point{X: 2, Y: 2})
}
