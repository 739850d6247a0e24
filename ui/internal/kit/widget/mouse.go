package widget

import (
	"image"

	"snake/ui/internal/kit/layout"
)

// DragMsg reports one step of a drag that began on a screen's drawing area. The drag may since have left that area.
type DragMsg struct {
	At    image.Point // At is a column and a row of the window.
	Phase DragPhase
	// Right is true if the right button is held, and not the left.
	Right bool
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

// The messages in which the mouse reaches an ordinary screen.
type (
	// ClickMsg is a click on text that was marked with [layout.Zone].
	ClickMsg layout.Hit
	// WheelMsg is how many rows the wheel has turned down.
	WheelMsg int
)
