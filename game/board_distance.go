package game

// surroundings holds the offsets of the 8 cells around a cell, clockwise. Those at even
// indexes share a side with it.
var surroundings = [...]Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// offset returns the cell at an offset from p. Beyond a solid edge, the result is off the board.
func (b *board) offset(p, by Point) Point {
	p = Point{p.X + by.X, p.Y + by.Y}
	if b.edges == Wrap && !b.size.Contains(p) {
		return Point{modulo(p.X, b.size.Width), modulo(p.Y, b.size.Height)}
	}
	return p
}

// delta returns the shortest offset from one cell to another, across wrapping edges too.
func (b *board) delta(from, to Point) Point {
	by := Point{to.X - from.X, to.Y - from.Y}
	if b.edges == Wrap {
		return Point{shorterWay(by.X, b.size.Width), shorterWay(by.Y, b.size.Height)}
	}
	return by
}

// distance counts the steps between two cells, ignoring any obstacle between them.
func (b *board) distance(from, to Point) int {
	by := b.delta(from, to)
	return abs(by.X) + abs(by.Y)
}

// adjacent reports whether one cell is the other, or one of the 8 around it.
func (b *board) adjacent(from, to Point) bool {
	by := b.delta(from, to)
	return max(abs(by.X), abs(by.Y)) <= 1
}

// shorterWay returns an offset along a wrapping side, taken the other way round if that is shorter.
func shorterWay(by, side int) int {
	if 2*abs(by) > side {
		return by - sign(by)*side
	}
	return by
}

// modulo is the remainder that is never negative.
func modulo(n, by int) int { return (n%by + by) % by }

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return min(max(n, -1), 1) }
