package arena

import (
	"image"

	"snake/game"
)

// ID identifies a person or a computer for as long as they are in the arena, through all their lives.
// It may be given to another after they have left. The zero ID is nobody.
type ID uint16

// Identity is how a snake is known to others.
type Identity struct {
	Name     string
	Computer bool
}

// State says whether a snake is on the board.
type State uint8

// The states.
const (
	Absent    State = iota // The snake has died, or has not started yet.
	Protected              // The snake is new, and can neither die nor kill.
	Solid                  // The snake is in the grid, and can die and kill.
)

// Cause says how a life has ended.
type Cause uint8

// The causes.
const (
	NoCause Cause = iota
	HitBorder
	HitSelf
	HitRival
	LostHeadOn
	Withdrawn // The snake was taken off the board.
)

// Life is the record of a snake's present life or, while it is Absent, of its last.
type Life struct {
	Length     int // Length includes the segments that the snake has still to grow.
	BestLength int
	Place      int // Place is 1 for the longest snake. Snakes of one length share a place.
	BestPlace  int
	Moves      int
	Catches    int // Catches counts the snakes that have died by running into this one.

	Cause  Cause
	Killer Identity // Killer is set for HitRival and LostHeadOn.
}

// Catch is a kill: the victim has died by running into the killer.
type Catch struct {
	Killer, Victim Identity
	Length         int // Length is the victim's.
	Move           int // Move is when it happened, or 0 in the zero Catch.
}

// Snake is what everybody can know about a snake.
type Snake struct {
	Identity
	Life
	ID      ID
	State   State
	Head    image.Point // For a snake that has died, Head is the cell that it ran into.
	Heading game.Direction
	// LastCatch is the newest of its Catches.
	LastCatch Catch

	// dashTimer counts down from the start of a dash, through its moves and the rest after them.
	dashTimer int
}

// Alive reports whether the snake is on the board.
func (s *Snake) Alive() bool { return s.State != Absent }

// Dashing reports whether the snake will go two cells in the next move.
func (s *Snake) Dashing() bool { return s.dashTimer > dashRest }

// CanDash reports whether a dash would start now.
func (s *Snake) CanDash() bool { return s.Alive() && s.dashTimer == 0 && s.Length >= MinDashLength }

// snake adds what only the rules need.
type snake struct {
	Snake
	turns game.TurnQueue
	brain brain // Only a computer uses its brain.

	tail   image.Point // tail is the last cell of a solid snake.
	growth int         // growth is the number of steps for which the tail stays put. After a dash it can be negative.
	// trail is the body of a protected snake, head first.
	trail      [protectedSegments]image.Point
	turnsSolid bool // turnsSolid is set while all protected snakes are judged, before any of them is changed.
	endedAt    int  // endedAt is the move in which the last life ended.

	step step
}

// step is a snake's part in the step that is being made.
type step struct {
	moves  bool        // moves is set if the snake moves in this step.
	target image.Point // target is the cell that its head is about to enter.
	cause  Cause       // cause is NoCause unless the snake dies in this step.
	killer ID          // killer is the snake that it dies on, or 0.
}

// eat makes the snake longer if a cell holds food, and empties that cell.
func (w *World) eat(s *snake, cell *Cell) {
	if !cell.Kind.Edible() {
		return
	}
	w.removeFood(cell)
	s.growth++
	s.Length++
	s.BestLength = max(s.BestLength, s.Length)
}

// pushHead moves the head of a solid snake on to its target.
func (w *World) pushHead(s *snake) {
	neck := w.grid.cell(s.Head)
	*neck = segment(Body, s.ID, s.Heading, neck.Behind())
	s.Head = s.step.target
	head := w.grid.cell(s.Head)
	w.eat(s, head)
	*head = segment(Head, s.ID, s.Heading, s.Heading.Opposite())
}

// popTail takes the last segment off a solid snake.
func (w *World) popTail(s *snake) {
	old := w.grid.cell(s.tail)
	s.tail = s.tail.Add(Offset(old.Ahead()))
	*old = Cell{}
	tail := w.grid.cell(s.tail)
	*tail = segment(tail.Kind, s.ID, tail.Ahead(), game.Straight)
}

// endLife takes a snake off the board. The body of a solid one turns into remains.
func (w *World) endLife(s *snake, cause Cause) {
	if s.State == Solid {
		w.turnIntoRemains(s)
	}
	s.State, s.Cause, s.endedAt, s.dashTimer = Absent, cause, w.moves, 0
}

// turnIntoRemains leaves food in every second cell of a body, except where the border has closed over it.
// With food in every cell, a single catch would decide the top ten.
func (w *World) turnIntoRemains(s *snake) {
	for p, done := s.tail, false; !done; {
		cell := w.grid.cell(p)
		next := p.Add(Offset(cell.Ahead()))
		done = cell.Kind == Head
		*cell = Cell{}
		if (p.X+p.Y)%2 == 0 && p.In(w.bounds) {
			cell.Kind = Remains
		}
		p = next
	}
}
