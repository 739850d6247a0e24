// Package together holds the screens for playing with people at other terminals: the lobby (lobby.go),
// a room (room.go), and the big screen for a projector (bigscreen.go).
//
// None of them decides anything. They read their state from the package snake/ui/internal/remote/room, which runs the
// lobby and the rooms, and read it again at each [presence.ChangedMsg].
package together
