package widget

import (
	"image"

	"snake/ui/internal/kit/layout"
)

// DragMsg is a part of a drag that began on a screen's drawing area. It may leave that area.
type DragMsg struct {
	At    image.Point // At is a column and a row of the window.
	Phase DragPhase
	Right bool // The right button is held, and not the left.
}

// DragPhase says which part of a drag a message is.
type DragPhase uint8

// The phases.
const (
	DragBegins DragPhase = iota
	DragMoves
	DragEnds
)

// SideWheelMsg is how far the wheel has turned to the right over a screen with a drawing area.
type SideWheelMsg int

// The mouse reaches a screen as one of these.
type (
	// ClickMsg is a click on a zone.
	ClickMsg layout.Hit
	// WheelMsg is how many rows the wheel has turned down.
	WheelMsg int
)
