package autopilot

import (
	"slices"

	"snake/game"
)

const (
	// nearCells is how many cells a search for space reaches at most. It covers the default board.
	nearCells = 540
	// nearRange is the distance beyond which another snake takes no space away.
	nearRange = 24
	// routeCells is how many cells a search for food reaches at most. It covers a level of 92x66.
	routeCells = 6100
	// nobody owns a cell that two snakes reach in the same move.
	nobody = game.MaxSnakes
)

// beginSearch forgets the last search, in O(1).
func (m *rivalMap) beginSearch() {
	m.visit++
	m.queue = m.queue[:0]
}

// reach marks a cell as reached by the present search, and queues it.
func (m *rivalMap) reach(c cell, moves int32, owner int8) {
	at := &m.cells[c]
	at.visit, at.moves, at.owner = m.visit, moves, owner
	m.queue = append(m.queue, c)
}

// roomNeeded returns the number of cells in which a snake can go on.
func (m *rivalMap) roomNeeded(s *game.Snake) int32 {
	if m.tailsStay {
		return nearCells
	}
	return min(int32(s.Len()+spareRoom), nearCells)
}

// room counts, up to a limit, the cells that a head can get to after it has moved to start.
func (m *rivalMap) room(start cell, limit int32) int32 {
	m.beginSearch()
	m.reach(start, 1, nobody)
	for done := 0; done < len(m.queue) && len(m.queue) < int(limit); done++ {
		move := m.cells[m.queue[done]].moves + 1
		for _, e := range m.exitsOf(m.queue[done]) {
			if e.opensAt <= move && m.cells[e.to].visit != m.visit {
				m.reach(e.to, move, nobody)
			}
		}
	}
	return min(int32(len(m.queue)), limit)
}

// entrant is a snake whose next cell is taken as given.
type entrant struct {
	snake *game.Snake
	to    cell
}

// share is the space that one snake reaches before all others.
type share struct {
	cells   int32
	counted bool // counted means that the snake is on the board, and near.
	open    bool // open means that the search ended before the space did.
}

// upTo returns the size of the share, up to a limit. An open share counts as large enough.
func (s share) upTo(limit int32) int32 {
	if s.open {
		return limit
	}
	return min(s.cells, limit)
}

// divide gives each cell near the snake to the head that can get there first.
func (m *rivalMap) divide(moved ...entrant) (shares [nobody + 1]share) {
	m.beginSearch()
	snakes := m.view.Snakes()
	for i, s := range snakes {
		shares[i].counted = s.Alive() && m.distance(s.Head(), m.me.Head()) <= nearRange
		if shares[i].counted && !slices.ContainsFunc(moved, func(e entrant) bool { return e.snake == s }) {
			m.reach(m.headOf(s), 0, int8(i))
		}
	}
	for _, e := range moved {
		m.reach(e.to, 1, int8(slices.Index(snakes, e.snake)))
	}
	done := 0
	for ; done < len(m.queue) && done < nearCells; done++ {
		move, owner := m.cells[m.queue[done]].moves+1, m.cells[m.queue[done]].owner
		shares[owner].cells++
		for _, e := range m.exitsOf(m.queue[done]) {
			if e.opensAt > move {
				continue
			}
			if c := &m.cells[e.to]; c.visit != m.visit {
				m.reach(e.to, move, owner)
			} else if c.moves == move && c.owner != owner && move > 1 {
				c.owner = nobody
			}
		}
	}
	for _, c := range m.queue[done:] {
		shares[m.cells[c].owner].open = true
	}
	return shares
}

// othersGetFirst reports whether the last search, which was divide, gave a cell to another snake.
func (m *rivalMap) othersGetFirst(p game.Point) bool {
	c := &m.cells[m.cellOf(p)]
	return c.visit == m.visit && c.owner != nobody && int(c.owner) != m.snake
}

// way is a cell that a route has come to.
type way struct {
	at    cell
	moves int32
	first game.Direction
}

// route returns the first move of a shortest way to one of the prizes, or Straight.
// It is A*: the ways that come nearer with each move are followed first, then those with
// one detour, and so on. So on open floor it visits only the cells of the way.
func (m *rivalMap) route(prizes []game.Point) game.Direction {
	if len(prizes) == 0 {
		return game.Straight
	}
	m.beginSearch()
	direct, detours := m.ways[0][:0], m.ways[1][:0]
	direct = append(direct, way{at: m.headOf(m.me)})
	defer func() { m.ways = [2][]way{direct, detours} }()
	for len(direct)+len(detours) > 0 && len(m.queue) < routeCells {
		if len(direct) == 0 {
			direct, detours = detours, direct
		}
		w := direct[len(direct)-1]
		direct = direct[:len(direct)-1]
		if m.cells[w.at].visit == m.visit {
			continue
		}
		m.reach(w.at, w.moves, nobody)
		from := m.pointOf(w.at)
		distance := m.distanceToNearest(from, prizes)
		for i, e := range m.exitsOf(w.at) {
			next := way{e.to, w.moves + 1, w.first}
			if w.moves == 0 {
				next.first = directions[i]
			}
			switch {
			case e.opensAt > next.moves || next.first == m.me.Heading().Opposite(): // This move cannot be made.
			case e.prize && (distance == 1 || slices.Contains(prizes, m.pointOf(e.to))):
				return next.first
			case m.distanceToNearest(m.pointOf(e.to), prizes) < distance:
				direct = append(direct, next)
			default:
				detours = append(detours, next)
			}
		}
	}
	return game.Straight
}
