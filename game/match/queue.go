package match

import "snake/game"

// maxTurns is how many turns can wait. More would run on after the player has let go.
const maxTurns = 3

// Queue is a human's seat. It holds their turns until their moves come, one for each move.
// So two quick keys make a U-turn rather than the second undoing the first.
type Queue struct {
	snake int
	turns []game.Direction
}

// Heading returns where the snake will be going once it has made the queued turns.
func (q *Queue) Heading(g *game.Game) game.Direction {
	if len(q.turns) == 0 {
		return g.Snakes()[q.snake].Heading()
	}
	return q.turns[len(q.turns)-1]
}

// Push drops a turn that would change nothing, as a held key's does, or reverse the snake.
func (q *Queue) Push(g *game.Game, d game.Direction) {
	heading := q.Heading(g)
	allowed := d != heading.Opposite() || len(q.turns) == 0 && g.Allows(q.snake, d)
	if d != heading && allowed && len(q.turns) < maxTurns {
		q.turns = append(q.turns, d)
	}
}

// Drop empties the queue.
func (q *Queue) Drop() { q.turns = nil }

// Next returns the first turn, or Straight.
func (q *Queue) Next(*game.Game) game.Direction {
	if len(q.turns) == 0 {
		return game.Straight
	}
	return q.turns[0]
}

// Turn takes the first turn out of the queue.
func (q *Queue) Turn(g *game.Game) (game.Direction, bool) {
	turn := q.Next(g)
	q.turns = q.turns[min(1, len(q.turns)):]
	return turn, true
}

// Given is the seat of a turn that has been decided elsewhere, as by a script.
type Given game.Direction

// Next returns the turn.
func (d Given) Next(*game.Game) game.Direction { return game.Direction(d) }

// Turn returns the turn.
func (d Given) Turn(*game.Game) (game.Direction, bool) { return game.Direction(d), true }
