package autopilot

import (
	"slices"

	"snake/game"
)

// passMargin is how many moves of the power to pass must be left for a way to lead through a body.
const passMargin = 8

// arena is what a rival knows of the board. It asks about a cell only when a
// search gets there, so a move costs little more on a large board than on a small one.
type arena struct {
	size       game.Size
	wraps      bool
	snake      int
	cells      []arenaCell
	turn       int32 // This counts the looks, and marks what was read in the present one.
	roundStart int32 // This is the first look of the round.

	view          sight
	match         matchSight // This is nil for a View that has no such methods.
	me            *game.Snake
	others        []*game.Snake // These are on the board.
	prizes, marks []game.Point
	tailsStay     bool

	visit int32 // This counts the searches, and marks the cells that the present one has reached.
	queue []cell
	ways  [2][]way
}

type arenaCell struct {
	exits           [len(directions)]exit
	readIn          int32
	opensAt, bodyIn int32 // The body that was seen here in the turn bodyIn lets a head in from the move opensAt.
	wallIn          int32 // This is the last turn in which a wall was seen here.
	floorIn         int32 // This is the turn in which floor was read.
	floor           bool

	visit, moves int32
	owner        int8
}

// exit is a move from a cell.
type exit struct {
	to         cell  // The head ends up here. It is noCell where a wall is in the way.
	opensAt    int32 // This is the first move from now that should take it.
	survivable bool  // It is no crash now, even if it should not be taken.
	prize      bool  // It eats, takes a key or a power, or pushes a crate toward a mark.
}

var closed = exit{to: noCell, opensAt: never}

// matchSight is the rest of what a player sees of a match.
type matchSight interface {
	Items() []game.Item
	Remains() []game.Point
	WarpAt(game.Point) (game.Warp, bool)
}

var _ matchSight = (*game.Game)(nil)

func newArena(v View, snake int) *arena {
	size := v.Size()
	return &arena{size: size, wraps: v.Edges() == game.Wrap, snake: snake, cells: make([]arenaCell, size.Width*size.Height)}
}

func (a *arena) cellOf(p game.Point) cell { return cell(p.Y*a.size.Width + p.X) }

func (a *arena) pointOf(c cell) game.Point {
	return game.Point{X: int(c) % a.size.Width, Y: int(c) / a.size.Width}
}

func (a *arena) headOf(s *game.Snake) cell { return a.cellOf(s.Head()) }

// distance counts the moves between two cells of an empty board.
func (a *arena) distance(p, q game.Point) int32 {
	x, y := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	if a.wraps {
		x, y = min(x, a.size.Width-x), min(y, a.size.Height-y)
	}
	return int32(x + y)
}

func (a *arena) distanceToNearest(from game.Point, points []game.Point) int32 {
	nearest := never
	for _, p := range points {
		nearest = min(nearest, a.distance(from, p))
	}
	return nearest
}

func (a *arena) prizeDistance(from cell) int32 { return a.distanceToNearest(a.pointOf(from), a.prizes) }

func (a *arena) nearestOther() (nearest *game.Snake, distance int32) {
	distance = never
	for _, s := range a.others {
		if d := a.distance(s.Head(), a.me.Head()); d < distance {
			nearest, distance = s, d
		}
	}
	return nearest, distance
}

// look forgets the last position, and reads the snakes and the prizes.
func (a *arena) look(v sight) {
	a.turn++
	if me := v.Snakes()[a.snake]; me != a.me { // Each round has new snakes.
		a.me, a.roundStart = me, a.turn
	}
	a.view, a.others = v, a.others[:0]
	a.match, _ = v.(matchSight)
	if o := v.Probe(a.snake, a.me.Head(), a.me.Heading()); o.Onto != game.Food && a.me.Growth() == 0 {
		a.tailsStay = o.Grows
	}
	a.readPrizes()
	snakes := v.Snakes()
	for n := range snakes {
		i := (a.snake + n) % len(snakes) // Counting from its own seat, no seat comes first for all rivals.
		s := snakes[i]
		if !s.Alive() {
			continue
		}
		a.readBody(i, s)
		if s != a.me {
			a.others = append(a.others, s)
		}
	}
}

func (a *arena) readPrizes() {
	a.prizes, a.marks = append(a.prizes[:0], a.view.Food()...), a.marks[:0]
	if a.match == nil {
		return
	}
	a.prizes = append(a.prizes, a.match.Remains()...)
	for _, item := range a.match.Items() {
		switch {
		case !a.view.Visible(item.At):
		case item.Kind == game.ItemMark:
			a.marks = append(a.marks, item.At)
		case item.Kind == game.ItemKey, item.Kind == game.ItemCrate, item.Effect == game.EffectPass:
			a.prizes = append(a.prizes, item.At)
		}
	}
}

