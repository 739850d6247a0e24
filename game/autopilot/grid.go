package autopilot

import (
	"math"
	"slices"

	"snake/game"
)

// cell is an index into the board, row by row.
type cell = int32

const (
	noCell cell  = -1                // noCell means no cell, such as the neighbour beyond a solid edge.
	never  int32 = math.MaxInt32 / 2 // never is later than any move, and can be added to without overflow.
)

var directions = [...]game.Direction{game.Up, game.Right, game.Down, game.Left}

// grid is the shape of a board, without its contents.
type grid struct {
	size   game.Size
	wraps  bool
	points []game.Point            // points holds the coordinates of each cell.
	around [][len(directions)]cell // around holds the neighbours of each cell, in the order of directions.
}

func newGrid(v View) *grid {
	size := v.Size()
	count := size.Width * size.Height
	g := &grid{
		size: size, wraps: v.Edges() == game.Wrap,
		points: make([]game.Point, count), around: make([][len(directions)]cell, count),
	}
	for c := range count {
		g.points[c] = game.Point{X: c % size.Width, Y: c / size.Width}
		for i, d := range directions {
			g.around[c][i] = g.cell(v.Next(g.points[c], d))
		}
	}
	return g
}

// cell returns the cell at p, or noCell.
func (g *grid) cell(p game.Point) cell {
	if !g.size.Contains(p) {
		return noCell
	}
	return cell(p.Y*g.size.Width + p.X)
}

// next returns a cell's neighbour in a direction, or noCell.
func (g *grid) next(c cell, d game.Direction) cell { return g.around[c][d-game.Up] }

// toward returns the direction from a cell to one of its neighbours.
func (g *grid) toward(from, to cell) game.Direction {
	return directions[slices.Index(g.around[from][:], to)]
}

// distance counts the moves between two cells of an empty board.
func (g *grid) distance(from, to cell) int32 {
	p, q := g.points[from], g.points[to]
	x, y := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	if g.wraps {
		x, y = min(x, g.size.Width-x), min(y, g.size.Height-y)
	}
	return int32(x + y)
}

// body appends a snake's cells to buf[:0], tail first.
func (g *grid) body(s *game.Snake, buf []cell) []cell {
	buf = buf[:0]
	for segment := range s.Segments() {
		buf = append(buf, g.cell(segment.Point))
	}
	slices.Reverse(buf)
	return buf
}

// targets lists the cells of the food and the bonus.
func (g *grid) targets(v View) (cells []cell) {
	for _, p := range v.Food() {
		cells = append(cells, g.cell(p))
	}
	if bonus, ok := v.Bonus(); ok {
		cells = append(cells, g.cell(bonus.At))
	}
	return cells
}
