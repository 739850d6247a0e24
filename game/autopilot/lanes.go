package autopilot

import (
	"slices"

	"snake/game"
)

// lanes turns an open board into two-way streets. The board is cut into 2×2
// blocks, and from each cell a snake either goes on round its block or crosses
// to the next one:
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
// and can stand in for it.
type lanes struct {
	exits   [][2]cell // across, then round; the same cell twice where there is no choice
	entries [][2]cell
	count   int32 // cells on the lanes
	corner  cell  // nowhere, unless both sides are odd
	centre  cell
}

// fitLanes returns lanes that a body, tail first, already follows, or nil. Any
// straight body follows one of the four mirror images.
func fitLanes(g *grid, body []cell) *lanes {
	const minSide = 4 // two blocks, so that no block is its own neighbour
	if min(g.size.Width, g.size.Height) < minSide {
		return nil
	}
	for _, m := range []mirror{{g, false, false}, {g, true, false}, {g, false, true}, {g, true, true}} {
		if l := newLanes(m); l.carry(body) {
			return l
		}
	}
	return nil
}

func newLanes(m mirror) *lanes {
	count := len(m.points)
	l := &lanes{
		exits: make([][2]cell, count), entries: make([][2]cell, count),
		count: int32(count), corner: nowhere, centre: nowhere,
	}
	if w, h := m.size.Width, m.size.Height; count%2 == 1 {
		l.corner, l.centre = m.image(m.cell(game.Point{X: w - 1, Y: h - 1})), m.image(m.cell(game.Point{X: w - 2, Y: h - 2}))
		l.count--
	}
	for c := range cell(count) {
		from := m.image(c)
		if from == l.centre {
			continue
		}
		along, outward := clockwise(m.size, m.points[c])
		round := m.next(c, along)
		across, partner := m.next(c, outward), m.next(round, outward)
		// The corner gets no crossing, which its stand-in could not share.
		if across == nowhere || slices.ContainsFunc([]cell{c, round, across, partner}, func(c cell) bool { return m.image(c) == l.corner }) {
			across, partner = round, c
		}
		l.exits[from] = [2]cell{m.image(across), m.image(round)}
		l.entries[m.image(round)] = [2]cell{from, m.image(partner)}
	}
	return l
}

// clockwise returns the way round the rim of p's block, and the way out of it.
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
	return n &^ 1, n | 1
}

// onLane returns c, or the corner for its stand-in.
func (l *lanes) onLane(c cell) cell {
	if c == l.centre {
		return l.corner
	}
	return c
}

// otherExit returns the exit of from that is not to, or to if there is no choice.
func (l *lanes) otherExit(from, to cell) cell { return l.exits[from][0] + l.exits[from][1] - to }

func (l *lanes) carry(body []cell) bool {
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

func (m mirror) image(c cell) cell {
	p := m.points[c]
	if m.x {
		p.X = m.size.Width - 1 - p.X
	}
	if m.y {
		p.Y = m.size.Height - 1 - p.Y
	}
	return m.cell(p)
}
