package draft

import (
	"slices"

	"snake/game"
)

// Mirror is a set of axes through the middle of the board.
type Mirror uint8

// These are the mirrors. Each axis is one bit.
const (
	NoMirror Mirror = iota
	LeftRight
	TopBottom
	FourWays = LeftRight | TopBottom
)

// Next returns the following mirror, and after the last one none.
func (m Mirror) Next() Mirror { return (m + 1) % (FourWays + 1) }

// Images returns the cells, and after them their mirror images.
func (m Mirror) Images(size game.Size, cells ...game.Point) []game.Point {
	cells = slices.Clip(cells)
	if m&LeftRight != 0 {
		for _, p := range cells {
			cells = append(cells, game.Point{X: size.Width - 1 - p.X, Y: p.Y})
		}
	}
	if m&TopBottom != 0 {
		for _, p := range cells {
			cells = append(cells, game.Point{X: p.X, Y: size.Height - 1 - p.Y})
		}
	}
	return cells
}

// offsets leads from a cell to its neighbour in each direction.
var offsets = [...]game.Point{game.Up: {Y: -1}, game.Right: {X: 1}, game.Down: {Y: 1}, game.Left: {X: -1}}

// neighbour returns the point that is one cell from p, on the board or off it.
func neighbour(p game.Point, d game.Direction) game.Point {
	return game.Point{X: p.X + offsets[d].X, Y: p.Y + offsets[d].Y}
}

// clockwise returns the direction after a right turn. The directions are numbered clockwise from 1 to Left.
func clockwise(d game.Direction) game.Direction { return d%game.Left + 1 }

func abs(n int) int { return max(n, -n) }

// headingOf returns the direction that is closest to the way between two cells, or Straight if they are the same.
func headingOf(from, to game.Point) game.Direction {
	switch across, down := to.X-from.X, to.Y-from.Y; {
	case from == to:
		return game.Straight
	case across >= abs(down):
		return game.Right
	case -across >= abs(down):
		return game.Left
	case down > 0:
		return game.Down
	}
	return game.Up
}

// line returns the cells from one to another. Each touches the next, at least by a corner, so no snake gets through.
func line(from, to game.Point) []game.Point {
	length := max(abs(to.X-from.X), abs(to.Y-from.Y))
	cells := []game.Point{from}
	for i := 1; i <= length; i++ {
		// between returns the coordinate that is i steps from a toward b, rounded to the nearest.
		between := func(a, b int) int { return (2*(a*(length-i)+b*i) + length) / (2 * length) }
		cells = append(cells, game.Point{X: between(from.X, to.X), Y: between(from.Y, to.Y)})
	}
	return cells
}

// box returns the outline of the rectangle between two corners, or all of it.
func box(a, b game.Point, solid bool) (cells []game.Point) {
	for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
		for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
			if solid || x == a.X || x == b.X || y == a.Y || y == b.Y {
				cells = append(cells, game.Point{X: x, Y: y})
			}
		}
	}
	return cells
}

// floodFill returns the walls, or else the floor, that can be reached from the seeds. Walls also join by their corners.
func (s state) floodFill(seeds []game.Point, walls bool) (cells []game.Point) {
	seen := make([]bool, len(s.walls))
	visit := func(p game.Point) {
		if i := p.Y*s.Size.Width + p.X; s.Size.Contains(p) && !seen[i] && s.walls[i] == walls {
			seen[i] = true
			cells = append(cells, p)
		}
	}
	for _, p := range seeds {
		visit(p)
	}
	for done := 0; done < len(cells); done++ { //nolint:intrange // cells grows
		for d := game.Up; d <= game.Left; d++ {
			side := neighbour(cells[done], d)
			visit(side)
			if walls {
				visit(neighbour(side, clockwise(d)))
			}
		}
	}
	return cells
}
