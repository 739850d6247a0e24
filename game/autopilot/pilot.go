package autopilot

import "snake/game"

// Pilot plays one game of any mode but versus.
type Pilot struct {
	flood        *flood
	best, hungry int
}

// New returns a pilot for one game.
func New() *Pilot { return &Pilot{} }

// Steer returns the next move. It reports false when the pilot gives up, and
// the caller then quits the game.
func (p *Pilot) Steer(v View) (d game.Direction, ok bool) {
	s := v.Snakes()[0]
	if p.hungry++; s.Len() != p.best {
		p.best, p.hungry = s.Len(), 0
	}
	f := newFlood(newGrid(v))
	p.flood = f
	f.markWalls(v)
	f.markBody(f.body(s, nil), s.Growth())
	for c := range f.spread(f.cell(s.Head()), 0) {
		if d = f.toward(v, 0, f.path(c)[0]); v.At(f.point(c)) == game.Food {
			break
		}
	}
	return d, d != game.Straight && p.hungry < len(f.opens)
}
