package ui

import (
	"errors"
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/layout"
	"snake/ui/internal/text"
)

// standardHeight is the window that every screen is made to fit. In a higher
// one the hints stay this close to the body, not at the far bottom.
const standardHeight = 24

// page is what a screen shows, before it is placed in the window:
//
//	   body, centred
//	┌ dialog, over it ┐
//
//	(that saving fails)
//	   status  hints
type page struct {
	body   layout.Block
	status string
	hints  []key.Binding

	dialog layout.Block
	// The dialog lies over this part of the body, and keeps clear of the spot if it can.
	backdrop image.Rectangle
	spot     image.Point
}

func (p page) draw(e *env) layout.Canvas {
	canvas := layout.NewCanvas(e.width, e.height)
	used := min(e.height, max(standardHeight, p.body.Height()+3))
	top := (e.height - used) / 2
	footer := top + used - 1
	room := image.Rect(0, top, e.width, footer)

	origin := place(p.body, room, room)
	canvas.Put(origin.X, origin.Y, p.body)
	if p.dialog.Width > 0 {
		at := p.placeDialog(origin, room)
		canvas.Put(at.X, at.Y, p.dialog)
	}
	canvas.PutLine(footer, p.footer(e))
	if e.store.trouble != nil {
		if origin.Y+p.body.Height() < footer {
			footer--
		}
		canvas.PutLine(footer, e.look.Danger.Render(e.troubleLine(e.store.trouble)))
	}
	return canvas
}

// troubleLine says why saving fails. Where a long path would push the cause out, the cause stands alone.
func (e *env) troubleLine(err error) string {
	line := e.say(text.CannotSave, e.quote(err.Error()))
	if cause := errors.Unwrap(err); cause != nil && ansi.StringWidth(line) > e.width {
		return e.troubleLine(cause)
	}
	return ansi.Truncate(line, e.width, e.look.Signs.Ellipsis)
}

func (p page) footer(e *env) string {
	if p.status == "" {
		return e.hintLine(e.width, p.hints)
	}
	const gap = "   "
	hints := e.hintLine(e.width-ansi.StringWidth(p.status+gap), p.hints)
	return strings.TrimSuffix(p.status+gap+hints, gap)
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
func (p page) placeDialog(origin image.Point, room image.Rectangle) image.Point {
	backdrop, spot := p.backdrop.Add(origin), p.spot.Add(origin)
	if backdrop.Empty() {
		backdrop = room
	}
	down, across := image.Pt(0, backdrop.Dy()/4), image.Pt(backdrop.Dx()/2, 0)
	below := image.Pt(0, (backdrop.Dy()+p.dialog.Height()+1)/2)
	shifts := []image.Point{{}, down, down.Mul(-1), below, below.Mul(-1), across, across.Mul(-1)}
	if 2*p.dialog.Height() > backdrop.Dy() {
		shifts = slices.Insert(shifts, 0, below) // it would hide most of a small board
	}
	for _, shift := range shifts {
		at := place(p.dialog, backdrop.Add(shift), room)
		if !spot.In(image.Rect(at.X-4, at.Y-1, at.X+p.dialog.Width+2, at.Y+p.dialog.Height()+1)) {
			return at
		}
	}
	return place(p.dialog, backdrop, room)
}

// dialogWidth is the width of the text in a dialog.
const dialogWidth = 30

// dialog boxes some lines, each centred.
func (e *env) dialog(lines ...string) layout.Block {
	lines = strings.Split(strings.Join(lines, "\n"), "\n")
	for i, line := range lines {
		lines[i] = e.centred(line, dialogWidth)
	}
	box := e.look.Plain.Border(e.look.Signs.Border).BorderForeground(e.look.Logo.GetForeground()).Padding(0, 1)
	return layout.Measure(box.Render(strings.Join(lines, "\n")))
}

// heading is the title of a screen, on a rule of the given width.
func (e *env) heading(title string, width int) string {
	rule := strings.Repeat(e.look.Signs.Border.Top, max(0, width-ansi.StringWidth(title)-1))
	return e.look.Accent.Render(title) + " " + e.look.Muted.Render(rule)
}

const gaugeWidth = 10

// gauge draws part of whole as a bar.
func (e *env) gauge(style lipgloss.Style, part, whole int) string {
	whole = max(1, whole)
	full := min(gaugeWidth, (part*gaugeWidth+whole-1)/whole) // rounded up, so that a little still shows
	return style.Render(strings.Repeat(e.look.Signs.Full, full)) + e.look.Muted.Render(strings.Repeat(e.look.Signs.Empty, gaugeWidth-full))
}

func (e *env) spread(left, right string, width int) string {
	return layout.Spread(left, right, width, e.look.Signs.Ellipsis)
}

// centred makes a line exactly width wide.
func (e *env) centred(line string, width int) string {
	return lipgloss.PlaceHorizontal(width, lipgloss.Center, ansi.Truncate(line, width, e.look.Signs.Ellipsis))
}

// dotted joins the parts of a description.
func (e *env) dotted(parts ...string) string { return strings.Join(parts, " "+e.look.Signs.Dot+" ") }
