package nav

import (
	"snake/ui/internal/player/data"
)

// The routes of playing together, besides [Together], [Room] and the others that have no fields.
type (
	// BigScreen shows the server on a projector. It follows the named room, or the busiest game if Room is "".
	BigScreen struct{ Room string }

	// RoomLevels lists the levels for a room's rules, and stores the choice in Scratch, a copy of the settings that is
	// never saved.
	RoomLevels struct{ Scratch *data.Settings }
)

func (BigScreen) route()  {}
func (RoomLevels) route() {}
