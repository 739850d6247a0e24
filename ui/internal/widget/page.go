package widget

import (
	"errors"
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/layout"
	"snake/ui/internal/text"
)

// StandardHeight is the window that every screen is made to fit. In a higher
// one the hints stay this close to the body, not at the far bottom.
const StandardHeight = 24

// Page is what a screen shows, before it is placed in the window:
//
//	   body, centred
//	┌ dialog, over it ┐
//
//	(a warning)
//	   status  hints
type Page struct {
	Body   layout.Block
	Status string
	Hints  []key.Binding

	Dialog layout.Block
	// The dialog lies over this part of the body, and keeps clear of the spot if it can.
	Backdrop image.Rectangle
	Spot     image.Point
}

// Draw places the page in the window, with a warning above the hints if there is one.
func (p Page) Draw(w *Window, warning string) layout.Canvas {
	canvas := layout.NewCanvas(w.Width, w.Height)
	used := min(w.Height, max(StandardHeight, p.Body.Height()+3))
	top := (w.Height - used) / 2
	footer := top + used - 1
	room := image.Rect(0, top, w.Width, footer)

	origin := place(p.Body, room, room)
	canvas.Put(origin.X, origin.Y, p.Body)
	if p.Dialog.Width > 0 {
		at := p.placeDialog(origin, room)
		canvas.Put(at.X, at.Y, p.Dialog)
	}
	canvas.PutLine(footer, p.footer(w))
	if warning != "" {
		if origin.Y+p.Body.Height() < footer {
			footer--
		}
		canvas.PutLine(footer, w.Danger.Render(warning))
	}
	return canvas
}

// ErrorLine fills a message with an error. Where a long path would push the cause out, the cause stands alone.
func (w *Window) ErrorLine(m text.Message, err error) string {
	line := w.Say(m, w.Quote(err.Error()))
	if cause := errors.Unwrap(err); cause != nil && ansi.StringWidth(line) > w.Width {
		return w.ErrorLine(m, cause)
	}
	return ansi.Truncate(line, w.Width, w.Signs.Ellipsis)
}

func (p Page) footer(w *Window) string {
	if p.Status == "" {
		return w.hintLine(w.Width, p.Hints)
	}
	const gap = "   "
	hints := w.hintLine(w.Width-ansi.StringWidth(p.Status+gap), p.Hints)
	return strings.TrimSuffix(p.Status+gap+hints, gap)
}

// place centres a block on an area, but within room. One that is too high for
// that scrolls to keep its focus in sight.
func place(b layout.Block, area, room image.Rectangle) image.Point {
	at := area.Min.Add(image.Pt((area.Dx()-b.Width)/2, (area.Dy()-b.Height())/2))
	at.X = max(room.Min.X, min(at.X, room.Max.X-b.Width))
	at.Y = max(room.Min.Y, min(at.Y, room.Max.Y-b.Height()))
	if hidden := b.Height() - room.Dy(); hidden > 0 {
		at.Y -= min(hidden, max(0, b.FocusLine()-room.Dy()/2))
	}
	return at
}

// placeDialog tries the middle of the backdrop, its halves, and then the space around it.
func (p Page) placeDialog(origin image.Point, room image.Rectangle) image.Point {
	backdrop, spot := p.Backdrop.Add(origin), p.Spot.Add(origin)
	if backdrop.Empty() {
		backdrop = room
	}
	down, across := image.Pt(0, backdrop.Dy()/4), image.Pt(backdrop.Dx()/2, 0)
	below := image.Pt(0, (backdrop.Dy()+p.Dialog.Height()+1)/2)
	shifts := []image.Point{{}, down, down.Mul(-1), below, below.Mul(-1), across, across.Mul(-1)}
	if 2*p.Dialog.Height() > backdrop.Dy() {
		shifts = slices.Insert(shifts, 0, below) // The dialog would hide most of a small board.
	}
	for _, shift := range shifts {
		at := place(p.Dialog, backdrop.Add(shift), room)
		if !spot.In(image.Rect(at.X-4, at.Y-1, at.X+p.Dialog.Width+2, at.Y+p.Dialog.Height()+1)) {
			return at
		}
	}
	return place(p.Dialog, backdrop, room)
}

// DialogWidth is the width of the text in a dialog.
const DialogWidth = 30

// Dialog boxes some lines, each centred.
func (w *Window) Dialog(lines ...string) layout.Block {
	lines = strings.Split(strings.Join(lines, "\n"), "\n")
	for i, line := range lines {
		lines[i] = w.Center(line, DialogWidth)
	}
	box := w.Plain.Border(w.Signs.Border).BorderForeground(w.Logo.GetForeground()).Padding(0, 1)
	return layout.Measure(box.Render(strings.Join(lines, "\n")))
}
