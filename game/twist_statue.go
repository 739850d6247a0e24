package game

import "slices"

// This file is the twist statue, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

// statue turns the cells that a body covered when it ate to stone, as the tail leaves them.
type statue struct {
	noHooks
	// lastSerial holds the serial of each snake's head when it last ate.
	lastSerial []int
	// crumbles holds the number of the move that removes the stone on each cell.
	crumbles []int
	// stones is a queue, oldest first, that starts at index oldest.
	stones []stone
	oldest int
}

// stone is a stone on the board, with the number of the move that removes it.
type stone struct {
	at       Point
	crumbles int
}

func startStatue(g *Game, _ rng) hooks {
	return &statue{
		lastSerial: make([]int, len(g.snakes)),
		crumbles:   make([]int, len(g.board.cells)),
		stones:     make([]stone, 0, 2*(g.crossingMoves()+1)*len(g.snakes)),
	}
}

func (st *statue) clone() hooks {
	c := *st
	c.lastSerial = slices.Clone(st.lastSerial)
	c.crumbles = slices.Clone(st.crumbles)
	c.stones = cloneWithCapacity(st.stones)
	return &c
}

// TurningToStone returns how many segments of a snake, counted from its tail,
// leave a stone behind.
func (g *Game) TurningToStone(snake int) int {
	st, on := twistOf[*statue](g)
	if !on {
		return 0
	}
	return max(0, st.lastSerial[snake]-g.seats[snake].root.prev.Serial+1)
}

// ate dooms the whole body, as it is now, to turn to stone.
func (st *statue) ate(g *Game, s *Snake) {
	st.lastSerial[s.index] = s.root.next.Serial
	if !s.move.flips {
		return
	}
	// The new head faces the way that the tail came, where the newest stones are.
	for _, p := range g.ahead(s) {
		if g.board.itemAt(p) == ItemStone {
			g.board.removeItem(p)
		}
	}
}

// moved puts a stone on the cell that a doomed tail has left, where that is fair.
func (st *statue) moved(g *Game, s *Snake) {
	p := s.vacated.Point
	leavesStone := !s.move.grows && s.vacated.Serial <= st.lastSerial[s.index]
	if !leavesStone || !g.board.canHold(p) || g.aheadOfAHead(p) || g.crowded() {
		return
	}
	if len(st.stones) == cap(st.stones) { // Reuse the front of the queue, so that no move allocates.
		st.stones, st.oldest = slices.Delete(st.stones, 0, st.oldest), 0
	}
	crumbles := g.roundMoves + g.crossingMoves() // A stone lasts for width plus height moves.
	st.stones = append(st.stones, stone{p, crumbles})
	st.crumbles[g.board.index(p)] = crumbles
	g.board.putItem(p, ItemStone)
}

// moveWorld removes the stones whose time is up.
func (st *statue) moveWorld(g *Game) {
	for ; st.oldest < len(st.stones) && st.stones[st.oldest].crumbles <= g.roundMoves; st.oldest++ {
		// The stone may have gone early, and something newer may be there.
		if p := st.stones[st.oldest].at; g.board.itemAt(p) == ItemStone && st.crumbles[g.board.index(p)] <= g.roundMoves {
			g.board.removeItem(p)
		}
	}
}

func (st *statue) describe(g *Game, item Item) Item {
	if item.Kind == ItemStone {
		item.MovesLeft = st.crumbles[g.board.index(item.At)] - g.roundMoves
	}
	return item
}
