package game

// maxQueuedTurns is how many turns can wait. More would run on after the player has let go.
const maxQueuedTurns = 3

// TurnQueue holds a player's turns until their moves come, one for each move. So two quick
// keys make a U-turn, and the second does not undo the first. The zero value is empty.
type TurnQueue struct {
	turns [maxQueuedTurns]Direction
	count int
}

// Heading returns where a snake with the given heading will be going once it has made the queued turns.
func (q *TurnQueue) Heading(current Direction) Direction {
	if q.count == 0 {
		return current
	}
	return q.turns[q.count-1]
}

// Push queues a turn for a snake with the given heading. It drops a turn that would change nothing, as a
// held key's does. It also drops one that would reverse the snake, unless that is its next move and mayReverse is set.
func (q *TurnQueue) Push(current, turn Direction, mayReverse bool) {
	heading := q.Heading(current)
	changesHeading := turn != Straight && turn != heading
	allowed := turn != heading.Opposite() || q.count == 0 && mayReverse
	if changesHeading && allowed && q.count < maxQueuedTurns {
		q.turns[q.count] = turn
		q.count++
	}
}

// Peek returns the first turn, or Straight if there is none.
func (q *TurnQueue) Peek() Direction {
	if q.count == 0 {
		return Straight
	}
	return q.turns[0]
}

// Pop takes the first turn out of the queue. It returns Straight if there is none.
func (q *TurnQueue) Pop() Direction {
	turn := q.Peek()
	copy(q.turns[:], q.turns[1:])
	q.count = max(0, q.count-1)
	return turn
}
