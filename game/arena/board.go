package arena

import (
	"image"
	"math"
)

const (
	// cellsPerSnake is the board's area for each snake. The board is always sized for at least minBoardSnakes.
	cellsPerSnake  = 640
	minBoardSnakes = 6

	// The board is three units wide for each two units high, and grows and shrinks by whole units on each side.
	unitWidth, unitHeight = 3, 2

	// WarningMoves is how long a shrink is announced before it happens. One shrink removes at most maxShrinkUnits from each side.
	WarningMoves   = 6 * MovesPerSecond
	maxShrinkUnits = 4
	// The board shrinks when the crowd needs less than this share of it, in percent.
	shrinkBelow = 75

	// There is one food for every cellsPerFood cells. To replace eaten food, each move tries one random cell per cellsPerFoodTry cells.
	cellsPerFood, cellsPerFoodTry = 95, 1000

	// Remains, the food that a dead snake leaves, age by one every rotMoves, and are gone at maxRemainsAge.
	rotMoves, maxRemainsAge = 4 * MovesPerSecond, 5

	// returnMoves is how long a person who has died still counts as one of the crowd, since most come back at once.
	returnMoves = 10 * MovesPerSecond
)

// boardFor returns the board for a number of snakes.
func boardFor(snakes int) image.Rectangle {
	cells := max(snakes, minBoardSnakes) * cellsPerSnake
	// A board of n units is 2n×unitWidth by 2n×unitHeight cells, so this solves its area for n.
	return boardOf(int(math.Ceil(math.Sqrt(float64(cells) / (4 * unitWidth * unitHeight)))))
}

// boardOf returns the board that extends the given number of units from the centre to each side.
func boardOf(units int) image.Rectangle {
	return image.Rect(-units*unitWidth, -units*unitHeight, units*unitWidth, units*unitHeight)
}

func unitsOf(board image.Rectangle) int { return board.Max.X / unitWidth }

// activePeople counts the people who are alive, or have only just died.
func (w *World) activePeople() (count int) {
	people := w.people()
	for i := range people {
		s := &people[i]
		diedRecently := s.Cause != NoCause && w.moves-s.endedAt < returnMoves
		if s.Alive() || diedRecently {
			count++
		}
	}
	return count
}

// growTo makes the board at least as large as wanted. It cancels an announced shrink that would make the board smaller than that.
func (w *World) growTo(wanted image.Rectangle) {
	if wanted.In(w.safe) {
		return
	}
	w.bounds = w.bounds.Union(wanted)
	w.safe = w.bounds
	if !w.bounds.In(w.grid.rect) {
		old := w.grid
		w.grid = newGrid(w.bounds)
		for p := range Points(old.rect) {
			*w.grid.cell(p) = *old.cell(p)
		}
	}
}

// resizeBoard announces a shrink when the board is too large for the crowd, and carries it out when it is due.
// Growing is left to Start, so that a move never allocates.
func (w *World) resizeBoard(snakes int) {
	wanted := boardFor(snakes)
	switch announced := w.safe != w.bounds; {
	case !announced && area(wanted)*100 < area(w.bounds)*shrinkBelow:
		w.safe = boardOf(max(unitsOf(wanted), unitsOf(w.bounds)-maxShrinkUnits))
		w.closesAt = w.moves + WarningMoves
	case announced && w.moves >= w.closesAt && !w.protectedOutside(w.safe):
		w.shrink()
	}
}

// protectedOutside reports whether any part of a protected snake is outside r. A shrink waits for such a snake.
func (w *World) protectedOutside(r image.Rectangle) (found bool) {
	w.forEachProtected(func(s *snake) {
		for _, p := range s.trail {
			found = found || !p.In(r)
		}
	})
	return found
}

// shrink moves the border in. It kills the snakes whose heads it covers. A body that it covers stays in the grid, and drains out behind its head.
func (w *World) shrink() {
	old := w.bounds
	w.bounds = w.safe
	for i := range w.snakes {
		if s := &w.snakes[i]; s.Alive() && !s.Head.In(w.bounds) {
			w.endLife(s, HitBorder)
		}
	}
	for p := range Points(old) {
		if cell := w.grid.cell(p); cell.Kind.Edible() && !p.In(w.bounds) {
			w.removeFood(cell)
		}
	}
}

func (w *World) removeFood(cell *Cell) {
	if cell.Kind == Food {
		w.food--
	}
	cell.Kind, cell.links = Empty, 0
}

// layFood puts food on random empty cells until there is enough, or it has tried the given number of cells.
func (w *World) layFood(tries int) {
	for wanted := area(w.bounds) / cellsPerFood; w.food < wanted && tries > 0; tries-- {
		if cell := w.grid.cell(w.randomCell(w.safe)); cell.Kind == Empty {
			cell.Kind = Food
			w.food++
		}
	}
}

func (w *World) randomCell(r image.Rectangle) image.Point {
	return r.Min.Add(image.Pt(w.rng.IntN(r.Dx()), w.rng.IntN(r.Dy())))
}

// rotRemains ages the remains in the next slice of the grid, so that it covers the whole grid in about rotMoves.
// If remains never rotted, the snakes would grow without end by eating each other.
func (w *World) rotRemains() {
	end := min(len(w.grid.cells), w.rotting+len(w.grid.cells)/rotMoves+1)
	slice := w.grid.cells[w.rotting:end]
	for i := range slice {
		if cell := &slice[i]; cell.Kind == Remains {
			cell.links++ // For Remains, links holds the age.
			if cell.links == maxRemainsAge {
				*cell = Cell{}
			}
		}
	}
	w.rotting = end % len(w.grid.cells)
}
