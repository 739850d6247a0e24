package autopilot

import "snake/game"

// Pilot plays one game of any mode but versus.
type Pilot struct {
	snake       *game.Snake  // Each round has a new snake.
	lanePilot   *lanePilot   // This steers wherever lanes fit.
	searchPilot *searchPilot // This steers when lanePilot is nil.
}

// New returns a pilot for one game.
func New() *Pilot { return &Pilot{} }

// Steer returns the next move; call [game.Game.NextRound] first. It reports
// false when the pilot gives up, and the caller then quits the game. So every
// game ends.
func (p *Pilot) Steer(v View) (d game.Direction, ok bool) {
	if s := v.Snakes()[0]; s != p.snake || p.lanePilot != nil && !p.lanePilot.tracks(s) {
		p.reset(v)
	}
	if p.lanePilot != nil {
		return p.lanePilot.steer(v), true
	}
	return p.searchPilot.steer(v)
}

// reset drops all plans. It is needed after a new round, or a move that was not the pilot's.
func (p *Pilot) reset(v View) {
	g := newGrid(v)
	*p = Pilot{snake: v.Snakes()[0]}
	switch v.Mode() {
	case game.Portal, game.Walls: // Portals and new walls would break the lanes.
	case game.Timed: // Shortest paths score more in so short a game.
	default:
		p.lanePilot = newLanePilot(v, g)
	}
	if p.lanePilot == nil {
		p.searchPilot = newSearchPilot(g)
	}
}
