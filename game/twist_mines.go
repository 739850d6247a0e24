package game

import "slices"

// This file is the twist mines, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

const (
	foodsPerMine = 2
	fuseMoves    = 4 // A mine explodes this many moves after it was lit.
)

// mines lays a mine for every second food. It keeps a list of the lit ones; the others are only items
// on the board.
type mines struct {
	noHooks
	rng   rng
	eaten int // eaten counts the foods that have not laid a mine yet.
	lit   []litMine
}

// litMine is a mine whose fuse is burning.
type litMine struct {
	at       Point
	explodes int // explodes is the number of the move.
}

func startMines(g *Game, r rng) hooks {
	return &mines{rng: r, lit: make([]litMine, 0, len(surroundings)*fuseMoves*len(g.snakes))}
}

func (m *mines) clone() hooks {
	c := *m
	c.lit = cloneWithCapacity(m.lit)
	return &c
}

func (m *mines) ate(*Game, *Snake) { m.eaten++ }

// restock lays the mines that are due, each on a cell where canBlock finds it fair. A crowded board
// gets none.
func (m *mines) restock(g *Game) {
	for ; m.eaten >= foodsPerMine; m.eaten -= foodsPerMine {
		if g.crowded() {
			continue
		}
		if p, ok := g.pickCell(&m.rng, besideWall, g.canBlock); ok {
			g.board.putItem(p, ItemMine)
		}
	}
}

// moveWorld lights the mines around each head, and sets off those whose fuse has burnt down.
func (m *mines) moveWorld(g *Game) {
	for _, s := range g.snakes {
		for _, by := range surroundings {
			if p := g.board.offset(s.Head(), by); g.board.itemAt(p) == ItemMine {
				m.light(g, p, s)
			}
		}
	}
	m.lit = slices.DeleteFunc(m.lit, func(mine litMine) bool {
		if mine.explodes > g.roundMoves {
			return false
		}
		g.board.removeItem(mine.at)
		g.report(Exploded, mine.at, nil)
		for _, s := range g.snakes {
			if g.board.adjacent(mine.at, s.Head()) {
				g.hit(s, CauseBlast)
			}
		}
		return true
	})
}

// light lights a mine. A head that has jumped beside a lit one gets a whole fuse to leave in.
func (m *mines) light(g *Game, p Point, s *Snake) {
	if i := m.find(p); i < 0 {
		m.lit = append(m.lit, litMine{at: p, explodes: g.roundMoves + fuseMoves})
		g.report(MineLit, p, s)
	} else if s.move.jumped() {
		m.lit[i].explodes = g.roundMoves + fuseMoves
	}
}

// find returns the index in lit of the mine on p, or -1.
func (m *mines) find(p Point) int {
	return slices.IndexFunc(m.lit, func(mine litMine) bool { return mine.at == p })
}

func (m *mines) describe(g *Game, item Item) Item {
	if i := m.find(item.At); i >= 0 {
		item.MovesLeft = m.lit[i].explodes - g.roundMoves
	}
	return item
}

// danger returns in how many moves the first lit mine beside p explodes, or 0.
func (m *mines) danger(g *Game, p Point) (moves int) {
	for _, mine := range m.lit {
		if g.board.adjacent(mine.at, p) {
			moves = sooner(moves, mine.explodes-g.roundMoves)
		}
	}
	return moves
}

func (m *mines) itemsCleared() { m.lit = m.lit[:0] }
