package game

import "slices"

// This file is the twist portal, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

// portal lays food in pairs. A head that enters one food lands on the other, its twin. It draws from the game's
// own generator and not from one of its own, since stored games of the portal mode depend on that.
type portal struct{ noHooks }

func startPortal(*Game, rng) hooks { return portal{} }

func (p portal) clone() hooks { return p }

// Paired reports whether food comes in twins. See [Game.Food].
func (g *Game) Paired() bool { return g.activeTwists.Has(TwistPortal) }

// plan makes a head that enters a food land on its twin.
func (portal) plan(g *Game, _ *Snake, m move) move {
	if m.onto != Food {
		return m
	}
	if i := slices.Index(g.food, m.to); i >= 0 { // Remains have no twin.
		m.lands = g.food[g.twinOf(i)]
	}
	return m
}

func (portal) ate(g *Game, s *Snake) {
	if s.move.lands != s.move.to {
		g.report(Teleported, s.move.to, s)
	}
}

// foodLaid lays the twin of a new food.
func (portal) foodLaid(g *Game, i int) {
	if i%2 == 0 && g.board.freeCount() > 0 {
		g.layFood(g.cellForFood())
	}
}
