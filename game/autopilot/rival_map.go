package autopilot

import (
	"slices"

	"snake/game"
)

// passMargin is how many moves of the power to pass must be left for a way to lead through a body.
const passMargin = 8

// rivalMap is what a rival knows of the board. It asks about a cell only when a
// search gets there, so a move costs little more on a large board than on a small one.
type rivalMap struct {
	size       game.Size
	wraps      bool
	snake      int // snake is the rival's seat, which is its index in View.Snakes.
	cells      []mapCell
	looks      int32 // looks counts the calls of look. A cell's facts are stamped with it, and are stale once it moves on.
	roundStart int32 // roundStart is the first look of the round.

	view          View
	me            *game.Snake
	others        []*game.Snake // others lists the other snakes that live.
	prizes, marks []game.Point  // prizes are the things worth going for, and marks where crates belong.
	tailsStay     bool          // tailsStay means that every move lengthens a snake.

	visit int32 // visit counts the searches, and marks the cells that the present one has reached.
	queue []cell
	ways  [2][]way // ways is scratch space of route.
}

// mapCell is what a rival knows of one cell.
type mapCell struct {
	exits           [len(directions)]exit // exits holds the four moves from here, as of the look readIn.
	readIn          int32
	opensAt, bodyIn int32 // A body that was seen here in the look bodyIn lets a head in from the move opensAt.
	wallIn          int32 // wallIn is the last look in which a wall was seen here.
	floorIn         int32 // floorIn is the look in which floor was read.
	floor           bool  // floor means that the cell is in sight and bare.

	visit, moves int32 // The search numbered visit has reached this cell in so many moves.
	owner        int8  // owner is the seat that gets here first, or nobody.
}

// exit is a move from a cell.
type exit struct {
	to         cell  // to is where the head ends up, or noCell where a wall is in the way.
	opensAt    int32 // opensAt is the first move from now that should take it.
	survivable bool  // survivable means that the move is no crash now, even if it should not be taken.
	prize      bool  // prize means that the move eats, takes a key or a power, or pushes a crate toward a mark.
}

// closed is the exit into a wall or off the board.
var closed = exit{to: noCell, opensAt: never}

func newRivalMap(v View, snake int) *rivalMap {
	size := v.Size()
	return &rivalMap{size: size, wraps: v.Edges() == game.Wrap, snake: snake, cells: make([]mapCell, size.Width*size.Height)}
}

func (m *rivalMap) cellOf(p game.Point) cell { return cell(p.Y*m.size.Width + p.X) }

func (m *rivalMap) pointOf(c cell) game.Point {
	return game.Point{X: int(c) % m.size.Width, Y: int(c) / m.size.Width}
}

func (m *rivalMap) headOf(s *game.Snake) cell { return m.cellOf(s.Head()) }

// distance counts the moves between two cells of an empty board.
func (m *rivalMap) distance(p, q game.Point) int32 {
	x, y := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	if m.wraps {
		x, y = min(x, m.size.Width-x), min(y, m.size.Height-y)
	}
	return int32(x + y)
}

func (m *rivalMap) distanceToNearest(from game.Point, points []game.Point) int32 {
	nearest := never
	for _, p := range points {
		nearest = min(nearest, m.distance(from, p))
	}
	return nearest
}

// prizeDistance counts the moves to the nearest prize on an empty board.
func (m *rivalMap) prizeDistance(from cell) int32 {
	return m.distanceToNearest(m.pointOf(from), m.prizes)
}

func (m *rivalMap) nearestOther() (nearest *game.Snake, distance int32) {
	distance = never
	for _, s := range m.others {
		if d := m.distance(s.Head(), m.me.Head()); d < distance {
			nearest, distance = s, d
		}
	}
	return nearest, distance
}

// look forgets the last position, and reads the snakes and the prizes.
func (m *rivalMap) look(v View) {
	m.looks++
	if me := v.Snakes()[m.snake]; me != m.me { // Each round has new snakes.
		m.me, m.roundStart = me, m.looks
	}
	m.view, m.others = v, m.others[:0]
	if o := v.Probe(m.snake, m.me.Head(), m.me.Heading()); o.Onto != game.Food && m.me.Growth() == 0 {
		m.tailsStay = o.Grows
	}
	m.tailsStay = m.tailsStay || v.Rules() == game.ConstrictorRules
	m.readPrizes()
	snakes := v.Snakes()
	for n := range snakes {
		i := (m.snake + n) % len(snakes) // Counting from its own seat, no seat comes first for all rivals.
		s := snakes[i]
		if !s.Alive() {
			continue
		}
		m.readBody(i, s)
		if s != m.me {
			m.others = append(m.others, s)
		}
	}
}

// readPrizes lists the food, keys, crates and marks in sight, and the power to pass.
func (m *rivalMap) readPrizes() {
	m.prizes, m.marks = append(m.prizes[:0], m.view.Food()...), m.marks[:0]
	m.prizes = append(m.prizes, m.view.Remains()...)
	for _, item := range m.view.Items() {
		switch {
		case !m.view.Visible(item.At): // Fog hides this item.
		case item.Kind == game.ItemMark:
			m.marks = append(m.marks, item.At)
		case item.Kind == game.ItemKey, item.Kind == game.ItemCrate, item.Effect == game.EffectPass:
			m.prizes = append(m.prizes, item.At)
		}
	}
}

