package rig

import (
	"snake/ui/internal/app"
	"snake/ui/internal/nav"
)

// OpenAsGuest is like Open, but starts the program for a new guest of a server, who has none of the host's files.
func (r *Rig) OpenAsGuest(name string, route nav.Route) *Rig {
	r.Helper()
	options := r.Settle().Options()
	guest, err := options.Store.AddGuest(name)
	if err != nil {
		r.Fatal(err)
	}
	options.Store, options.Player = options.Store.AsGuest(guest.ID), guest.Player
	r.App = app.New(options, &r.Terminal, r.Clock(), func() uint64 { return 1 }, route)
	r.Run(r.App.Init())
	return r.Resize(r.Terminal.Width, r.Terminal.Height)
}
