package app

import (
	"snake/ui/internal/nav"
	"snake/ui/internal/term/link"
)

// Remote is the server's side of a guest's session.
type Remote interface {
	link.Link
	// SetUnattended lifts the limit on the time without a key press, or puts it back.
	SetUnattended(unattended bool)
}

// updateRemote tells the server what the screen in front needs of it.
func (a *Model) updateRemote() {
	if a.remote == nil {
		return
	}
	live, canBeLive := a.Front().Screen.(nav.Live)
	a.remote.SetLive(canBeLive && live.IsLive())
	_, unattended := a.Front().Screen.(nav.Unattended)
	a.remote.SetUnattended(unattended)
}
