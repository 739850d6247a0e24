package widget

import (
	"errors"
	"fmt"
	"image"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
)

// StandardHeight is the height of the window that every screen is designed for. In a higher window, the page is
// centred and its hints stay close to the body.
const StandardHeight = 24

// Page is what a screen shows, before it is placed in the window:
//
//	   body, centred
//	┌ dialog, over it ┐
//
//	(a warning)
//	   status  hints
type Page struct {
	Body layout.Block
	// Status is shown in the footer, before the hints.
	Status string
	Hints  []key.Binding

	// Warning is a line about a failure, such as a save that did not work. Only the root model sets it.
	Warning string
	// Scroll is the first line that is shown of a body that is too high. Only the root model sets it.
	Scroll int

	// Dialog is drawn over the body, unless it is empty.
	Dialog layout.Block
	// Backdrop is the part of the body that the dialog is centred on, which is a game's board. It may be empty.
	Backdrop image.Rectangle
	// Spots are parts of the body that the dialog should not cover. It keeps clear of the first one that it can.
	Spots []image.Rectangle
}

// Draw places the page in the window.
func (p Page) Draw(w *Window) layout.Canvas {
	canvas, _ := p.draw(w, false)
	return canvas
}

// BackdropClickMsg is a click on or beside a game's board while no dialog is open. It is counted from the top left
// corner of the body.
type BackdropClickMsg image.Point

// Click returns what a click at a place in the window means: a ClickMsg, the key of a hint, a BackdropClickMsg or nil.
func (p Page) Click(w *Window, x, y int) tea.Msg {
	canvas, origin := p.draw(w, true)
	hit, ok := canvas.HitAt(x, y)
	switch zone := hit.Zone - firstHintZone; {
	case !ok && p.Dialog.Width == 0 && !p.Backdrop.Empty():
		return BackdropClickMsg(image.Pt(x, y).Sub(origin))
	case !ok:
		return nil
	// The zone of a hint's key encodes which hint it is, and which of its keys.
	case zone >= 0:
		return keyNamed(p.hints(w)[zone/keysPerHint].Keys()[zone%keysPerHint])
	}
	return ClickMsg(hit)
}

// draw places the page, and also returns where the corner of the body lies. It marks the hints as zones only if
// clickable is set, so that the frames of a game do not pay for that.
func (p Page) draw(w *Window, clickable bool) (layout.Canvas, image.Point) {
	canvas := layout.NewCanvas(w.Width, w.Height)
	footer := p.footer(w, p.hints(w), clickable)

	// The page uses a band in the middle of the window. room is the part of it above the footer.
	used := min(w.Height, max(StandardHeight, p.Body.Height()+len(footer)+2))
	top := (w.Height - used) / 2
	room := image.Rect(0, top, w.Width, top+used-len(footer))

	body, origin := p.Body, place(p.Body, room, room)
	origin.Y -= min(p.Scroll, p.Hidden(w))

	// While a dialog is open, nothing behind it can be clicked.
	if clickable && p.Dialog.Width > 0 {
		body = body.Unmarked()
	}
	canvas.Put(origin.X, origin.Y, body)
	if p.Dialog.Width > 0 {
		at := p.placeDialog(origin, room)
		canvas.Put(at.X, at.Y, p.Dialog)
	}
	for i, line := range footer {
		canvas.PutLine(room.Max.Y+i, line)
	}

	// The warning takes the line above the footer. If a board reaches down to that line, it takes the place of the
	// footer.
	if p.Warning != "" {
		y := room.Max.Y
		if origin.Y+p.Body.Height() < y || !p.showsGame() {
			y--
		}
		canvas.PutLine(y, w.Danger.Render(p.Warning))
	}
	return canvas, origin
}

// showsGame reports whether the page has a board, which never scrolls.
func (p Page) showsGame() bool { return p.Status != "" || !p.Backdrop.Empty() }

