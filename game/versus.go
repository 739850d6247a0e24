package game

// RoundsToWin is how many rounds a snake must win to win a match of versus, unless the config says otherwise.
const RoundsToWin = 3

// MaxRounds is the most rounds that a config can ask a snake to win.
const MaxRounds = 9

const (
	// noWinner is used in place of a snake's index when no snake has won.
	noWinner = -1
	// maxDraws is how many drawn rounds in a row make a deadlock.
	maxDraws = 10
)

// Standing is how one snake has done, in all rounds so far.
type Standing struct {
	Rounds  int // Rounds counts the rounds that the snake has won.
	Score   int
	Eaten   int
	Longest int
}

// Standing returns how a snake has done.
func (g *Game) Standing(snake int) Standing { return g.standings[snake] }

// Wins returns how many rounds a snake has won.
func (g *Game) Wins(snake int) int { return g.standings[snake].Rounds }

// Round returns the number of the round on the board, from 1.
func (g *Game) Round() int { return g.roundNumber }

// Winner returns the index of the snake that won the last finished round. It reports false after a draw,
// and in the first round. For the winner of the whole match, see [Game.Champion].
func (g *Game) Winner() (snake int, decided bool) { return g.winner, g.winner != noWinner }

// Deadlocked reports whether the last 10 rounds were all drawn. That ends a match as [TimeUp], except
// for a [Config.IsPlainDuel], which goes on until its caller quits it.
func (g *Game) Deadlocked() bool { return g.draws >= maxDraws }

// Champion returns the index of the snake that has won the match: by winning enough rounds, or by being the
// only leader at a deadlock. It reports false while the match goes on, and if no snake has won.
func (g *Game) Champion() (snake int, decided bool) {
	endedAtDeadlock := g.status != Playing && g.Deadlocked()
	finished := g.status == Won || endedAtDeadlock
	if len(g.seats) == 1 || !finished {
		return noWinner, false
	}
	snake = soleBest(g.seats, func(s *Snake) int { return g.Wins(s.index) })
	return snake, snake != noWinner
}

// soleBest returns the index of the snake with the highest value, or noWinner if several share it.
func soleBest(snakes []*Snake, value func(*Snake) int) int {
	best, highest := noWinner, -1
	for _, s := range snakes {
		if v := value(s); v > highest {
			best, highest = s.index, v
		} else if v == highest {
			best = noWinner
		}
	}
	return best
}

// awardSurvivor ends a round that a crash has decided, in favour of the snake that lives, if one does.
func (g *Game) awardSurvivor() Events {
	survivor := noWinner
	for _, s := range g.snakes {
		if s.Alive() {
			survivor = s.index
		} else if g.config.Rules == SnakeRules { // Battlesnake's rules have named the culprit already.
			g.noteCulprit(s)
		}
	}
	g.award(survivor)
	return Crashed
}

// awardLonger ends a round that has run out of time or room, in favour of the longest snake. If several are
// equally long, the round is a draw.
func (g *Game) awardLonger() Events {
	g.award(soleBest(g.snakes, (*Snake).Len))
	return 0
}

// award ends the round with a winner, or with noWinner as a draw. That may also end the match.
func (g *Game) award(winner int) {
	g.winner = winner
	if winner == noWinner {
		g.draws++
	} else {
		g.draws = 0
		g.standings[winner].Rounds++
	}
	switch {
	case winner != noWinner && g.Wins(winner) == g.config.RoundsNeeded():
		g.status = Won
	case g.Deadlocked() && !g.config.IsPlainDuel():
		g.status = TimeUp
	default:
		g.roundOver = true
	}
}
