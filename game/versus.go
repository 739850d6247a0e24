package game

// RoundsToWin is how many rounds take a match of versus.
const RoundsToWin = 3

const noWinner = -1

// Wins returns how many rounds a snake has taken.
func (g *Game) Wins(snake int) int { return g.wins[snake] }

// Winner returns the snake that took the last round, and with it the match if
// that is over. It reports false after a draw, and in the first round.
func (g *Game) Winner() (snake int, decided bool) { return g.winner, g.winner != noWinner }

func (g *Game) awardSurvivor() Events {
	g.award(g.snakes[0].move.cause == NoCause, g.snakes[1].move.cause == NoCause)
	return Crashed
}

func (g *Game) awardLonger() Events {
	first, second := g.snakes[0].length, g.snakes[1].length
	g.award(first > second, second > first)
	return 0
}

// award ends the round in favour of one snake, or of neither.
func (g *Game) award(first, second bool) {
	switch {
	case first:
		g.winner = 0
	case second:
		g.winner = 1
	default:
		g.winner, g.roundOver = noWinner, true
		return
	}
	if g.wins[g.winner]++; g.wins[g.winner] == RoundsToWin {
		g.status = Won
	} else {
		g.roundOver = true
	}
}
