package arena

import (
	"image"

	"snake/game"
)

// newsMoves is how long a catch (a kill) stays in the news before the catch of a shorter snake can replace it.
const newsMoves = 3 * MovesPerSecond

// Move moves every snake. It allocates nothing.
func (w *World) Move() {
	w.moves++
	w.step(true)  // The dashing snakes make their extra step.
	w.step(false) // All snakes make a step.
	w.countDown()
	w.endProtection()

	people := w.activePeople()
	w.resizeBoard(max(w.crowd, people))
	w.balanceComputers(max(0, w.crowd-people))
	w.startComputersDashes()
	w.rotRemains()
	w.layFood(area(w.bounds)/cellsPerFoodTry + 1)
	w.rank()
}

// step moves snakes by one cell. A move is a step of the dashing snakes, and then one of all snakes.
func (w *World) step(onlyDashing bool) {
	w.plan(onlyDashing)
	w.retractTails()
	w.judge()
	w.removeCrashed()
	w.advanceHeads()
	w.advanceProtected()
}

// plan takes each moving snake's next turn, and finds the cell that it is about to enter.
func (w *World) plan(onlyDashing bool) {
	for i := range w.snakes {
		s := &w.snakes[i]
		s.step = step{moves: s.Alive() && (s.Dashing() || !onlyDashing)}
		if !s.step.moves {
			continue
		}
		turn := s.turns.Pop()
		if s.Computer {
			turn = w.think(s)
		}
		if s.State == Protected {
			turn = w.keepOffBorder(s, turn)
		}
		if turn != game.Straight {
			s.Heading = turn
		}
		s.step.target = s.Head.Add(Offset(s.Heading))
	}
}

// collides reports whether the snake moves in this step, and can hit something.
func (s *snake) collides() bool { return s.step.moves && s.State == Solid }

// retractTails moves each tail up: not at all for a snake that grows, and by two cells for one
// that still has to shrink after a dash. It comes before judge, so that a head may follow a tail closely.
func (w *World) retractTails() {
	for i := range w.snakes {
		switch s := &w.snakes[i]; {
		case !s.collides(): // The snake is not in the grid, or does not move in this step.
		case s.growth > 0:
			s.growth--
		case s.growth < 0:
			s.growth++
			w.popTail(s)
			w.popTail(s)
		default:
			w.popTail(s)
		}
	}
}

// judge gives each snake that dies in this step its cause. It does not change the board.
func (w *World) judge() {
	for i := range w.snakes {
		s := &w.snakes[i]
		if !s.collides() {
			continue
		}
		switch cell := w.at(s.step.target); {
		case cell.Kind == Border:
			s.step.cause = HitBorder
		case !cell.Kind.Deadly():
			w.judgeRace(s)
		case cell.Owner == s.ID:
			s.step.cause = HitSelf
		case cell.Kind == Head && w.snakes[cell.Owner].Heading == s.Heading.Opposite():
			// The rival may be standing still in this step, so its side is judged here too.
			rival := &w.snakes[cell.Owner]
			s.meetHeadOn(rival)
			rival.meetHeadOn(s)
		default:
			s.step.cause, s.step.killer = HitRival, cell.Owner
		}
	}
}

// judgeRace handles a snake that enters a free cell. If others enter the same cell, it collides head-on with the longest of them.
func (w *World) judgeRace(s *snake) {
	var longest *snake
	for _, side := range directions {
		cell := w.at(s.step.target.Add(Offset(side)))
		if cell.Kind != Head || cell.Owner == s.ID {
			continue
		}
		rival := &w.snakes[cell.Owner]
		entersSameCell := rival.step.moves && rival.step.target == s.step.target
		if entersSameCell && (longest == nil || rival.Length > longest.Length) {
			longest = rival
		}
	}
	if longest != nil {
		s.meetHeadOn(longest)
	}
}

// meetHeadOn marks the snake to die in this step, unless it is longer than its rival.
func (s *snake) meetHeadOn(rival *snake) {
	if s.Length <= rival.Length {
		s.step.cause, s.step.killer = LostHeadOn, rival.ID
	}
}

// removeCrashed ends the lives of the snakes that judge has given a cause, and credits their killers.
func (w *World) removeCrashed() {
	for i := range w.snakes {
		s := &w.snakes[i]
		if s.step.cause == NoCause {
			continue
		}
		w.endLife(s, s.step.cause)
		if s.step.moves {
			s.Head = s.step.target
		}
		if s.step.killer != 0 {
			w.noteCatch(&w.snakes[s.step.killer], s)
		}
	}
}

// noteCatch records a kill on both snakes, and makes it the arena's news unless a bigger one is still recent.
func (w *World) noteCatch(killer, victim *snake) {
	catch := Catch{Killer: killer.Identity, Victim: victim.Identity, Length: victim.Length, Move: w.moves}
	victim.Killer = killer.Identity
	killer.Catches++
	if killer.LastCatch.Move < w.moves || catch.outranks(killer.LastCatch) {
		killer.LastCatch = catch
	}
	if w.moves-w.news.Move >= newsMoves || catch.outranks(w.news) {
		w.news = catch
	}
}

// outranks reports whether a catch is greater news than another. The names break a tie, so that the order of IDs does not.
func (c Catch) outranks(other Catch) bool {
	if c.Length != other.Length {
		return c.Length > other.Length
	}
	return c.Victim.Name < other.Victim.Name
}

func (w *World) advanceHeads() {
	for i := range w.snakes {
		if s := &w.snakes[i]; s.collides() {
			w.pushHead(s)
		}
	}
}

// countDown ages each life and each dash by a move.
func (w *World) countDown() {
	for i := range w.snakes {
		s := &w.snakes[i]
		if !s.Alive() {
			continue
		}
		s.Moves++
		s.dashTimer = max(0, s.dashTimer-1)
	}
}

// rank sorts the ranking and gives each living snake its place. Few snakes change places
// in a move, so an insertion sort takes about one pass. It also keeps equals in their order.
func (w *World) rank() {
	for i, id := range w.ranking {
		length := w.rankedLength(id)
		for ; i > 0 && w.rankedLength(w.ranking[i-1]) < length; i-- {
			w.ranking[i] = w.ranking[i-1]
		}
		w.ranking[i] = id
	}
	place, length := 0, 0
	w.ranked = 0
	for i, id := range w.ranking {
		s := &w.snakes[id]
		if !s.Alive() {
			break
		}
		if s.Length != length {
			place, length = i+1, s.Length
		}
		s.Place = place
		w.ranked++
		if s.BestPlace == 0 || place < s.BestPlace {
			s.BestPlace = place
		}
	}
}

// rankedLength returns the length that a snake is ranked by, which is 0 unless it is alive.
func (w *World) rankedLength(id ID) int {
	if s := &w.snakes[id]; s.Alive() {
		return s.Length
	}
	return 0
}

// towardCentre returns the direction that leads from p to the middle of the board most directly.
func towardCentre(p image.Point) game.Direction {
	horizontal := max(p.X, -p.X) >= max(p.Y, -p.Y)
	switch {
	case horizontal && p.X > 0:
		return game.Left
	case horizontal:
		return game.Right
	case p.Y > 0:
		return game.Up
	}
	return game.Down
}
