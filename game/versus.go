package game

import "slices"

// RoundsToWin is how many rounds take a match of versus, unless its config says otherwise.
const RoundsToWin = 3

// MaxRounds is the most rounds that a config can ask a snake to take.
const MaxRounds = 9

const (
	noWinner = -1
	// maxDraws is how many drawn rounds in a row make a deadlock.
	maxDraws = 10
)

// Standing is how one snake has done, in all rounds so far.
type Standing struct {
	Rounds  int // Rounds counts those that it has taken.
	Score   int
	Eaten   int
	Longest int
}

// Standing returns how a snake has done.
func (g *Game) Standing(snake int) Standing { return g.standings[snake] }

// Wins returns how many rounds a snake has taken.
func (g *Game) Wins(snake int) int { return g.standings[snake].Rounds }

// Round returns the number of the round on the board, from 1.
func (g *Game) Round() int { return g.roundNumber }

// Winner returns the snake that took the last round, and with it the match if
// that is won. It reports false after a draw, and in the first round.
func (g *Game) Winner() (snake int, decided bool) { return g.winner, g.winner != noWinner }

// Deadlocked reports whether the last 10 rounds were all drawn. That ends a match
// as [TimeUp]. A match that replay format 1 can hold has no such rule, and
// goes on until its caller quits it.
func (g *Game) Deadlocked() bool { return g.draws >= maxDraws }

// Champion returns the snake that has taken the match: by its rounds, or by leading
// alone at a deadlock. It reports false while the match goes on, and if no snake has.
func (g *Game) Champion() (snake int, decided bool) {
	if len(g.seats) == 1 || g.status != Won && (g.status == Playing || !g.Deadlocked()) {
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

func (g *Game) awardSurvivor() Events {
	survivor := noWinner
	for _, s := range g.snakes {
		if s.Alive() {
			survivor = s.index
		} else if g.config.Rules == SnakeRules { // Battlesnake's rules have named the culprit already.
			g.blame(s)
		}
	}
	g.award(survivor)
	return Crashed
}

func (g *Game) awardLonger() Events {
	g.award(soleBest(g.snakes, (*Snake).Len))
	return 0
}

// award ends the round in favour of one snake, or of noWinner.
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

// Alive reports whether the snake has not crashed in this round.
func (s *Snake) Alive() bool { return s.move.cause == NoCause }

func (s *Snake) crashed() bool { return !s.Alive() }

// CrashedInto returns the rival whose body or head the snake has run into, if it has.
func (s *Snake) CrashedInto() (snake int, ok bool) {
	return s.culprit, s.move.cause == CauseRival || s.move.cause == CauseHeadOn
}

// Out returns the number of the move in which the snake crashed and left the
// board, as it does while two others live. It keeps its segments, to show where it
// was, but no cell holds them. The crash that ends a round leaves the snake in place.
func (s *Snake) Out() (move int, out bool) { return s.outAt, s.outAt > 0 }

// survivesCrash settles a move in which a snake crashes, and reports whether the round goes on.
func (g *Game) survivesCrash() bool {
	if len(g.seats) <= duelSnakes {
		return false
	}
	g.holdCrashedTails()
	return g.removeCrashed()
}

// removeCrashed takes the crashed snakes off the board, unless that would leave
// fewer than two. It reports whether it took any.
func (g *Game) removeCrashed() bool {
	var buf [MaxSnakes]*Snake
	crashed := slices.DeleteFunc(append(buf[:0], g.snakes...), (*Snake).Alive)
	if len(crashed) == 0 || len(g.snakes)-len(crashed) < duelSnakes {
		return false
	}
	for _, s := range crashed {
		g.blame(s)
		g.takeOffBoard(s)
	}
	g.snakes = slices.DeleteFunc(g.snakes, (*Snake).crashed)
	for _, s := range crashed {
		g.layRemains(s)
	}
	g.access.surveyed = false
	g.access.request(checkAll) // Some food may have been in reach of those heads alone.
	return true
}

// takeOffBoard frees the cells of a crashed snake. The caller removes it from g.snakes.
func (g *Game) takeOffBoard(s *Snake) {
	s.outAt = g.moves
	clear(s.effects[:])
	for segment := range s.Segments() {
		g.board.uncover(segment.Point)
	}
}
