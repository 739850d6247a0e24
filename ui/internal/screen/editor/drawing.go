package editor

import (
	"github.com/charmbracelet/bubbles/key"

	"snake/game"
	"snake/game/level/draft"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
)

var (
	keyDraw  = keymap.Bind("space")
	keyHold  = keymap.Enter
	keyErase = keymap.Bind("x", "delete", "backspace")
	keyMenu  = keymap.Bind("tab", "?", "f1")
)

// refusals says why a stroke was refused. A warp (a portal between two cells) that lacks its second end needs no
// message, since the status line asks for it.
var refusals = map[draft.Refusal]text.Message{
	draft.CellTaken: text.CellIsTaken, draft.TooManyStarts: text.StartsAreUsed,
	draft.TooManyWarps: text.WarpsAreUsed, draft.FirstStartStays: text.StartStays,
}

// beginStroke puts the tool down at the cursor. The level changes only when finishStroke is called.
func (e *editor) beginStroke(erase bool) {
	e.stroke = &draft.Stroke{Tool: e.tool, Erase: erase, Mirror: e.mirror, Path: []game.Point{e.cursor}}
	_, refusal := e.draft.Preview(*e.stroke)
	if e.tool.NeedsTwoCells() && refusal != draft.Accepted && refusal != draft.NoSecondCell {
		e.finishStroke() // No second end could make this warp possible, so the player is told at once.
		return
	}
	e.refresh()
}

// finishStroke applies the stroke that is under way, if any, to the level, or shows why it was refused.
func (e *editor) finishStroke() {
	e.held = notHeld
	if e.stroke == nil {
		return
	}
	if why, refused := refusals[e.draft.Draw(*e.stroke)]; refused {
		e.showNotice(bad, why)
	}
	e.stroke = nil
	e.refresh()
}

// awaitsSecondCell reports whether a warp has only its first end.
func (e *editor) awaitsSecondCell() bool {
	return e.stroke != nil && e.stroke.Tool.NeedsTwoCells() && !e.stroke.Erase && e.stroke.Path[0] == e.cursor
}

// moveTo puts the cursor on a cell, scrolls the view to show it, and extends any stroke that is under way.
func (e *editor) moveTo(p game.Point) {
	p = draft.Nearest(e.shown.Size, p)
	moved, view := p != e.cursor, e.viewport().view
	e.cursor = p
	// The view scrolls no further than it takes to show the cursor.
	e.corner.X = min(max(view.Corner.X, p.X-view.Size.Width+1), p.X)
	e.corner.Y = min(max(view.Corner.Y, p.Y-view.Size.Height+1), p.Y)
	if moved && e.stroke != nil {
		e.stroke.Path = append(e.stroke.Path, p)
		e.refresh()
	}
}

// scroll moves the view by a number of cells. The viewport keeps it on the board.
func (e *editor) scroll(across, down int) {
	corner := e.viewport().view.Corner
	e.corner = game.Point{X: corner.X + across, Y: corner.Y + down}
}

// centerOnCursor leaves the overview for the part of the board around the cursor.
func (e *editor) centerOnCursor() {
	e.overview = false
	size := e.viewport().view.Size
	e.corner = game.Point{X: e.cursor.X - size.Width/2, Y: e.cursor.Y - size.Height/2}
}

// handleKey handles a key while the board is in front.
func (e *editor) handleKey(pressed keymap.Press) nav.Action {
	e.notice = notice{}
	if e.stroke != nil && pressed.Is(keymap.Escape) {
		e.stroke, e.held = nil, notHeld
		e.refresh()
		return nav.Stay
	}
	for _, c := range e.commands() {
		if pressed.Is(c.key) {
			return e.runCommand(c)
		}
	}
	switch {
	case pressed.Is(keyMenu):
		e.openMenu()
	case e.stroke != nil && pressed.Is(keyDraw, keyHold, keyErase):
		e.finishStroke()
	case pressed.Is(keyDraw, keyHold, keyErase):
		e.moveTo(e.cursor) // The wheel may have left it out of sight.
		e.beginStroke(pressed.Is(keyErase))
		if !e.staysDown(pressed) {
			e.finishStroke()
		}
	default:
		e.moveCursor(pressed)
	}
	return nav.Stay
}

// staysDown reports whether a key begins a stroke that the arrow keys then extend, as opposed to one that ends at once.
func (e *editor) staysDown(pressed keymap.Press) bool {
	switch {
	case e.tool == draft.Fill, e.tool == draft.RandomWarp:
		return false
	case e.tool.NeedsTwoCells():
		return !pressed.Is(keyErase)
	}
	return pressed.Is(keyHold) || e.tool == draft.Line || e.tool == draft.Box
}

// moveCursor handles the keys that move the cursor.
func (e *editor) moveCursor(pressed keymap.Press) {
	page := e.viewport().view.Size.Height
	for _, move := range []struct {
		key          key.Binding
		across, down int
	}{
		{keymap.Up, 0, -1}, {keymap.Down, 0, 1}, {keymap.Left, -1, 0}, {keymap.Right, 1, 0},
		{keymap.First, -game.MaxSide, 0}, {keymap.Last, game.MaxSide, 0}, {keymap.PageUp, 0, -page}, {keymap.PageDown, 0, page},
	} {
		if pressed.Is(move.key) {
			e.moveTo(game.Point{X: e.cursor.X + move.across, Y: e.cursor.Y + move.down})
			return
		}
	}
}
