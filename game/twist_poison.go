package game

// This file is the twist poison, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

const (
	poisonMoves = 3 // A poisoned snake ignores turns for this many moves.
	poisonRange = 3 // A poison is within this distance of its food, where there is room.
)

// poison lays a poison with each food, or with each pair of foods (twins) that the portal twist links.
type poison struct {
	noHooks
	rng   rng
	doses perFood[dose]
}

// dose is the poison of one food. It is not laid if there was no room for it, or once it has been
// taken.
type dose struct {
	at   Point
	laid bool
}

func startPoison(_ *Game, r rng) hooks { return &poison{rng: r} }

func (p *poison) clone() hooks { return new(*p) }

// foodLaid lays a poison near a new food, unless that is the second of two twins.
func (p *poison) foodLaid(g *Game, i int) {
	if g.twinOf(i) < i || g.crowded() {
		return
	}
	// Far from its food, a poison would hardly ever be in the way.
	at, ok := g.pickCell(&p.rng, besideWall, func(at Point) bool {
		return g.board.distance(at, g.food[i]) <= poisonRange && g.canBlock(at)
	})
	if !ok {
		at, ok = g.pickCell(&p.rng, besideWall, g.canBlock)
	}
	if ok {
		p.doses[i] = dose{at: at, laid: true}
		g.board.putItem(at, ItemPoison)
	}
}

// foodGone removes the poison of a food that has left the board.
func (p *poison) foodGone(g *Game, i int) {
	if p.doses[i].laid {
		g.board.removeItem(p.doses[i].at)
	}
	p.doses.remove(i)
}

// moved poisons a snake that has taken a poison, and takes a food's points from it.
func (p *poison) moved(g *Game, s *Snake) {
	if s.move.item != ItemPoison {
		return
	}
	for i, d := range p.doses {
		if d.at == s.move.to {
			p.doses[i] = dose{}
		}
	}
	s.effects[EffectPoison] = poisonMoves
	score := &g.standings[s.index].Score
	*score = max(0, *score-g.plainFoodWorth())
	g.report(Poisoned, s.move.to, s)
}

func (p *poison) itemsCleared() { clear(p.doses[:]) }