// readBody closes each cell of a body that is in sight until its tail has left it.
func (a *arena) readBody(index int, s *game.Snake) {
	wait := int32(s.Growth())
	if s != a.me {
		wait++ // Its tail stays if it eats or crashes.
	}
	left, stones := int32(s.Len()), int32(a.view.TurningToStone(index))
	for segment := range s.Segments() {
		opensAt := wait + left
		if a.tailsStay || left <= stones {
			opensAt = never
		}
		if c := &a.cells[a.cellOf(segment.Point)]; a.view.Visible(segment.Point) && (c.bodyIn != a.turn || opensAt > c.opensAt) {
			c.opensAt, c.bodyIn = opensAt, a.turn
		}
		left--
	}
}

// exitsOf returns the four moves from a cell.
func (a *arena) exitsOf(from cell) *[len(directions)]exit {
	if a.cells[from].readIn != a.turn {
		a.readExits(from)
	}
	return &a.cells[from].exits
}

func (a *arena) readExits(from cell) {
	c, at := &a.cells[from], a.pointOf(from)
	c.readIn = a.turn
	for i, d := range directions {
		switch next := a.view.Next(at, d); {
		case !a.size.Contains(next):
			c.exits[i] = closed
		case a.isFloor(next):
			c.exits[i] = exit{to: a.cellOf(next), survivable: true}
		default:
			c.exits[i] = a.readExit(at, d, next)
		}
	}
}

// isFloor reports whether a cell is seen to be bare. Most are, and a move onto one needs no probe.
func (a *arena) isFloor(p game.Point) bool {
	c := &a.cells[a.cellOf(p)]
	if c.floorIn != a.turn {
		c.floorIn, c.floor = a.turn, a.view.Visible(p) && a.view.At(p) == game.Floor
	}
	return c.floor
}

func (a *arena) readExit(from game.Point, d game.Direction, next game.Point) exit {
	if !a.view.Visible(next) { // A hidden cell is floor, unless a wall has been seen there.
		if a.cells[a.cellOf(next)].wallIn >= a.roundStart {
			return closed
		}
		return exit{to: a.cellOf(next)}
	}
	if a.isRandomWarp(next) { // A player cannot know where it leads, so it is only a last way out.
		return exit{to: a.cellOf(next), opensAt: never, survivable: true}
	}
	o := a.view.Probe(a.snake, from, d)
	switch {
	case o.Lands != next && a.size.Contains(o.Lands) && !a.view.Visible(o.Lands):
		return exit{to: a.cellOf(o.Lands)} // What lies beyond this warp is hidden.
	case o.Onto == game.Wall:
		if a.size.Contains(o.Lands) {
			a.cells[a.cellOf(o.Lands)].wallIn = a.turn
		}
		return closed
	}
	e := exit{to: a.cellOf(o.Lands), survivable: !o.Fatal}
	switch {
	case o.Onto == game.Body:
		if c := &a.cells[e.to]; c.bodyIn == a.turn && !a.crosses(from, o) {
			e.opensAt = c.opensAt
		}
	case o.Fatal || o.Item == game.ItemPoison:
		e.opensAt = never
	case o.Item == game.ItemCrate:
		e.prize = a.distanceToNearest(a.view.Next(o.Lands, d), a.marks) < a.distanceToNearest(o.Lands, a.marks)
		if !e.prize {
			e.opensAt = never
		}
	default:
		e.prize = o.Onto == game.Food || o.Item != game.NoItem && slices.Contains(a.prizes, o.Lands)
	}
	return e
}

func (a *arena) isRandomWarp(p game.Point) bool {
	if a.match == nil {
		return false
	}
	warp, _ := a.match.WarpAt(p)
	return warp.Kind == game.RandomWarp
}

// crosses reports whether a move can go through the body that it enters. A head is never crossed, as it may come this way.
func (a *arena) crosses(from game.Point, o game.Outcome) bool {
	if o.Fatal || from == a.me.Head() && slices.ContainsFunc(a.others, func(s *game.Snake) bool { return s.Head() == o.Lands }) {
		return false
	}
	return a.view.IsHole(o.Lands) || a.me.MovesLeft(game.EffectPass) >= passMargin
}

// contested reports whether another head may enter a cell in this move.
func (a *arena) contested(c cell) bool {
	return slices.ContainsFunc(a.others, func(s *game.Snake) bool {
		for i, e := range a.exitsOf(a.headOf(s)) {
			if e.to == c && directions[i] != s.Heading().Opposite() {
				return true
			}
		}
		return false
	})
}

// openExits counts the moves that are open from a cell. Keeping to cells with few wastes the least space.
func (a *arena) openExits(from cell) (count int32) {
	for _, e := range a.exitsOf(from) {
		count += oneIf(e.opensAt <= 1)
	}
	return count
}
