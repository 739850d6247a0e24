package game

import "slices"

// foodsPerWall is how many foods leave one wall.
const foodsPerWall = 2

// addWall builds on the first free cell that qualifies, counting from a random one.
func (g *Game) addWall() {
	free := g.board.free[preferred]
	if g.eaten%foodsPerWall != 0 || len(free) == 0 {
		return
	}
	var ahead [clearAhead]Point
	s := g.snakes[0]
	for i, p := 0, s.Head(); i < len(ahead); i++ {
		p = g.board.next(p, s.heading)
		ahead[i] = p
	}
	first := g.rng.below(len(free))
	for n := range free {
		i := free[(first+n)%len(free)]
		if p := g.board.point(i); !slices.Contains(ahead[:], p) && g.board.canBuild(i) {
			g.board.build(p)
			return
		}
	}
}
