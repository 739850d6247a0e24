package game

import "slices"

// This file is the twist walls, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

// foodsPerWall is how many foods leave one wall.
const foodsPerWall = 2

// walls builds a wall for every second food. It draws from the game's own generator and not from one
// of its own, since stored games of the walls mode depend on that.
type walls struct {
	noHooks
	eaten int // eaten counts the foods that have not left a wall yet.
}

func startWalls(*Game, rng) hooks { return &walls{} }

func (w *walls) clone() hooks { return new(*w) }

func (w *walls) ate(*Game, *Snake) { w.eaten++ }

// restock builds the walls that are due.
func (w *walls) restock(g *Game) {
	for ; w.eaten >= foodsPerWall; w.eaten -= foodsPerWall {
		w.build(g)
	}
}

// build turns one free cell into a wall: the first, counting from a random one, on which a wall is
// fair.
func (*walls) build(g *Game) {
	free := g.board.free[preferred]
	if len(free) == 0 {
		return
	}
	first := g.rng.below(len(free))
	for n := range free {
		i := free[(first+n)%len(free)]
		p := g.board.point(i)
		// A head that comes out of a portal must not face a wall.
		besideTwin := g.Paired() && slices.ContainsFunc(g.food, func(food Point) bool { return g.board.distance(p, food) == 1 })
		if !besideTwin && !g.aheadOfAHead(p) && g.board.canBuild(i) {
			g.board.build(p, g.Paired())
			g.report(WallBuilt, p, nil)
			return
		}
	}
}
