package autopilot

import (
	"slices"

	"snake/game"
)

// lanes allows at most two exits from each cell of an open board. The board is
// cut into 2×2 blocks, and a snake either goes clockwise round its block or
// crosses to the next one:
//
//	a → b ⇢ e → f
//	↑   ↓   ↑   ↓
//	d ← c ⇠ h ← g
//
// Here b and h share the exits c and e, and nothing else leads to those. With
// the head on b, the body can have entered only one of them, from h; the other
// is vacant or holds the leaving tail. So a snake that keeps to the lanes
// always has a move, however long it is.
//
// An odd side makes the last blocks 3 wide. Two odd sides leave a 3×3 block
// whose centre is on no lane, but has the same neighbours as the board's corner
// and can replace it.
type lanes struct {
	exits   [][2]cell // exits holds the two cells that each cell leads to, the crossing first. A lone exit is listed twice.
	entries [][2]cell // entries holds the two cells that lead to each cell.
	count   int32     // count counts the cells on the lanes.
	corner  cell      // corner is noCell unless both sides are odd.
	centre  cell      // centre is the cell that may replace corner, or noCell.
}

// fitLanes returns lanes that a body, tail first, already follows, or nil. Any
// straight body follows one of the four mirror images.
func fitLanes(g *grid, body []cell) *lanes {
	const minSide = 4 // With two blocks, no block is its own neighbour.
	if min(g.size.Width, g.size.Height) < minSide {
		return nil
	}
	for _, m := range []mirror{{g, false, false}, {g, true, false}, {g, false, true}, {g, true, true}} {
		if l := newLanes(m); l.fits(body) {
			return l
		}
	}
	return nil
}

// newLanes lays out the lanes of one mirror image of the board.
func newLanes(m mirror) *lanes {
	count := len(m.points)
	l := &lanes{
		exits: make([][2]cell, count), entries: make([][2]cell, count),
		count: int32(count), corner: noCell, centre: noCell,
	}
	if w, h := m.size.Width, m.size.Height; count%2 == 1 {
		l.corner = m.reflect(m.cell(game.Point{X: w - 1, Y: h - 1}))
		l.centre = m.reflect(m.cell(game.Point{X: w - 2, Y: h - 2}))
		l.count--
	}
	for c := range cell(count) {
		from := m.reflect(c)
		if from == l.centre {
			continue
		}
		along, outward := clockwise(m.size, m.points[c])
		round := m.next(c, along)
		across, partner := m.next(c, outward), m.next(round, outward)
		// The corner gets no crossing, since the centre could not use it.
		isCorner := func(c cell) bool { return m.reflect(c) == l.corner }
		if across == noCell || slices.ContainsFunc([]cell{c, round, across, partner}, isCorner) {
			across, partner = round, c
		}
		l.exits[from] = [2]cell{m.reflect(across), m.reflect(round)}
		l.entries[m.reflect(round)] = [2]cell{from, m.reflect(partner)}
	}
	return l
}

// clockwise returns the direction round p's block, and the direction out of it.
func clockwise(size game.Size, p game.Point) (along, outward game.Direction) {
	left, right := blockSpan(p.X, size.Width)
	top, bottom := blockSpan(p.Y, size.Height)
	switch {
	case p.Y == top && p.X < right:
		return game.Right, game.Up
	case p.X == right && p.Y < bottom:
		return game.Down, game.Right
	case p.Y == bottom && p.X > left:
		return game.Left, game.Down
	default:
		return game.Up, game.Left
	}
}

// blockSpan returns the first and last coordinate of the block that holds n.
func blockSpan(n, side int) (first, last int) {
	if lastBlock := (side - 2) &^ 1; n >= lastBlock {
		return lastBlock, side - 1
	}
	return n &^ 1, n | 1 // These are the even and the odd number of the pair that n belongs to.
}

// onLane maps the centre to the corner, and any other cell to itself.
func (l *lanes) onLane(c cell) cell {
	if c == l.centre {
		return l.corner
	}
	return c
}

// otherExit returns the exit of from that is not to, or to if there is no choice.
func (l *lanes) otherExit(from, to cell) cell { return l.exits[from][0] + l.exits[from][1] - to }

// fits reports whether a body, tail first, follows the lanes.
func (l *lanes) fits(body []cell) bool {
	for i, c := range body[1:] {
		if !slices.Contains(l.exits[l.onLane(body[i])][:], l.onLane(c)) {
			return false
		}
	}
	return !slices.Contains(body, l.corner) || !slices.Contains(body, l.centre)
}

// mirror is a grid seen flipped in x, in y, in both or in neither.
type mirror struct {
	*grid
	x, y bool
}

// reflect maps a cell to its mirror image, and back.
func (m mirror) reflect(c cell) cell {
	p := m.points[c]
	if m.x {
		p.X = m.size.Width - 1 - p.X
	}
	if m.y {
		p.Y = m.size.Height - 1 - p.Y
	}
	return m.cell(p)
}
