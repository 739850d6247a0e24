package arena

import "image"

// TopTen is how many snakes a Snapshot lists by length.
const TopTen = 10

// Snapshot is the arena after one move. Any number of goroutines can read it at once.
type Snapshot struct {
	Move int // Move counts the moves so far.
	// Bounds is the board. Safe is smaller while a shrink is announced, which is due in ShrinksIn moves.
	Bounds, Safe image.Rectangle
	ShrinksIn    int

	Alive   int   // Alive counts the snakes on the board.
	Leaders []ID  // Leaders lists the TopTen longest, or all if there are fewer.
	News    Catch // News is a recent catch.

	grid   grid
	snakes []Snake
}

// CopyTo overwrites a snapshot with the current state of the world. It allocates only if the arena has outgrown that snapshot.
func (w *World) CopyTo(s *Snapshot) {
	s.Move, s.Bounds, s.Safe, s.News = w.moves, w.bounds, w.safe, w.news
	s.ShrinksIn = max(0, w.closesAt-w.moves)
	s.grid.rect, s.grid.stripSize = w.grid.rect, w.grid.stripSize
	s.grid.cells = append(s.grid.cells[:0], w.grid.cells...)

	s.snakes, s.Alive = s.snakes[:0], 0
	for i := range w.snakes {
		snake := &w.snakes[i]
		s.snakes = append(s.snakes, snake.Snake)
		if snake.Alive() {
			s.Alive++
		}
		if snake.State == Protected {
			s.addProtected(snake)
		}
	}
	s.Leaders = s.Leaders[:0]
	for _, id := range w.ranking[:min(TopTen, len(w.ranking))] {
		if w.snakes[id].Alive() {
			s.Leaders = append(s.Leaders, id)
		}
	}
}

// addProtected puts a protected snake into the snapshot's grid. It never covers a solid snake, or another protected head.
func (s *Snapshot) addProtected(snake *snake) {
	for i, p := range snake.trail {
		if cell := s.grid.cell(p); cell.Kind < ProtectedHead {
			*cell = snake.trailSegment(i, ProtectedHead, ProtectedBody)
		}
	}
}

// At returns the cell at p. Any point outside the board is Border.
func (s *Snapshot) At(p image.Point) Cell {
	if !p.In(s.Bounds) {
		return Cell{Kind: Border}
	}
	return *s.grid.cell(p)
}

// Snake returns a snake, which the caller must not change. For an ID that has joined since, it returns an Absent one.
func (s *Snapshot) Snake(id ID) *Snake {
	if int(id) >= len(s.snakes) {
		id = 0
	}
	return &s.snakes[id]
}
