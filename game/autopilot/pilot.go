package autopilot

import "snake/game"

// Pilot plays one game of any mode but versus.
type Pilot struct {
	snake       *game.Snake  // Each round has a new snake.
	lanePilot   *lanePilot   // This steers for as long as the game is plain.
	searchPilot *searchPilot // This steers when lanePilot is nil.
}

// New returns a pilot for one game.
func New() *Pilot { return &Pilot{} }

// Steer returns the next move; call [game.Game.NextRound] first. It reports
// false when the pilot gives up, and the caller then quits the game. So every
// game ends.
//
// To play with twists, v must also have the methods of [game.Game] that tell
// what the things on the board do, as a Game or a struct that embeds one has.
func (p *Pilot) Steer(v View) (d game.Direction, ok bool) {
	seen := sightOf(v)
	if s := v.Snakes()[0]; s != p.snake || p.lanePilot != nil && !p.lanePilot.tracks(s) {
		p.reset(seen)
	}
	if p.lanePilot != nil {
		if d, plain := p.lanePilot.steer(seen); plain {
			return d, true
		}
		p.lanePilot, p.searchPilot = nil, newSearchPilot(p.lanePilot.grid)
	}
	return p.searchPilot.steer(seen)
}

// reset drops all plans. It is needed after a new round, or a move that was not the pilot's.
func (p *Pilot) reset(v sight) {
	g := newGrid(v)
	*p = Pilot{snake: v.Snakes()[0]}
	if v.Mode() != game.Timed { // Shortest paths score more in so short a game.
		p.lanePilot = newLanePilot(v, g)
	}
	if p.lanePilot == nil {
		p.searchPilot = newSearchPilot(g)
	}
}