// readBody closes each cell of a body that is in sight until its tail has left it.
func (m *rivalMap) readBody(index int, s *game.Snake) {
	wait := int32(s.Growth())
	if s != m.me {
		wait++ // Its tail stays if it eats or crashes.
	}
	left, stones := int32(s.Len()), int32(m.view.TurningToStone(index))
	for segment := range s.Segments() {
		opensAt := wait + left
		if m.tailsStay || left <= stones {
			opensAt = never
		}
		if c := &m.cells[m.cellOf(segment.Point)]; m.view.Visible(segment.Point) && (c.bodyIn != m.looks || opensAt > c.opensAt) {
			c.opensAt, c.bodyIn = opensAt, m.looks
		}
		left--
	}
}

// exitsOf returns the four moves from a cell.
func (m *rivalMap) exitsOf(from cell) *[len(directions)]exit {
	if m.cells[from].readIn != m.looks {
		m.readExits(from)
	}
	return &m.cells[from].exits
}

// readExits fills in the exits of a cell for the present look.
func (m *rivalMap) readExits(from cell) {
	c, at := &m.cells[from], m.pointOf(from)
	c.readIn = m.looks
	for i, d := range directions {
		switch next := m.view.Next(at, d); {
		case !m.size.Contains(next):
			c.exits[i] = closed
		case m.isFloor(next):
			c.exits[i] = exit{to: m.cellOf(next), survivable: true}
		default:
			c.exits[i] = m.readExit(at, d, next)
		}
	}
}

// isFloor reports whether a cell is seen to be bare. Most are, and a move onto one needs no probe.
func (m *rivalMap) isFloor(p game.Point) bool {
	c := &m.cells[m.cellOf(p)]
	if c.floorIn != m.looks {
		c.floorIn, c.floor = m.looks, m.view.Visible(p) && m.view.At(p) == game.Floor
	}
	return c.floor
}

// readExit describes a move from a cell onto its neighbour next, which is not bare floor.
func (m *rivalMap) readExit(from game.Point, d game.Direction, next game.Point) exit {
	if !m.view.Visible(next) { // A hidden cell is floor, unless a wall has been seen there.
		if m.cells[m.cellOf(next)].wallIn >= m.roundStart {
			return closed
		}
		return exit{to: m.cellOf(next)}
	}
	if m.isRandomWarp(next) { // A player cannot know where it leads, so it is only a last way out.
		return exit{to: m.cellOf(next), opensAt: never, survivable: true}
	}
	o := m.view.Probe(m.snake, from, d)
	switch {
	case o.Lands != next && m.size.Contains(o.Lands) && !m.view.Visible(o.Lands):
		return exit{to: m.cellOf(o.Lands)} // What is beyond this warp is hidden.
	case o.Onto == game.Wall:
		if m.size.Contains(o.Lands) {
			m.cells[m.cellOf(o.Lands)].wallIn = m.looks
		}
		return closed
	}
	e := exit{to: m.cellOf(o.Lands), survivable: !o.Fatal}
	switch {
	case o.Onto == game.Body:
		if c := &m.cells[e.to]; c.bodyIn == m.looks && !m.crosses(from, o) {
			e.opensAt = c.opensAt
		}
	case o.Fatal || o.Item == game.ItemPoison:
		e.opensAt = never
	case o.Item == game.ItemCrate:
		e.prize = m.distanceToNearest(m.view.Next(o.Lands, d), m.marks) < m.distanceToNearest(o.Lands, m.marks)
		if !e.prize {
			e.opensAt = never
		}
	default:
		e.prize = o.Onto == game.Food || o.Item != game.NoItem && slices.Contains(m.prizes, o.Lands)
	}
	return e
}

func (m *rivalMap) isRandomWarp(p game.Point) bool {
	warp, _ := m.view.WarpAt(p)
	return warp.Kind == game.RandomWarp
}

// crosses reports whether a move can go through the body that it enters. A head is never crossed, as it may come this way.
func (m *rivalMap) crosses(from game.Point, o game.Outcome) bool {
	if o.Fatal || from == m.me.Head() && slices.ContainsFunc(m.others, func(s *game.Snake) bool { return s.Head() == o.Lands }) {
		return false
	}
	return m.view.IsHole(o.Lands) || m.me.MovesLeft(game.EffectPass) >= passMargin
}

// contested reports whether another head may enter a cell in this move.
func (m *rivalMap) contested(c cell) bool {
	return slices.ContainsFunc(m.others, func(s *game.Snake) bool {
		for i, e := range m.exitsOf(m.headOf(s)) {
			if e.to == c && directions[i] != s.Heading().Opposite() {
				return true
			}
		}
		return false
	})
}

// openExits counts the moves that are open from a cell. Keeping to cells with few wastes the least space.
func (m *rivalMap) openExits(from cell) (count int32) {
	for _, e := range m.exitsOf(from) {
		count += oneIf(e.opensAt <= 1)
	}
	return count
}
