package game

// Cell is what a cell of the board holds.
type Cell uint8

// The contents of a cell.
const (
	Floor Cell = iota
	Wall
	Body
	Food
	Bonus
	Occupied     // An item lies here. See [Game.ItemAt].
	WarpEntrance // A head passes through here to another place. See [Game.WarpAt].
)

// grade ranks a cell as a place for food. A worse grade is used only when no
// cell of a better one is free.
type grade uint8

const (
	preferred  grade = iota
	besideWall       // This grade is used only where food comes in pairs.
	deadEnd
	warpExit    // A snake may lie here, but nothing is laid, and a full board does not need it.
	unreachable // Walls, warps and sealed rooms get no food. This is also the number of grades that have a list.
)

// board is an occupancy grid, and an indexed list of the free cells of each
// grade. Looking up, taking, freeing and drawing a cell are all O(1).
type board struct {
	size      Size
	edges     Edges
	cells     []Cell
	grades    []grade
	free      [unreachable][]int32
	slots     []int32 // slots holds the index of each free cell in its list.
	reachable int
	search    search
	warps     []*Warp // warps holds the warp of each cell, or is nil for a level without any.

	// Only a game with twists has these.
	items     []ItemKind
	itemCount int
	overlaps  []int32 // overlaps counts the segments on each cell beyond the first.
}

// newBoard lays out a level. It is O(cells).
func newBoard(level Level, edges Edges, keepOffWalls bool) *board {
	count := level.Size.Width * level.Size.Height
	b := &board{
		size:   level.Size,
		edges:  edges,
		cells:  make([]Cell, count),
		grades: make([]grade, count),
		slots:  make([]int32, count),
		search: newSearch(count),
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

func (b *board) index(p Point) int32 { return int32(p.Y*b.size.Width + p.X) }

func (b *board) point(i int32) Point { return Point{int(i) % b.size.Width, int(i) / b.size.Width} }

// at treats everything off the board as wall.
func (b *board) at(p Point) Cell {
	if !b.size.Contains(p) {
		return Wall
	}
	return b.cells[b.index(p)]
}

// next returns the neighbour of p, which lies off the board beyond a solid edge.
func (b *board) next(p Point, d Direction) Point {
	p = p.moved(d)
	if b.edges == Wrap && !b.size.Contains(p) {
		return Point{(p.X + b.size.Width) % b.size.Width, (p.Y + b.size.Height) % b.size.Height}
	}
	return p
}

// put fills a reachable cell.
func (b *board) put(p Point, cell Cell) {
	i := b.index(p)
	if b.cells[i] == Floor {
		list := &b.free[b.grades[i]]
		last := len(*list) - 1
		moved := (*list)[last]
		(*list)[b.slots[i]], b.slots[moved] = moved, b.slots[i]
		*list = (*list)[:last]
	}
	b.cells[i] = cell
}

// clear frees a cell that put has filled.
func (b *board) clear(p Point) { b.release(b.index(p)) }

// slide moves a body cell onto a free one. It leaves the lists exactly as clear
// and then put would, in half the time.
func (b *board) slide(from, to Point) {
	left, entered := b.index(from), b.index(to)
	if b.grades[left] != b.grades[entered] {
		b.clear(from)
		b.put(to, Body)
		return
	}
	slot := b.slots[entered]
	b.free[b.grades[left]][slot], b.slots[left] = left, slot
	b.cells[left], b.cells[entered] = Floor, Body
}

func (b *board) release(i int32) {
	list := &b.free[b.grades[i]]
	b.cells[i], b.slots[i] = Floor, int32(len(*list))
	*list = append(*list, i)
}

func (b *board) freeCount() int {
	return len(b.free[preferred]) + len(b.free[besideWall]) + len(b.free[deadEnd])
}

// randomFree returns a free cell of the best grade that has one, each as likely
// as the next. A cell must be free.
func (b *board) randomFree(r *rng) Point {
	best := preferred
	for len(b.free[best]) == 0 {
		best++
	}
	return b.point(b.free[best][r.below(len(b.free[best]))])
}

// placeRandom puts cell where randomFree says.
func (b *board) placeRandom(cell Cell, r *rng) Point {
	p := b.randomFree(r)
	b.put(p, cell)
	return p
}
