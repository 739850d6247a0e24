package autopilot

import "snake/game"

// Pilot plays one game of any mode but versus.
type Pilot struct {
	snake   *game.Snake // each round has a new one
	filler  *filler     // plays where it can,
	forager *forager    // and this elsewhere
}

// New returns a pilot for one game.
func New() *Pilot { return &Pilot{} }

// Steer returns the next move; call [game.Game.NextRound] first. It reports
// false when the pilot gives up, and the caller then quits the game: that is
// how every game comes to an end.
func (p *Pilot) Steer(v View) (d game.Direction, ok bool) {
	if s := v.Snakes()[0]; s != p.snake || p.filler != nil && !p.filler.tracks(s) {
		p.takeOver(v)
	}
	if p.filler != nil {
		return p.filler.steer(v), true
	}
	return p.forager.steer(v)
}

// takeOver starts afresh from what it sees: a new round, or a move that was not the pilot's.
func (p *Pilot) takeOver(v View) {
	g := newGrid(v)
	*p = Pilot{snake: v.Snakes()[0]}
	switch v.Mode() {
	case game.Portal, game.Walls: // these would break the lanes
	case game.Timed: // too short for the lanes to pay
	default:
		p.filler = newFiller(v, g)
	}
	if p.filler == nil {
		p.forager = newForager(g)
	}
}
