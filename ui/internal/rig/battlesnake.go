package rig

import (
	"snake/game"
	"snake/game/match"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
)

// WatchRoyale watches a match by Battlesnake's royale rules until hazards have spread three times.
func (r *Rig) WatchRoyale(players string) *Rig {
	r.Helper()
	request := prefs.GameRequest{Mode: game.Versus, Rules: game.RoyaleRules, Seed: new(uint64(1))}
	Equal(r, "error", request.Lineup.UnmarshalText([]byte(players)), nil)
	for seat := range request.Lineup.Seats {
		request.Lineup.Seats[seat].Skin = match.Skin(seat)
	}
	return r.Open(nav.Watch{Request: request}).Until(func(g *game.Game) bool { return g.Moves() > 3*game.ShrinkEvery })
}
