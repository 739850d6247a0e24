package match

import "snake/game"

// maxTurns is how many turns can wait. More would run on after the player has let go.
const maxTurns = 3

// turnQueue holds one player's turns until their moves come, one for each move.
// So two quick keys make a U-turn rather than the second undoing the first.
type turnQueue struct {
	snake int
	turns []game.Direction
}

// heading returns where the snake will be going once it has made the queued turns.
func (q *turnQueue) heading(g *game.Game) game.Direction {
	if len(q.turns) == 0 {
		return g.Snakes()[q.snake].Heading()
	}
	return q.turns[len(q.turns)-1]
}

// push drops a key that would change nothing, as a held one does, or reverse the snake.
func (q *turnQueue) push(g *game.Game, d game.Direction) {
	heading := q.heading(g)
	allowed := d != heading.Opposite() || len(q.turns) == 0 && g.Allows(q.snake, d)
	if d != heading && allowed && len(q.turns) < maxTurns {
		q.turns = append(q.turns, d)
	}
}

// pop returns the next turn, or Straight.
func (q *turnQueue) pop() game.Direction {
	if len(q.turns) == 0 {
		return game.Straight
	}
	d := q.turns[0]
	q.turns = q.turns[1:]
	return d
}