// scrolls reports whether the player can scroll the body. That is so if it is too high for the window, and the page has
// no board, no dialog and no focused line that would be kept in sight instead.
func (p Page) scrolls(w *Window) bool {
	return !p.showsGame() && p.Dialog.Width == 0 && p.Body.Height() > w.Rows(p.Hints) && p.Body.FocusLine() < 0
}

// Hidden returns how many lines of the body do not fit the window, and have to be reached by scrolling.
func (p Page) Hidden(w *Window) int {
	if !p.scrolls(w) {
		return 0
	}
	hidden := p.Body.Height() - w.Rows(p.hints(w))
	if p.Warning != "" {
		hidden++
	}
	return hidden
}

// hints returns the hints that the footer shows, with one for scrolling if the page scrolls.
func (p Page) hints(w *Window) []key.Binding {
	if p.scrolls(w) {
		return append([]key.Binding{w.Hint(text.HintScroll, keymap.Up, keymap.Down)}, p.Hints...)
	}
	return w.essentialHints(p.Hints)
}

// Rows returns the height that is left for a body above its hints.
func (w *Window) Rows(hints []key.Binding) int {
	return w.Height - max(1, len(w.hintLines(w.essentialHints(hints), w.Width, false)))
}

// ErrorLine returns a message with an error in it, as one line. If that is too long, as with a long path, it unwraps
// the error, so that the cause is not what gets cut off.
func (w *Window) ErrorLine(m text.Message, err error) string {
	line := w.Say(m, w.Sanitize(err.Error()))
	if cause := errors.Unwrap(err); cause != nil && ansi.StringWidth(line) > w.Width {
		return w.ErrorLine(m, cause)
	}
	return ansi.Truncate(line, w.Width, w.Signs.Ellipsis)
}

// footer returns the status and the hints. A menu gets as many lines as its hints need, and a game only those that
// its board leaves free.
func (p Page) footer(w *Window, hints []key.Binding, clickable bool) []string {
	status := ""
	if p.Status != "" {
		status = p.Status + hintGap
	}
	lines := w.hintLines(hints, w.Width-ansi.StringWidth(status), clickable)
	switch {
	case len(lines) == 0:
		return []string{p.Status}
	case p.Status != "" || !w.HoldsMenus():
		return []string{status + lines[0]}
	case p.showsGame():
		return lines[:min(len(lines), max(1, w.Height-max(p.Body.Height(), p.Dialog.Height())))]
	}
	return lines
}

// TooSmall returns the page that replaces any menu in a window that cannot hold it.
func (w *Window) TooSmall() Page {
	return w.Needs(MinWidth, MinHeight, []key.Binding{w.Hint(text.HintBack, keymap.Back)})
}

// Needs returns a page that asks for a window of at least width by height.
func (w *Window) Needs(width, height int, hints []key.Binding) Page {
	size := func(width, height int) string { return fmt.Sprint(width, "x", height) }
	message := lipgloss.JoinVertical(lipgloss.Center,
		w.Danger.Render(w.Say(text.TooSmall)),
		layout.Focus(w.Say(text.NeedsWindow, size(width, height))),
		w.Muted.Render(w.Say(text.HasWindow, size(w.Width, w.Height))))
	return Page{Body: layout.Measure(message), Hints: hints}
}

// place returns the top left corner at which a block is centred on an area, but stays within room. A block that is
// higher than room is moved up, so that its focused line is in sight.
func place(b layout.Block, area, room image.Rectangle) image.Point {
	at := area.Min.Add(image.Pt((area.Dx()-b.Width)/2, (area.Dy()-b.Height())/2))
	at.X = max(room.Min.X, min(at.X, room.Max.X-b.Width))
	at.Y = max(room.Min.Y, min(at.Y, room.Max.Y-b.Height()))
	// Put the focused line in the middle of room, as far as the block's ends allow.
	if hidden := b.Height() - room.Dy(); hidden > 0 {
		at.Y -= min(hidden, max(0, b.FocusLine()-room.Dy()/2))
	}
	return at
}
