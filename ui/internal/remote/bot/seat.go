package bot

import (
	"cmp"
	"errors"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/remote/state"
)

// errLate stands for an answer that has not come in time.
var errLate = errors.New("late")

// maxSpeedKeys is how many answers in a row may be no move.
const maxSpeedKeys = 2 * game.MaxSpeed

// answer is a key, and the turn if that is a move.
type answer struct {
	key  state.Key
	turn game.Direction
}

// link is the way to one bot. Its methods read the game at once, and return the work that talks to the bot.
// That work runs on another goroutine, one piece at a time.
type link interface {
	ask(g *game.Game) func(timeout time.Duration) (answer, error)
	endRound(g *game.Game) func()
	// close cuts short any work, and may be called at any time.
	close()
	stderr() []string
}

// seat is a [match.Thinker].
type seat struct {
	roster *Roster
	bot    Bot
	link   link
	match  *match.Match
	snake  int

	done      chan struct{} // It is closed when the last piece of work has ended.
	question  *question     // It is nil unless the coming move has been asked for.
	speedKeys int
	timing    match.Timing
	asked     bool // The bot has been asked in this round.
	over      bool
}

// question is filled in by the work that asks it.
type question struct {
	answer
	err  error
	took time.Duration
}

// run does a piece of work after the one before.
func (s *seat) run(work func()) {
	before, done := s.done, make(chan struct{})
	s.done = done
	s.roster.jobs.Go(func() {
		defer close(done)
		if before != nil {
			<-before
		}
		work()
	})
}

func (s *seat) Think(g *game.Game) <-chan struct{} {
	if !g.Snakes()[s.snake].Alive() {
		return nil
	}
	if s.question == nil {
		q, ask := new(question), s.link.ask(g)
		s.question, s.asked = q, true
		s.run(func() {
			start := time.Now()
			q.answer, q.err = ask(s.roster.Timeout)
			q.took = time.Since(start)
		})
	}
	select {
	case <-s.done:
	default:
		return s.done
	}
	if q := s.question; q.err == nil && (q.key == state.Faster || q.key == state.Slower) {
		s.changeSpeed()
		return s.Think(g)
	}
	return nil
}

// changeSpeed obeys only a bot that plays alone. Either way it is asked again, as sim answers each key with a state.
func (s *seat) changeSpeed() {
	s.speedKeys++
	switch {
	case s.speedKeys > maxSpeedKeys:
		s.question.err = errors.New("it changes the speed without end")
		return
	case s.match.Lineup.Count > 1:
	case s.question.key == state.Faster:
		s.match.Recording.Faster()
	default:
		s.match.Recording.Slower()
	}
	s.question = nil
}

func (s *seat) Next(*game.Game) game.Direction { return game.Straight }

func (s *seat) Turn(g *game.Game) (game.Direction, bool) {
	q := s.question
	s.question, s.speedKeys = nil, 0
	if q == nil {
		return game.Straight, true
	}
	s.timing.Last = q.took
	if errors.Is(q.err, errLate) {
		s.timing.Late++
		return game.Straight, true
	}
	if q.err != nil {
		s.fail(&Failure{Bot: s.bot.given, Move: g.Moves() + 1, Cause: q.err, Stderr: s.link.stderr()})
	}
	return q.turn, q.err == nil && q.key != state.Quit
}

func (s *seat) fail(failure error) {
	s.match.Err = cmp.Or(s.match.Err, failure)
	s.roster.mu.Lock()
	defer s.roster.mu.Unlock()
	s.roster.failure = cmp.Or(s.roster.failure, failure)
}

func (s *seat) EndRound(g *game.Game) {
	if s.over {
		return
	}
	if s.question != nil {
		s.link.close() // The game was quit while the bot thinks.
	} else if s.asked {
		s.run(s.link.endRound(g))
	}
	s.asked, s.over = false, g.Status() != game.Playing
	if s.over {
		s.run(func() { s.roster.release(s) })
	}
}

func (s *seat) Timing() match.Timing { return s.timing }
