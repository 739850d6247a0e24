// Package editor is the screen on which a level is drawn. Package draft holds the level and its tools. A stroke is one
// use of a tool, from putting it down to lifting it. Unsaved changes are kept in the data file, as a stored draft.
package editor

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level/draft"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/view/board"
)

// editor is the screen. Its files divide the work: opening.go and saving.go read and write the level, drawing.go
// and mouse.go turn input into strokes, commands.go lists all else that it does, and view.go and toolbar.go draw it.
type editor struct {
	window  *widget.Window
	list    picker.List // The editor shows no list itself. It uses the list's clock, and the setup page copies the list.
	client  *data.Client
	library levelfiles.Library
	resolve prefs.ConfigResolver

	route   nav.Edit
	loaded  bool
	base    levelfiles.Ref // base is the level's file, as it was opened or last saved.
	draftID string         // draftID is this editor's own. No other window keeps its changes under it.
	known   []game.Level   // known holds the levels whose names are taken.

	savedText string // savedText is the level as it was opened or last saved.
	keptText  string // keptText is the level as its draft has it, or savedText if there is no draft.

	draft    *draft.Draft
	shown    game.Level // shown is the draft's level with the stroke that is under way.
	problems draft.Problems

	tool   draft.Tool
	mirror draft.Mirror
	cursor game.Point
	stroke *draft.Stroke // stroke is nil unless one is under way.
	held   grip

	// A board that is larger than the window scrolls, or is shown whole as an overview.
	corner   game.Point // corner is the top left cell in view.
	overview bool
	painter  board.Painter

	notice notice

	// Each of these, while it is open, covers the board and receives all input.
	question nav.Question
	setup    *setupPage
	pasting  *pasteDialog
}

// New returns the editor. It keeps its changes as a draft under draftID, which must be new.
func New(list picker.List, client *data.Client, files *data.Files, resolve prefs.ConfigResolver, draftID string, route nav.Edit) nav.Screen {
	e := &editor{window: list.Window, list: list, client: client, library: files.Library, resolve: resolve, draftID: draftID, route: route}
	e.startFrom(draft.Empty(game.DefaultConfig().Size))
	return e
}

// refresh must be called after every change of the draft or of the stroke. It works out what to show, and queues the
// draft to be written to the data file.
func (e *editor) refresh() {
	if e.stroke == nil {
		e.shown = e.draft.Level()
	} else {
		e.shown, _ = e.draft.Preview(*e.stroke) // A refusal is ignored here, because finishStroke reports it.
	}
	e.problems = draft.Check(e.shown)
	e.cursor = draft.Nearest(e.shown.Size, e.cursor)
	if e.held != heldTool { // A mouse drag is written only once, when it ends.
		e.keepDraft()
	}
}

func (e *editor) Update(msg tea.Msg) (nav.Action, tea.Cmd) { return e.handle(msg), nil }

func (e *editor) handle(msg tea.Msg) nav.Action {
	switch msg := msg.(type) {
	case openedMsg:
		if !e.loaded { // A result that comes late, after a failed read, must not replace what has been drawn since.
			e.open(msg)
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
		return e.updatePasteDialog(msg)
	case e.question.IsOpen():
		return e.question.Update(msg)
	}
	return e.edit(msg)
}

// edit handles input while the board is in front.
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
		return e.handleKey(keymap.Pressed(msg))
	}
	return nav.Stay
}

// View is blank until the level has been loaded, so that nothing wrong flashes by.
func (e *editor) View() widget.Page {
	switch {
	case !e.loaded:
		return widget.Page{}
	case e.setup != nil:
		return e.setup.page()
	}
	page := e.page()
	if _, beside := e.panelShape(); beside && e.covered() {
		page.Backdrop = e.boardArea() // A dialog keeps clear of the toolbar.
	}
	if e.pasting != nil {
		return e.pastePage(page)
	}
	return e.question.Over(e.window, page)
}

// covered reports whether a dialog or the setup page covers the board.
func (e *editor) covered() bool { return e.question.IsOpen() || e.setup != nil || e.pasting != nil }
