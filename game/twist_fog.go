package game

import "slices"

// This file is the twist fog, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

// sightRange is the distance from a head within which fog hides nothing.
const sightRange = 5

// fog changes what can be seen, and nothing of what happens.
type fog struct{ noHooks }

func startFog(*Game, rng) hooks { return fog{} }

func (f fog) clone() hooks { return f }

// Visible reports whether a player can see a cell. Fog hides it unless it is near
// a head or beside food, and lifts when the round or the game is over.
func (g *Game) Visible(p Point) bool {
	foggy := g.activeTwists.Has(TwistFog) && g.status == Playing && !g.roundOver
	if !foggy || g.headDistance(p) <= sightRange || g.glows(p) {
		return true
	}
	return slices.ContainsFunc(surroundings[:], func(by Point) bool { return g.glows(g.board.offset(p, by)) })
}

// glows reports whether p holds a food, or something that is needed to get one.
func (g *Game) glows(p Point) bool {
	switch g.board.itemAt(p) {
	case ItemLock, ItemKey, ItemCrate, ItemMark:
		return true
	default:
		cell := g.board.at(p)
		return cell == Food || cell == Bonus
	}
}
