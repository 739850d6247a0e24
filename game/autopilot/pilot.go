package autopilot

import (
	"snake/game"
)

// Pilot plays one game of any mode but versus. It hands the steering to the player that suits the
// game.
type Pilot struct {
	snake     *game.Snake // Each round has a new snake.
	lanePilot *lanePilot  // lanePilot steers for as long as the game is plain.
	pathPilot *pathPilot  // pathPilot steers when lanePilot is nil.
	lookahead *lookahead  // lookahead steers instead of both under Battlesnake's rules.
}

// New returns a pilot for one game.
func New() *Pilot { return &Pilot{} }

// Steer returns the next move; call [game.Game.NextRound] first. It reports
// false when the pilot gives up, and the caller then quits the game. So every
// game ends.
func (p *Pilot) Steer(v View) (d game.Direction, ok bool) {
	if v.Rules().IsBattlesnake() {
		if p.lookahead == nil {
			p.lookahead = newLookahead(v, 0)
		}
		return p.lookahead.steer(v), true
	}
	if s := v.Snakes()[0]; s != p.snake || p.lanePilot != nil && !p.lanePilot.tracks(s) {
		p.reset(v)
	}
	if p.lanePilot != nil {
		if d, plain := p.lanePilot.steer(v); plain {
			return d, true
		}
		p.lanePilot, p.pathPilot = nil, newPathPilot(p.lanePilot.grid)
	}
	return p.pathPilot.steer(v)
}

// reset drops all plans. It is needed after a new round, or a move that was not the pilot's.
func (p *Pilot) reset(v View) {
	g := newGrid(v)
	*p = Pilot{snake: v.Snakes()[0]}
	if v.Mode() != game.Timed { // Shortest paths score more in so short a game.
		p.lanePilot = newLanePilot(v, g)
	}
	if p.lanePilot == nil {
		p.pathPilot = newPathPilot(g)
	}
}
