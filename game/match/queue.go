package match

import "snake/game"

// Queue is the [Seat] through which a person steers a snake. It holds their turns in a [game.TurnQueue] until their moves come.
type Queue struct {
	snake int
	turns game.TurnQueue
}

// Heading returns where the snake will be going once it has made the queued turns.
func (q *Queue) Heading(g *game.Game) game.Direction {
	return q.turns.Heading(g.Snakes()[q.snake].Heading())
}

// Push queues a turn, unless it would change nothing or reverse the snake against the rules.
func (q *Queue) Push(g *game.Game, d game.Direction) {
	q.turns.Push(g.Snakes()[q.snake].Heading(), d, g.Allows(q.snake, d))
}

// Drop empties the queue.
func (q *Queue) Drop() { q.turns = game.TurnQueue{} }

// Next returns the first turn, or Straight.
func (q *Queue) Next(*game.Game) game.Direction { return q.turns.Peek() }

// Turn takes the first turn out of the queue.
func (q *Queue) Turn(*game.Game) (game.Direction, bool) { return q.turns.Pop(), true }

// FixedTurn is a seat that always makes the same turn. Its owner puts in a new one for each move that was decided
// elsewhere, as by a script or by a room on a server.
type FixedTurn game.Direction

// Next returns the turn.
func (d FixedTurn) Next(*game.Game) game.Direction { return game.Direction(d) }

// Turn returns the turn.
func (d FixedTurn) Turn(*game.Game) (game.Direction, bool) { return game.Direction(d), true }
