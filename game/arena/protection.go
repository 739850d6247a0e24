package arena

import (
	"cmp"
	"image"
	"math"

	"snake/game"
)

const (
	// protectedSegments is how many cells a protected snake covers. So short a body cannot cross itself.
	protectedSegments = 4

	// A new snake starts at the best of up to startTries random cells: the one with the fewest segments within startRadius.
	startTries, startRadius = 16, 8

	// A snake turns solid only with no other head within clearRadius of its body, and clearAhead free cells before it.
	// So nobody, itself included, is surprised by it.
	clearRadius, clearAhead = 3, 4

	// contested is the Owner that mark gives to a cell that several protected snakes are on.
	contested ID = math.MaxUint16
)

// findOpenSpace returns a cell that is far from the border, and as far from other snakes as can be found.
func (w *World) findOpenSpace() (best image.Point) {
	inner, fewest := w.safe.Inset(startRadius), math.MaxInt
	for range startTries {
		p := w.randomCell(inner)
		taken := 0
		for near := range Points(Around(p, startRadius)) {
			if w.grid.cell(near).Kind.Deadly() {
				taken++
			}
		}
		if taken < fewest {
			best, fewest = p, taken
		}
		if taken == 0 {
			break
		}
	}
	return best
}

// startAt begins a protected life with the head at p.
func (w *World) startAt(s *snake, p image.Point) {
	s.Life = Life{Length: StartLength, BestLength: StartLength}
	s.State, s.Head, s.Heading = Protected, p, towardCentre(p)
	s.LastCatch, s.turns, s.growth = Catch{}, game.TurnQueue{}, StartLength-protectedSegments
	for i := range s.trail {
		s.trail[i] = p.Sub(Offset(s.Heading).Mul(i))
	}
}

// keepOffBorder returns the turn that a protected snake makes in place of one that would take it off the board.
func (w *World) keepOffBorder(s *snake, turn game.Direction) game.Direction {
	allowed := w.bounds
	if s.Head.In(w.safe) {
		allowed = w.safe
	}
	if s.Head.Add(Offset(cmp.Or(turn, s.Heading))).In(allowed) {
		return turn
	}
	s.turns = game.TurnQueue{} // The turns that wait were meant for another heading.
	// Choose the allowed direction that leads nearest to the centre.
	nearest := math.MaxInt
	for _, d := range directions {
		next := s.Head.Add(Offset(d))
		if away := distance(next, image.Point{}); d != s.Heading.Opposite() && next.In(allowed) && away < nearest {
			turn, nearest = d, away
		}
	}
	return turn
}

// advanceProtected moves the protected snakes. During their first moves they eat, but not a food that two of them reach at once.
func (w *World) advanceProtected() {
	moves := func(s *snake) bool { return s.State == Protected && s.step.moves }
	for i := range w.snakes {
		if s := &w.snakes[i]; moves(s) {
			copy(s.trail[1:], s.trail[:])
			s.trail[0], s.Head = s.step.target, s.step.target
			w.mark(s.Head, s.ID)
		}
	}
	for i := range w.snakes {
		if s := &w.snakes[i]; moves(s) {
			// A snake that kept close to others would stay protected, and must not grow by that.
			if cell := w.grid.cell(s.Head); cell.Owner == s.ID && s.Moves < ProtectedMoves {
				w.eat(s, cell)
			}
			w.unmark(s.Head)
		}
	}
}

// endProtection puts each protected snake whose time is up into the grid, if there is room around it.
func (w *World) endProtection() {
	w.forEachProtected(func(s *snake) {
		for _, p := range s.trail {
			w.mark(p, s.ID)
		}
	})
	w.forEachProtected(func(s *snake) { s.turnsSolid = s.Moves >= ProtectedMoves && w.hasRoom(s) })
	w.forEachProtected(func(s *snake) {
		for _, p := range s.trail {
			w.unmark(p)
		}
		if s.turnsSolid {
			w.solidify(s)
		}
	})
}

func (w *World) forEachProtected(do func(*snake)) {
	for i := range w.snakes {
		if s := &w.snakes[i]; s.State == Protected {
			do(s)
		}
	}
}

// mark temporarily sets a cell's Owner to a protected snake that is on it, or to contested if there are several. unmark undoes that.
func (w *World) mark(p image.Point, id ID) {
	switch cell := w.grid.cell(p); {
	case cell.Kind.Deadly(): // The Owner of a solid snake's segment must stay as it is.
	case cell.Owner == 0:
		cell.Owner = id
	default:
		cell.Owner = contested
	}
}

func (w *World) unmark(p image.Point) {
	if cell := w.grid.cell(p); !cell.Kind.Deadly() {
		cell.Owner = 0
	}
}

// hasRoom reports whether a protected snake can turn solid. All protected snakes must have marked their cells.
func (w *World) hasRoom(s *snake) bool {
	var near image.Rectangle
	for _, p := range s.trail {
		if w.at(p).Kind.Deadly() {
			return false
		}
		near = near.Union(Around(p, clearRadius))
	}
	heading := Offset(s.turns.Heading(s.Heading))
	for steps := 1; steps <= clearAhead; steps++ {
		if w.at(s.Head.Add(heading.Mul(steps))).Kind.Deadly() {
			return false
		}
	}
	for p := range Points(near) {
		// Apart from bodies, only heads and the marks of protected snakes have an Owner.
		if cell := w.at(p); cell.Kind != Body && cell.Owner != 0 && cell.Owner != s.ID {
			return false
		}
	}
	return true
}

// solidify puts a protected snake into the grid. It eats whatever food is under it.
func (w *World) solidify(s *snake) {
	for i, p := range s.trail {
		cell := w.grid.cell(p)
		w.eat(s, cell)
		*cell = s.trailSegment(i, Head, Body)
	}
	s.State, s.tail = Solid, s.trail[protectedSegments-1]
}

// trailSegment returns the cell for segment i of a protected snake. Its kind is head for segment 0, and body otherwise.
func (s *snake) trailSegment(i int, head, body Kind) Cell {
	kind, ahead, behind := head, s.Heading, game.Straight
	if i > 0 {
		kind, ahead = body, sideOf(s.trail[i], s.trail[i-1])
	}
	if i < protectedSegments-1 {
		behind = sideOf(s.trail[i], s.trail[i+1])
	}
	return segment(kind, s.ID, ahead, behind)
}

// sideOf returns the direction from p to an adjacent cell. It calls towardCentre as if that cell were the origin.
func sideOf(p, neighbour image.Point) game.Direction { return towardCentre(p.Sub(neighbour)) }
