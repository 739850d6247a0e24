package autopilot

import (
	"cmp"
	"slices"

	"snake/game"
)

// stall returns safe moves to make while no goal is safe. It prefers the cell that it left longest
// ago, so that the body keeps changing shape. Without a safe move it takes a random warp, or else the
// move with most room, and returns nil if every move is fatal.
func (p *pathPilot) stall(v View) (plan []step) {
	then, most := p.then, -1
	moves := p.nextMoves(v)
	for _, spare := range [...]int32{spareMoves, 0} {
		for _, g := range moves {
			then.imagine(p.body, p.growth, nil, g)
			then.keepSpare(spare)
			if then.escapes() {
				then.remember(g.to, then.route)
				ahead := min(len(then.route), len(p.body)*len(p.points)/planScale)
				return append([]step{g.step}, then.route[:ahead]...)
			}
			if then.room > most {
				plan, most = []step{g.step}, then.room
			}
		}
	}
	jump := p.pathToJump()
	prefersJump := jump != nil && !p.tailStays
	if prefersJump || plan == nil {
		return jump
	}
	return plan
}

// nextMoves lists the moves that the snake survives, with the best to wait on first.
func (p *pathPilot) nextMoves(v View) (moves []goal) {
	head := p.body[len(p.body)-1]
	for _, d := range directions {
		if p.link(head.to, d) == noCell {
			continue
		}
		o := v.Probe(0, p.points[head.to], d)
		reverses := d == head.heading.Opposite() && (len(p.body) > 1 || v.Mode() != game.Zen)
		if o.Fatal || reverses || v.Danger(o.Lands) == 1 && v.Mode() != game.Zen {
			continue
		}
		g := p.goalOf(head.to, d, o)
		if o.Item == game.ItemCrate {
			g.pushedTo = p.next(g.to, d)
		}
		// The cell that was left longest ago comes first. Eating and pushing come after all others, and poison last.
		g.penalty = p.leftAt[g.to]
		if g.eats || o.Item == game.ItemCrate {
			g.penalty = never - 1
		} else if o.Item == game.ItemPoison {
			g.penalty = never
		}
		moves = append(moves, g)
	}
	slices.SortStableFunc(moves, func(a, b goal) int { return cmp.Compare(a.penalty, b.penalty) })
	return moves
}
