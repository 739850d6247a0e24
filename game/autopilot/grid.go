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

// grid is a board that knows when each cell comes free, so that a search can
// pass where a tail will have left.
type grid struct {
	size   game.Size
	around [][len(directions)]cell // nowhere beyond a solid edge
	opens  []int32                 // the first move from now that may enter each cell
}

func newGrid(v View) *grid {
	size := v.Size()
	count := size.Width * size.Height
	g := &grid{size: size, around: make([][len(directions)]cell, count), opens: make([]int32, count)}
	for c := range cell(count) {
		for i, d := range directions {
			g.around[c][i] = g.cell(v.Next(g.point(c), d))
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

func (g *grid) point(c cell) game.Point {
	return game.Point{X: int(c) % g.size.Width, Y: int(c) / g.size.Width}
}

// toward returns the direction in which a snake may step onto a neighbour of
// its head, or Straight if there is none.
func (g *grid) toward(v View, snake int, to cell) game.Direction {
	head := g.cell(v.Snakes()[snake].Head())
	for i, d := range directions {
		if g.around[head][i] == to && v.Allows(snake, d) {
			return d
		}
	}
	return game.Straight
}

// body lists a snake's cells in room, tail first.
func (g *grid) body(s *game.Snake, room []cell) []cell {
	room = room[:0]
	for segment := range s.Segments() {
		room = append(room, g.cell(segment.Point))
	}
	slices.Reverse(room)
	return room
}

// markWalls opens every cell but the walls.
func (g *grid) markWalls(v View) {
	clear(g.opens)
	for y := range g.size.Height {
		for x := range g.size.Width {
			if p := (game.Point{X: x, Y: y}); v.At(p) == game.Wall {
				g.opens[g.cell(p)] = never
			}
		}
	}
}

// markBody closes each cell of a body until the tail, which first stays put for
// some moves, has left it.
func (g *grid) markBody(body []cell, stays int) {
	for i, c := range body {
		g.opens[c] = int32(stays + i + 1)
	}
	if len(body) == 2 {
		g.opens[body[0]]++ // this tail is also the neck, and there is no turning back
	}
}
