package autopilot

import (
	"math"
	"slices"

	"snake/game"
)

// cell numbers the board row by row.
type cell = int32

const (
	nowhere cell  = -1
	never   int32 = math.MaxInt32 / 2 // later than any move, with room to add to it
)

var directions = [...]game.Direction{game.Up, game.Right, game.Down, game.Left}

// grid is the shape of a board, without what stands on it.
type grid struct {
	size   game.Size
	wraps  bool
	points []game.Point
	around [][len(directions)]cell // nowhere beyond a solid edge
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

func (g *grid) cell(p game.Point) cell {
	if !g.size.Contains(p) {
		return nowhere
	}
	return cell(p.Y*g.size.Width + p.X)
}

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

// body appends a snake's cells to room[:0], tail first.
func (g *grid) body(s *game.Snake, room []cell) []cell {
	room = room[:0]
	for segment := range s.Segments() {
		room = append(room, g.cell(segment.Point))
	}
	slices.Reverse(room)
	return room
}

// meals lists where the food and the bonus lie.
func (g *grid) meals(v View) (cells []cell) {
	for _, p := range v.Food() {
		cells = append(cells, g.cell(p))
	}
	if bonus, ok := v.Bonus(); ok {
		cells = append(cells, g.cell(bonus.At))
	}
	return cells
}
