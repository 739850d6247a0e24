package nav

import (
	"snake/ui/internal/player/data"
)

// The routes of playing together, besides [Together], [Room] and the others that have no fields.
type (
	// BigScreen shows the server on a projector. With a name it follows that room, and else whatever is liveliest.
	BigScreen struct{ Room string }

	// RoomLevels lists the levels for a room's rules, and notes the choice in settings that are not saved.
	RoomLevels struct{ Scratch *data.Settings }
)

func (BigScreen) route()  {}
func (RoomLevels) route() {}
