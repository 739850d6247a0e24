package arena

import (
	"image"
	"iter"

	"snake/game"
)

// Kind is what a cell holds.
type Kind uint8

// The kinds of cell. Those from Body on kill a head that enters them.
const (
	Empty         Kind = iota
	Food               // Food is laid at random, at a steady density.
	Remains            // Remains are the food that a dead snake has turned into. They rot away.
	ProtectedBody      // Only a Snapshot has cells of protected snakes.
	ProtectedHead
	Body
	Head
	Border // Every cell outside the board is Border.
)

// Deadly reports whether a head dies in a cell of this kind.
func (k Kind) Deadly() bool { return k >= Body }

// Edible reports whether a cell of this kind makes a snake longer.
func (k Kind) Edible() bool { return k == Food || k == Remains }

// Cell is one square of the board.
type Cell struct {
	Kind Kind
	// links holds a segment's Ahead in its low four bits, and its Behind in the high four. For Remains it holds their age.
	links uint8
	// Owner is the snake that a segment belongs to. During a move, protected snakes mark other cells with it.
	Owner ID
}

func segment(kind Kind, owner ID, ahead, behind game.Direction) Cell {
	return Cell{Kind: kind, links: uint8(ahead) | uint8(behind)<<4, Owner: owner}
}

// Ahead returns the direction of the next segment toward the head. For a head it is the heading.
func (c Cell) Ahead() game.Direction { return game.Direction(c.links & 0xf) }

// Behind returns the direction of the next segment toward the tail. For a tail it is Straight.
func (c Cell) Behind() game.Direction { return game.Direction(c.links >> 4) }

var (
	directions = [...]game.Direction{game.Up, game.Right, game.Down, game.Left}
	clockwise  = [...]game.Direction{game.Up: game.Right, game.Right: game.Down, game.Down: game.Left, game.Left: game.Up}
	offsets    = [...]image.Point{game.Up: {0, -1}, game.Right: {1, 0}, game.Down: {0, 1}, game.Left: {-1, 0}}
)

// Offset returns the step from a cell to its neighbour in a direction. Y grows downward.
func Offset(d game.Direction) image.Point { return offsets[d] }

// Around returns the square of cells that are at most radius away from p, along each axis.
func Around(p image.Point, radius int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(p.X-radius, p.Y-radius), Max: image.Pt(p.X+radius+1, p.Y+radius+1)}
}

// distance returns the number of steps between two cells on an empty board.
func distance(a, b image.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

// Points yields every cell of a rectangle, row by row.
func Points(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// stripWidth is the number of cells that fill a line of the processor's cache.
const stripWidth = 16

// grid is a rectangle of cells. It is stored as vertical strips, one after another, and each strip row by row.
// That keeps the cells around a head close together in memory, which is what limits the speed of a large arena.
type grid struct {
	rect      image.Rectangle
	stripSize uint // stripSize is the number of cells in a strip.
	cells     []Cell
}

func newGrid(r image.Rectangle) grid {
	strips, stripSize := (r.Dx()+stripWidth-1)/stripWidth, r.Dy()*stripWidth
	return grid{rect: r, stripSize: uint(stripSize), cells: make([]Cell, strips*stripSize)}
}

// cell returns the cell at p, which must be inside the grid.
func (g *grid) cell(p image.Point) *Cell {
	x, y := uint(p.X-g.rect.Min.X), uint(p.Y-g.rect.Min.Y)
	return &g.cells[x/stripWidth*g.stripSize+y*stripWidth+x%stripWidth]
}
