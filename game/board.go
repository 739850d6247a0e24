package game

import "slices"

// Cell is what a cell of the board holds.
type Cell uint8

// The contents of a cell. The classic game has the first four.
const (
	Floor Cell = iota
	Wall
	Body
	Food
	Bonus        // Bonus is the extra food of the arcade mode. See [Game.Bonus].
	Occupied     // Occupied holds an item of a twist. See [Game.ItemAt].
	WarpEntrance // WarpEntrance is a part of a level that leads to another place. See [Game.WarpAt].
)

// board is a grid of cells, and a list of those that are free. Looking up, filling
// and freeing a cell, and drawing a random free one, are all O(1).
//
// Cells are numbered row by row. Each has a grade, which says how good a place for food
// it is, and each grade has its own list. On an open board, every cell is preferred.
type board struct {
	size      Size
	edges     Edges
	cells     []Cell
	grades    []grade
	free      [gradesWithLists][]int32 // free lists the numbers of the free cells of each grade, in no order.
	slots     []int32                  // slots holds the index of each free cell in its list.
	reachable int                      // reachable counts the cells that a snake must cover to win.

	scratch     floodScratch // scratch is memory for searches, which only levels and twists need.
	boardLayers              // The classic game uses none of these.
}

// newBoard lays out a level, and is O(cells). With keepOffWalls, food avoids the cells beside a wall.
func newBoard(level Level, edges Edges, keepOffWalls bool) *board {
	count := level.Size.Width * level.Size.Height
	b := &board{
		size:    level.Size,
		edges:   edges,
		cells:   make([]Cell, count),
		grades:  make([]grade, count),
		slots:   make([]int32, count),
		scratch: newFloodScratch(count),
	}
	for _, wall := range level.Walls {
		b.cells[b.index(wall)] = Wall
	}
	b.addWarps(level.Warps)
	b.gradeCells(level, keepOffWalls)
	for i, grade := range b.grades {
		if grade != unreachable {
			b.release(int32(i))
		}
	}
	b.reachable = b.freeCount()
	return b
}

// index returns the number of the cell at p.
func (b *board) index(p Point) int32 { return int32(p.Y*b.size.Width + p.X) }

// point returns the coordinates of cell number i.
func (b *board) point(i int32) Point { return Point{int(i) % b.size.Width, int(i) / b.size.Width} }

// at returns what the cell at p holds. Everything off the board is wall.
func (b *board) at(p Point) Cell {
	if !b.size.Contains(p) {
		return Wall
	}
	return b.cells[b.index(p)]
}

// next returns the neighbour of p in direction d. Beyond a solid edge, the result is off the board.
func (b *board) next(p Point, d Direction) Point {
	p = p.moved(d)
	if b.edges == Wrap && !b.size.Contains(p) {
		return Point{(p.X + b.size.Width) % b.size.Width, (p.Y + b.size.Height) % b.size.Height}
	}
	return p
}

// put fills a reachable cell, and takes it off its free list if it was free.
func (b *board) put(p Point, cell Cell) {
	i := b.index(p)
	if b.cells[i] == Floor {
		// The last cell of the list takes this one's slot.
		list, slot := &b.free[b.grades[i]], b.slots[i]
		last := len(*list) - 1
		moved := (*list)[last]
		(*list)[slot] = moved
		b.slots[moved] = slot
		*list = (*list)[:last]
	}
	b.cells[i] = cell
}

// clear frees a cell that put has filled.
func (b *board) clear(p Point) { b.release(b.index(p)) }

// slide frees the cell that a tail leaves, and fills the free cell that a head enters. It leaves the
// lists exactly as clear and then put would, in half the time.
func (b *board) slide(from, to Point) {
	left, entered := b.index(from), b.index(to)
	if b.grades[left] != b.grades[entered] {
		b.clear(from)
		b.put(to, Body)
		return
	}
	slot := b.slots[entered]
	b.free[b.grades[left]][slot] = left
	b.slots[left] = slot
	b.cells[left], b.cells[entered] = Floor, Body
}

// release turns cell number i into floor, and adds it to its free list.
func (b *board) release(i int32) {
	list := &b.free[b.grades[i]]
	b.cells[i] = Floor
	b.slots[i] = int32(len(*list))
	*list = append(*list, i)
}

// freeCount counts the free cells on which food may be laid.
func (b *board) freeCount() int {
	return len(b.free[preferred]) + len(b.free[besideWall]) + len(b.free[deadEnd])
}

// randomFree returns a uniformly random free cell of the best grade that has one. The caller must make sure
// that freeCount is above 0.
func (b *board) randomFree(r *rng) Point {
	best := preferred
	for len(b.free[best]) == 0 {
		best++
	}
	return b.point(b.free[best][r.below(len(b.free[best]))])
}

// clone returns a deep copy.
func (b *board) clone() *board {
	c := *b
	c.cells = slices.Clone(b.cells)
	c.grades = slices.Clone(b.grades)
	c.slots = slices.Clone(b.slots)
	for grade, list := range b.free {
		c.free[grade] = cloneWithCapacity(list)
	}
	c.boardLayers = b.boardLayers.clone()
	c.scratch = newFloodScratch(len(b.cells))
	return &c
}
