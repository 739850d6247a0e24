package app

import (
	"cmp"

	rules "snake/game/arena"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/remote/arenahost"
	"snake/ui/internal/screen/arena"
)

// arenaScreen builds the screen of the server's arena, or of a new local one.
func (a *Model) arenaScreen(route nav.Arena, client *data.Client) nav.Screen {
	host := a.Visitor.Arena()
	if !route.Shared {
		seed := cmp.Or(route.Seed, new(a.Seed()))
		host = arenahost.NewLocal(rules.Config{Seed: *seed, Crowd: cmp.Or(route.Snakes, rules.DefaultCrowd)})
	}
	return arena.New(arena.Options{
		Window: a.Window, Clock: a.Clock, Store: client, Settings: &a.Settings.Settings,
		Sound: a.sound, Post: a.terminal.Post, Host: host, Shared: route.Shared,
	})
}
