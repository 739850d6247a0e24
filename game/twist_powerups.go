package game

import "slices"

// This file is the twist powerups, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

const (
	slowMoves  = 20 // EffectSlow lasts for this many moves.
	passMoves  = 30 // EffectPass lasts for this many moves.
	shrinkPart = 3  // Shrinking takes one segment in this many.
	// shrinkAfter is how much longer than at the last shrink a snake must be for the
	// next to be laid. Otherwise shrinking would outrun the food, and no game would get hard.
	shrinkAfter = 10
)

// powerups lays one power at a time, with a pause before the next. A power stays on the board for
// crossingMoves, which is the board's width plus its height, unless a snake takes it.
//
//   - EffectSlow halves the pace of the game for slowMoves.
//   - EffectShrink takes a third off the snake at once.
//   - EffectPass lets the head go through bodies for passMoves.
//   - EffectDouble makes food pay twice as much for crossingMoves.
type powerups struct {
	noHooks
	rng      rng
	shrunkAt int    // shrunkAt is the greatest length from which a snake has shrunk.
	effect   Effect // effect is that of the power on the board, or NoEffect.
	at       Point
	until    int // until is the number of the move that removes the power, or ends the pause.
}

func startPowerups(g *Game, r rng) hooks {
	p := &powerups{rng: r, shrunkAt: startLength}
	p.pause(g)
	return p
}

func (p *powerups) clone() hooks { return new(*p) }

// pause starts the wait for the next power. The wait is from a half to one and a half times as long as
// a power stays on the board.
func (p *powerups) pause(g *Game) {
	lifetime := g.crossingMoves()
	p.effect = NoEffect
	p.until = g.roundMoves + lifetime/2 + p.rng.below(lifetime)
}

// plan lets a snake with EffectPass move through a body.
func (*powerups) plan(_ *Game, s *Snake, m move) move {
	m.passes = m.passes || s.effects[EffectPass] > 0
	return m
}

// moved gives a snake the power that it has taken.
func (p *powerups) moved(g *Game, s *Snake) {
	if s.move.item != ItemPower {
		return
	}
	switch p.effect {
	case EffectSlow:
		s.effects[EffectSlow] = slowMoves
	case EffectPass:
		s.effects[EffectPass] = passMoves
	case EffectDouble:
		s.effects[EffectDouble] = g.crossingMoves()
	default: // The power is EffectShrink.
		p.shrunkAt = max(p.shrunkAt, s.length)
		for range s.length / shrinkPart {
			g.dropTail(s)
		}
	}
	g.incidents = append(g.incidents, Incident{Kind: TookPower, At: p.at, Snake: s.index, Effect: p.effect})
	p.pause(g)
}

// restock removes a power whose time is up, or lays one when the pause is over.
func (p *powerups) restock(g *Game) {
	if g.roundMoves < p.until {
		return
	}
	if p.effect != NoEffect {
		g.board.removeItem(p.at)
	} else if !g.crowded() {
		// Any free cell will do that a head can get to, and that is no worse than one beside a wall.
		if at, ok := g.pickCell(&p.rng, besideWall, anyCell); ok {
			p.at, p.effect = at, p.choose(g)
			p.until = g.roundMoves + g.crossingMoves()
			g.board.putItem(at, ItemPower)
			return
		}
	}
	p.pause(g)
}

// choose draws one of the powers that are of use now. EffectSlow is of none in a manual mode, which
// has no clock. EffectDouble is of none in versus, where points win nothing. EffectShrink waits until
// a snake has grown by shrinkAfter.
func (p *powerups) choose(g *Game) Effect {
	hasGrown := slices.ContainsFunc(g.snakes, func(s *Snake) bool { return s.length >= p.shrunkAt+shrinkAfter })
	all := [...]Effect{EffectSlow, EffectShrink, EffectPass, EffectDouble}
	choices := slices.DeleteFunc(all[:], func(e Effect) bool {
		return e == EffectSlow && g.mode.manual ||
			e == EffectShrink && !hasGrown ||
			e == EffectDouble && len(g.snakes) > 1
	})
	return choices[p.rng.below(len(choices))]
}

func (p *powerups) describe(g *Game, item Item) Item {
	if item.Kind == ItemPower {
		item.Effect, item.MovesLeft = p.effect, p.until-g.roundMoves
	}
	return item
}

func (p *powerups) itemsCleared() { p.effect = NoEffect }
