package game

import "slices"

// grade ranks a cell as a place for food. A worse grade is used only when no
// cell of a better one is free.
type grade uint8

const (
	preferred   grade = iota
	besideWall        // besideWall is given only where food comes in pairs, so that no portal leads into a wall.
	deadEnd           // deadEnd is a corridor with no way on and no room to turn.
	warpExit          // warpExit may hold a snake, but nothing is laid there, and a full board does not need it.
	unreachable       // unreachable is a wall, a warp or a sealed room, which never gets food.

	// gradesWithLists counts the grades whose free cells the board lists.
	gradesWithLists = int(unreachable)
)

// floodScratch is the memory of a breadth-first search, kept so that a move
// allocates nothing. A search must leave seen all false.
type floodScratch struct {
	queue []int32
	seen  []bool
}

func newFloodScratch(cells int) floodScratch {
	return floodScratch{queue: make([]int32, 0, cells), seen: make([]bool, cells)}
}

// flood calls visit for each cell that walls leave reachable from start, the
// nearest first, until visit returns false.
func (b *board) flood(start int32, visit func(int32) bool) {
	queue, seen := b.scratch.queue, b.scratch.seen
	queue = append(queue, start)
	seen[start] = true
	for done := 0; done < len(queue) && visit(queue[done]); done++ {
		var buf [len(directions)]int32
		for _, n := range b.neighbours(queue[done], &buf) {
			if !seen[n] {
				seen[n] = true
				queue = append(queue, n)
			}
		}
	}
	for _, i := range queue {
		seen[i] = false
	}
}

// neighbours lists in buf the other cells next to i that are not wall or warp, also
// through two-way warps. It lists each once: on a tiny wrapping board, two
// directions lead to the same cell.
func (b *board) neighbours(i int32, buf *[len(directions)]int32) []int32 {
	found, from := buf[:0], b.point(i)
	for _, d := range directions {
		p := b.linked(from, d)
		n, cell := b.index(p), b.at(p)
		open := cell != Wall && cell != WarpEntrance
		if open && n != i && !slices.Contains(found, n) {
			found = append(found, n)
		}
	}
	return found
}

// exits counts the ways out of cell i: the neighbours that are not dead ends, plus any one-way or random
// warp that connects to it.
func (b *board) exits(i int32) int {
	var buf [len(directions)]int32
	count := b.oneWayLinks(i)
	for _, n := range b.neighbours(i, &buf) {
		if b.grades[n] < deadEnd || b.grades[n] == warpExit {
			count++
		}
	}
	return count
}

// gradeCells grades every cell by the walls, warps and edges alone.
func (b *board) gradeCells(level Level, keepOffWalls bool) {
	for i := range b.grades {
		b.grades[i] = unreachable
	}
	visit := func(i int32) bool {
		b.grades[i] = preferred
		if keepOffWalls && b.touchesWall(b.point(i)) {
			b.grades[i] = besideWall
		}
		return true
	}
	b.flood(b.index(level.Head), visit)
	for _, start := range level.Starts {
		if i := b.index(start.At); b.grades[i] == unreachable {
			b.flood(i, visit)
		}
	}
	b.floodBeyondWarps(visit)
	for i := range b.grades {
		b.markDeadEnd(int32(i))
	}
	b.reserveWarpExits()
}

// touchesWall reports whether p shares a side with a wall or a solid edge.
func (b *board) touchesWall(p Point) bool {
	return slices.ContainsFunc(directions[:], func(d Direction) bool { return b.at(b.next(p, d)) == Wall })
}

// markDeadEnd marks a cell with one way out, and follows its corridor back.
func (b *board) markDeadEnd(i int32) {
	if b.grades[i] >= deadEnd || b.exits(i) > 1 {
		return
	}
	b.grades[i] = deadEnd
	var buf [len(directions)]int32
	for _, n := range b.neighbours(i, &buf) {
		b.markDeadEnd(n)
	}
}

// canBuild reports whether a wall on the free cell i would neither make a dead end, nor seal a cell off,
// nor stand in the way of a warp. To find out, it puts a wall there, and removes it before it returns.
func (b *board) canBuild(i int32) bool {
	if b.nearWarp(b.point(i)) {
		return false
	}
	var buf [len(directions)]int32
	around := b.neighbours(i, &buf)
	b.cells[i] = Wall
	defer func() { b.cells[i] = Floor }()

	for _, n := range around {
		if b.exits(n) < 2 {
			return false
		}
	}
	// The way round one cell is usually short, so this flood ends early.
	missing := len(around)
	b.flood(around[0], func(n int32) bool {
		if slices.Contains(around, n) {
			missing--
		}
		return missing > 0
	})
	return missing == 0
}

// build turns a free cell into a wall permanently. With keepOffWalls, it also lowers the neighbours' grade
// to besideWall.
func (b *board) build(p Point, keepOffWalls bool) {
	b.put(p, Wall)
	b.grades[b.index(p)] = unreachable
	b.reachable--
	if !keepOffWalls {
		return
	}
	var buf [len(directions)]int32
	for _, n := range b.neighbours(b.index(p), &buf) {
		b.regrade(n, max(b.grades[n], besideWall))
	}
}

// regrade changes the grade of a reachable cell, and moves a free one to its new list.
func (b *board) regrade(i int32, to grade) {
	if b.cells[i] != Floor {
		b.grades[i] = to
		return
	}
	b.put(b.point(i), Wall) // This takes the cell off its old list.
	b.grades[i] = to
	b.release(i)
}
