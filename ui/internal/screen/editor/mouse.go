package editor

import (
	"image"

	"snake/game"
	"snake/ui/internal/kit/widget"
)

// wheelStep is how many cells one notch of the wheel scrolls.
const wheelStep = 3

// grip is what a mouse button is holding.
type grip uint8

const (
	notHeld grip = iota
	heldTool
	heldSideBar   // heldSideBar is the scroll bar in the right edge of the frame.
	heldBottomBar // heldBottomBar is the scroll bar in its bottom edge.
)

// DrawingArea makes the screen a [nav.Drawing].
func (e *editor) DrawingArea() image.Rectangle {
	if e.covered() || !e.loaded {
		return image.Rectangle{}
	}
	return e.viewport().frame
}

// cellAt returns the cell under the mouse. If the mouse is outside the view, it returns the cell just past the edge, so
// that a drag scrolls cell by cell.
func (p viewport) cellAt(mouse image.Point) game.Point {
	cell := p.form.CellAt(mouse.Sub(p.frame.Min))
	return game.Point{
		X: p.view.Corner.X + min(max(cell.X, -1), p.view.Size.Width),
		Y: p.view.Corner.Y + min(max(cell.Y, -1), p.view.Size.Height),
	}
}

// inside returns the part of the frame that shows cells.
func (p viewport) inside() image.Rectangle { return p.frame.Inset(1) }

// along maps the mouse's position in the frame proportionally to a cell of the whole board, as a scroll bar does.
func (p viewport) along(mouse image.Point, size game.Size) game.Point {
	at, span := mouse.Sub(p.inside().Min), p.inside().Size()
	// (2*at + 1) / 2 is the middle of the character under the mouse.
	return game.Point{X: (2*at.X + 1) * size.Width / (2 * span.X), Y: (2*at.Y + 1) * size.Height / (2 * span.Y)}
}

// drag draws with the tool or moves a scroll bar, whichever the button went down on.
func (e *editor) drag(msg widget.DragMsg) {
	place := e.viewport()
	if msg.Phase == widget.DragBegins {
		e.grab(place, msg)
	}
	switch along := place.along(msg.At, e.shown.Size); {
	case e.held == heldSideBar:
		e.corner = game.Point{X: place.view.Corner.X, Y: along.Y - place.view.Size.Height/2}
	case e.held == heldBottomBar:
		e.corner = game.Point{X: along.X - place.view.Size.Width/2, Y: place.view.Corner.Y}
	case e.held == heldTool && (msg.Phase == widget.DragMoves || msg.At.In(place.inside())):
		e.moveTo(place.cellAt(msg.At))
	}
	if msg.Phase != widget.DragEnds {
		return
	}
	if e.held == heldTool && !e.awaitsSecondCell() {
		e.finishStroke()
	}
	e.held = notHeld
}

// grab handles the press that begins a drag. It zooms in from the overview, grabs a scroll bar, or starts or ends a
// stroke.
func (e *editor) grab(place viewport, msg widget.DragMsg) {
	if e.held == heldTool {
		e.finishStroke() // Its end was never reported.
	}
	e.notice, e.held = notice{}, notHeld
	switch inside := place.inside(); {
	case place.overview:
		e.moveTo(place.along(msg.At, e.shown.Size))
		e.centerOnCursor()
	case msg.At.X >= inside.Max.X:
		e.held = heldSideBar
	case msg.At.Y >= inside.Max.Y:
		e.held = heldBottomBar
	case !msg.At.In(inside): // The top and left edges of the frame do nothing.
	case e.stroke != nil: // The click is the second end of a warp, or ends a stroke that a key began.
		e.moveTo(place.cellAt(msg.At))
		e.finishStroke()
	default:
		e.moveTo(place.cellAt(msg.At))
		e.held = heldTool
		e.beginStroke(msg.Right)
	}
}
