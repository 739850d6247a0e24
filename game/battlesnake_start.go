package game

import "slices"

// battlesnakeStartLength is how many segments a snake starts with, all on one cell.
const battlesnakeStartLength = 3

// maxFedOnSmallBoard is the most snakes that each start with a food of their own
// on a board smaller than the usual one.
const maxFedOnSmallBoard = 4

// startBattlesnakeRound puts the snakes and the first food on an empty board.
func (g *Game) startBattlesnakeRound() {
	g.safe = area{last: Point{g.board.size.Width - 1, g.board.size.Height - 1}}
	for _, head := range g.drawStartCells()[:g.config.Snakes()] {
		s := g.seatSnake([]Point{head}, Up)
		s.growth = battlesnakeStartLength - 1
		g.noteLength(s, s.FullLen())
	}
	if g.config.Rules != ConstrictorRules {
		g.layFirstFood()
	}
}

// centre returns the middle cell, or on a side of even length the one before the middle.
func (b *board) centre() Point { return Point{(b.size.Width - 1) / 2, (b.size.Height - 1) / 2} }

// startCells returns the cells on which snakes start. They are one cell in from the border.
func (b *board) startCells() (corners, sides []Point) {
	const left, top = 1, 1
	right, bottom, middle := b.size.Width-2, b.size.Height-2, b.centre()
	corners = []Point{{left, top}, {right, top}, {right, bottom}, {left, bottom}}
	sides = []Point{{middle.X, top}, {right, middle.Y}, {middle.X, bottom}, {left, middle.Y}}
	return corners, sides
}

// drawStartCells returns the eight start cells in the random order in which the snakes get them: all
// corners and then all sides, or the other way round.
func (g *Game) drawStartCells() []Point {
	corners, sides := g.board.startCells()
	g.rng.shuffle(corners)
	g.rng.shuffle(sides)
	if g.rng.below(2) == 0 {
		return slices.Concat(corners, sides)
	}
	return slices.Concat(sides, corners)
}

// layFirstFood lays one food diagonal to each head, and one in the centre.
func (g *Game) layFirstFood() {
	smallBoard := len(g.board.cells) < BattlesnakeSide*BattlesnakeSide
	if !smallBoard || len(g.snakes) <= maxFedOnSmallBoard {
		for _, s := range g.snakes {
			if cells := g.board.firstFoodCells(s.Head()); len(cells) > 0 {
				g.addFood(cells[g.rng.below(len(cells))])
			}
		}
	}
	g.addFood(g.board.centre())
}

// firstFoodCells returns the free cells diagonal to a head that may hold its first
// food. Each is further out than the head along some axis, and none is a corner.
func (b *board) firstFoodCells(head Point) (cells []Point) {
	centre := b.centre()
	outward := Point{sign(head.X - centre.X), sign(head.Y - centre.Y)}
	for _, by := range [...]Point{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		p := Point{head.X + by.X, head.Y + by.Y}
		furtherOut := by.X == outward.X || by.Y == outward.Y
		inCorner := by == outward
		if furtherOut && !inCorner && b.at(p) == Floor {
			cells = append(cells, p)
		}
	}
	return cells
}
