package room

import (
	"snake/game/arena"
	"snake/ui/internal/remote/arenahost"
)

// Arena returns the arena that everybody in the lobby shares.
func (v *Visitor) Arena() *arenahost.Host { return v.lobby.Arena }

// SpectateArena calls read with the arena as it is now, and subscribes to its next move. The
// arena runs from the first call until [Visitor.StopSpectatingArena] or [Visitor.Depart].
// Only the session's own goroutine may call these three.
func (v *Visitor) SpectateArena(read func(*arena.Snapshot)) {
	if v.arenaViewer == nil {
		v.arenaViewer = v.lobby.Arena.Watch(v.session.Changed)
	}
	v.arenaViewer.Read(read)
}

// StopSpectatingArena stops watching the arena. The arena pauses if nobody else plays in it or watches it.
func (v *Visitor) StopSpectatingArena() {
	if v.arenaViewer != nil {
		v.arenaViewer.Close()
		v.arenaViewer = nil
	}
}
