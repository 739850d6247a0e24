package game

import "slices"

const (
	slowMoves  = 20
	passMoves  = 30
	shrinkPart = 3 // Shrinking takes one segment in this many.
)

// powerups lays one power at a time, with a pause before the next.
type powerups struct {
	noHooks
	rng     rng
	choices []Effect // choices is never changed, so clones share it.
	effect  Effect   // effect is that of the power on the board, or NoEffect.
	at      Point
	until   int // until is the number of the move that removes the power, or ends the pause.
}

func startPowerups(g *Game, r rng) hooks {
	p := &powerups{rng: r}
	// Half pace needs a clock, and rounds between snakes are not won on points.
	p.choices = slices.DeleteFunc([]Effect{EffectSlow, EffectShrink, EffectPass, EffectDouble}, func(e Effect) bool {
		return e == EffectSlow && g.rules.manual || e == EffectDouble && len(g.snakes) > 1
	})
	p.pause(g)
	return p
}

func (p *powerups) clone() hooks { return new(*p) }

// pause lasts from a half to one and a half times as long as a power lies.
func (p *powerups) pause(g *Game) {
	p.effect, p.until = NoEffect, g.worldMoves+g.crossingMoves()/2+p.rng.below(g.crossingMoves())
}

func (*powerups) plan(_ *Game, s *Snake, m move) move {
	m.passes = m.passes || s.effects[EffectPass] > 0
	return m
}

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
	default:
		for range s.length / shrinkPart {
			g.dropTail(s)
		}
	}
	g.incidents = append(g.incidents, Incident{Kind: TookPower, At: p.at, Snake: s.index, Effect: p.effect})
	p.pause(g)
}

func (p *powerups) restock(g *Game) {
	if g.worldMoves < p.until {
		return
	}
	if p.effect != NoEffect {
		g.board.removeItem(p.at)
	} else if !g.crowded() {
		if at, ok := g.pickCell(&p.rng, besideWall, func(Point) bool { return true }); ok {
			p.at, p.effect, p.until = at, p.choices[p.rng.below(len(p.choices))], g.worldMoves+g.crossingMoves()
			g.board.putItem(at, ItemPower)
			return
		}
	}
	p.pause(g)
}

func (p *powerups) describe(g *Game, item Item) Item {
	if item.Kind == ItemPower {
		item.Effect, item.MovesLeft = p.effect, p.until-g.worldMoves
	}
	return item
}

func (p *powerups) itemsCleared() { p.effect = NoEffect }
