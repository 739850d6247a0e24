// Package editor is the screen on which a level is drawn. Package draft holds the level and its tools.
package editor

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/game/level/draft"
	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/view/board"
)

type editor struct {
	window  *widget.Window
	list    picker.List
	store   *data.Client
	files   *data.Files
	planner prefs.ConfigResolver

	route   nav.Edit
	origin  data.Origin
	draftID string // No other window keeps its changes under it.
	loaded  bool
	known   []game.Level // These levels' names are taken.
	// These are texts of the level: as it was opened or last saved, and as the data file has it.
	saved, kept string

	draft    *draft.Draft
	shown    game.Level // It has the stroke that is under way.
	problems draft.Problems

	tool   draft.Tool
	mirror draft.Mirror
	cursor game.Point
	stroke *draft.Stroke // It is nil unless one is under way.
	held   grip

	corner   game.Point // The view of a board that is larger than the window begins here.
	overview bool       // Such a board is shown whole.
	painter  board.Painter

	news news

	// These lie over the board and take all input.
	question nav.Question
	setup    *setup
	pasting  *pasting
}

type draftsMsg []data.Draft

// New returns the editor, which keeps its changes under a new ID.
func New(list picker.List, client *data.Client, files *data.Files, planner prefs.ConfigResolver, draftID string, route nav.Edit) nav.Screen {
	e := &editor{window: list.Window, list: list, store: client, files: files, planner: planner, draftID: draftID, route: route}
	l := draft.Empty(game.DefaultConfig().Size)
	if route.Level != nil {
		l = *route.Level
		e.origin = data.Origin{Path: route.Path, Digest: prefs.Digest(l)}
	}
	e.draft, e.shown, e.saved = draft.New(l), l, string(level.Format(l))
	e.kept, e.cursor = e.saved, draft.Nearest(l.Size, game.Point{X: 2, Y: 2})
	return e
}

func (e *editor) Init() tea.Cmd {
	if e.loaded {
		return nil
	}
	return e.store.LoadAllLevels()
}

// resume takes over the draft that the route asks for. Undo then leads to the level as it is saved.
func (e *editor) resume(drafts []data.Draft) {
	i := slices.IndexFunc(drafts, func(d data.Draft) bool {
		if e.route.Draft != "" {
			return d.ID == e.route.Draft
		}
		return e.route.Newest || e.route.Level != nil && d.Origin() == e.origin
	})
	if i >= 0 {
		if e.route.Level == nil {
			e.draft, e.saved, e.kept = draft.New(drafts[i].Level), "", ""
		}
		e.draft.Replace(drafts[i].Level)
		e.origin = drafts[i].Origin()
		e.store.DropDraft(drafts[i].ID)
		e.tell(good, text.DraftResumed)
	}
	e.loaded = true
	e.refresh()
}

// Save makes the screen a [nav.Saver]. It keeps a stroke that the mouse is still making. The program has no game to tell of.
func (e *editor) Save() bool {
	e.held = notHeld
	if e.HasDraft() {
		e.kept = "" // Another window may have taken the draft over.
	}
	e.keep()
	return false
}

// HasDraft reports whether the level has changes that are kept only as a draft.
func (e *editor) HasDraft() bool { return e.kept != e.saved }

// refresh follows every change of the draft or of the stroke.
func (e *editor) refresh() {
	if e.stroke == nil {
		e.shown = e.draft.Level()
	} else {
		e.shown, _ = e.draft.Preview(*e.stroke)
	}
	e.problems, e.cursor = draft.Check(e.shown), draft.Nearest(e.shown.Size, e.cursor)
	if e.held != heldTool { // The end of the drag is near, and one write will do for all of it.
		e.keep()
	}
}

// keep puts the level in the data file's queue, so that it outlasts the program.
func (e *editor) keep() {
	switch now := string(level.Format(e.shown)); {
	case !e.loaded || now == e.kept:
	case now == e.saved:
		e.store.DropDraft(e.draftID)
		e.kept = now
	default:
		e.store.KeepDraft(store.Draft{ID: e.draftID, Path: e.origin.Path, Opened: e.origin.Digest, Text: now, Date: e.list.Clock.Now()})
		e.kept = now
	}
}

func (e *editor) Update(msg tea.Msg) (nav.Action, tea.Cmd) { return e.handle(msg), nil }

func (e *editor) handle(msg tea.Msg) nav.Action {
	switch msg := msg.(type) {
	case data.AllLevelsMsg:
		e.known = msg.Levels()
		return nav.Run(e.store.Ask(func(s store.Snapshot) tea.Msg { return draftsMsg(data.ReadDrafts(s)) }))
	case draftsMsg:
		if !e.loaded { // An answer that comes late, after a failed read, must not replace what has been drawn since.
			e.resume(msg)
		}
		return nav.Stay
	case savedMsg:
		return e.afterSaving(msg)
	}
	switch {
	case !e.loaded:
		return nav.Stay
	case e.setup != nil:
		return e.setup.update(msg)
	case e.pasting != nil:
		return e.takePaste(msg)
	case e.question.IsOpen():
		return e.question.Update(msg)
	}
	return e.edit(msg)
}

// edit takes input while the board is in front.
func (e *editor) edit(msg tea.Msg) nav.Action {
	switch msg := msg.(type) {
	case widget.DragMsg:
		e.drag(msg)
	case widget.WheelMsg:
		e.scroll(0, wheelStep*int(msg))
	case widget.SideWheelMsg:
		e.scroll(wheelStep*int(msg), 0)
	case widget.ClickMsg:
		return e.click(msg.Zone)
	case tea.BlurMsg:
		if e.held == heldTool { // The button may come up in another window.
			e.finishStroke()
		}
	case tea.KeyMsg, keymap.LetterMsg:
		if typed, _ := keymap.Typed(msg); typed.Paste {
			return e.paste(string(typed.Runes))
		}
		return e.press(keymap.Pressed(msg))
	}
	return nav.Stay
}

// View is blank until the store has answered, so that nothing wrong flashes by.
func (e *editor) View() widget.Page {
	switch {
	case !e.loaded:
		return widget.Page{}
	case e.setup != nil:
		return e.setup.page()
	}
	page := e.page()
	if _, beside := e.panelShape(); beside && e.covered() {
		page.Backdrop = e.room() // A dialog keeps clear of the toolbar.
	}
	if e.pasting != nil {
		return e.pastePage(page)
	}
	return e.question.Over(e.window, page)
}

func (e *editor) covered() bool { return e.question.IsOpen() || e.setup != nil || e.pasting != nil }
