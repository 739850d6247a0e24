package game

import "iter"

// startLength is how long a snake starts, or grows to where a level is too tight.
const startLength = 5

// Segment is one cell of a snake.
type Segment struct {
	Point
	Heading Direction // Heading is the way the head was moving when it entered this cell.
	// Serial falls by one from each segment to the next toward the tail. A segment keeps
	// its number as the snake moves on, so a screen can draw a stripe that stays in place.
	Serial int
}

// node is a segment in a snake's list.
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
	root    node  // root is the sentinel, and holds no segment.
	spare   *node // spare chains the unused nodes by next, the most recently dropped first.
	length  int
	heading Direction
	growth  int  // growth counts the moves for which the tail still stays in place.
	move    move // move is the one being planned, or between two steps the last one.
	index   int  // index is the snake's seat: its place in Game.Snakes.

	snakeExtras // The classic game uses none of these.
}

// newSnake returns an empty snake with nodes for capacity segments.
func newSnake(capacity int, heading Direction) *Snake {
	s := &Snake{heading: heading}
	s.root.prev, s.root.next = &s.root, &s.root
	nodes := make([]node, capacity)
	for i := capacity - 1; i >= 0; i-- {
		nodes[i].next = s.spare
		s.spare = &nodes[i]
	}
	return s
}

// Len returns the number of segments.
func (s *Snake) Len() int { return s.length }

// Head returns the first cell.
func (s *Snake) Head() Point { return s.root.next.Point }

// Heading returns the way that the head faces, which is the direction of its last move.
func (s *Snake) Heading() Direction { return s.heading }

// Growth returns for how many moves the tail stays in place even without food. It is 0 in the classic
// game. A snake that starts short has to grow to its full length in this way.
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

// Alive reports whether the snake has not crashed in this round.
func (s *Snake) Alive() bool { return s.move.cause == NoCause }

// crashed is the opposite of Alive, for passing to the functions of package slices.
func (s *Snake) crashed() bool { return !s.Alive() }

// Cause returns why the snake has crashed, or NoCause.
func (s *Snake) Cause() Cause { return s.move.cause }

func (s *Snake) tail() Point { return s.root.prev.Point }

// covers reports whether a segment is on p. It is O(length).
func (s *Snake) covers(p Point) bool {
	for segment := range s.Segments() {
		if segment.Point == p {
			return true
		}
	}
	return false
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
	n.next = s.spare
	s.spare = n
	s.length--
	return n.Point
}

// clone returns a deep copy with nodes for capacity segments.
func (s *Snake) clone(capacity int) *Snake {
	c := newSnake(capacity, s.heading)
	for n := s.root.prev; n != &s.root; n = n.prev {
		c.pushHead(n.Point)
		c.root.next.Segment = n.Segment
	}
	c.growth, c.move, c.index = s.growth, s.move, s.index
	c.snakeExtras = s.snakeExtras
	return c
}
