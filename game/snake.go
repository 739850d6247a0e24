package game

import "iter"

// startLength is how long a snake starts, or grows to where a level is too tight.
const startLength = 5

// Segment is one cell of a snake. Serial falls by one from each segment to the
// next toward the tail. A flip keeps that so, and rewrites Heading and Serial.
type Segment struct {
	Point
	Heading Direction // Heading is the way the head was moving when it entered this cell.
	Serial  int       // Serial numbers the segments as they are laid, so a stripe can stay in place.
}

type node struct {
	Segment
	prev, next *node // prev leads toward the head, and next toward the tail.
}

// Snake is a doubly linked ring of segments around a sentinel:
//
//	root ⇄ head ⇄ … ⇄ tail ⇄ root
//
// No operation allocates, and a move is O(1).
type Snake struct {
	root    node
	spare   *node // spare chains the unused nodes by next, the most recently dropped first.
	length  int
	heading Direction
	growth  int // growth counts the moves for which the tail still stays in place.
	move    move
	index   int     // index is the snake's place in the game's list.
	vacated Segment // vacated is the tail that the last move dropped, if it did not grow.
	effects [effectCount]int
	outAt   int // outAt is the move in which the snake left the board, or 0.
	hunger  int // hunger is the health that the snake has lost.
	culprit int // culprit is the index of the rival that it ran into.
}

// newSnake returns an empty snake with nodes for capacity segments.
func newSnake(capacity int, heading Direction) *Snake {
	s := &Snake{heading: heading}
	s.root.prev, s.root.next = &s.root, &s.root
	nodes := make([]node, capacity)
	for i := capacity - 1; i >= 0; i-- {
		nodes[i].next, s.spare = s.spare, &nodes[i]
	}
	return s
}

// Len returns the number of segments.
func (s *Snake) Len() int { return s.length }

// Head returns the first cell.
func (s *Snake) Head() Point { return s.root.next.Point }

// Heading returns the direction of the last move, or after a flip the way the new head faces.
func (s *Snake) Heading() Direction { return s.heading }

// Growth returns for how many moves the tail stays put even without food. It is
// 0 unless a level made the snake start short.
func (s *Snake) Growth() int { return s.growth }

// Crash returns the cell that the snake has run into, which may be on the border.
// For a snake that something has hit, that is its head.
func (s *Snake) Crash() (at Point, crashed bool) { return s.move.to, s.move.cause != NoCause }

// Segments yields the body, head first.
func (s *Snake) Segments() iter.Seq[Segment] {
	return func(yield func(Segment) bool) {
		for n := s.root.next; n != &s.root; n = n.next {
			if !yield(n.Segment) {
				return
			}
		}
	}
}

func (s *Snake) tail() Point { return s.root.prev.Point }

// neck returns the cell behind the head, of a snake that has one.
func (s *Snake) neck() Point { return s.root.next.next.Point }

// covers reports whether a segment lies on p. It is O(length).
func (s *Snake) covers(p Point) bool {
	for segment := range s.Segments() {
		if segment.Point == p {
			return true
		}
	}
	return false
}

// reverse swaps head and tail, in O(length). It rewrites every heading and
// mirrors the serials, so that both read as if the snake had come this way.
func (s *Snake) reverse() {
	mirror, entered := s.root.next.Serial+s.root.prev.Serial, s.root.next.Heading
	for n := s.root.next; n != &s.root; n = n.prev {
		n.Serial = mirror - n.Serial
		n.Heading, entered = entered.Opposite(), n.Heading
		n.prev, n.next = n.next, n.prev
	}
	s.root.prev, s.root.next = s.root.next, s.root.prev
	s.heading = s.root.next.Heading
}

// pushHead links a spare node as the new head. After popTail, that is the old tail's node.
func (s *Snake) pushHead(p Point) {
	n, neck := s.spare, s.root.next
	s.spare = n.next
	n.Segment = Segment{Point: p, Heading: s.heading, Serial: neck.Serial + 1}
	n.prev, n.next = &s.root, neck
	neck.prev, s.root.next = n, n
	s.length++
}

// popTail unlinks the tail and returns the cell that it leaves.
func (s *Snake) popTail() Point {
	n := s.root.prev
	n.prev.next, s.root.prev = &s.root, n.prev
	n.next, s.spare = s.spare, n
	s.length--
	return n.Point
}

func (s *Snake) clone(capacity int) *Snake {
	c := newSnake(capacity, s.heading)
	for n := s.root.prev; n != &s.root; n = n.prev {
		c.pushHead(n.Point)
		c.root.next.Segment = n.Segment
	}
	c.growth, c.move, c.index, c.vacated, c.effects = s.growth, s.move, s.index, s.vacated, s.effects
	c.outAt, c.culprit, c.hunger = s.outAt, s.culprit, s.hunger
	return c
}
