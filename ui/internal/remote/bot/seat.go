package bot

import (
	"cmp"
	"errors"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/ui/internal/remote/state"
)

const (
	// maxSpeedKeys is how many times in a row a program may answer + or - instead of a move.
	maxSpeedKeys = 2 * game.MaxSpeed
	// maxQueuedWork is more than a seat ever has waiting: the end of a round, a question, and the end of the game.
	maxQueuedWork = 4
	// A bot that has been late for hangMoves moves in a row, and for hangTime in all, counts as hanging.
	hangMoves = 3
	hangTime  = 10 * time.Second
)

// answer is the outcome of asking a bot for a move.
type answer struct {
	key state.Key
	// turn is the direction, if the key is a move.
	turn  game.Direction
	shout string
	took  time.Duration
	err   error
	// forgiven is set if err does not end the bot's game. Under Battlesnake's rules, a failed request does not.
	forgiven bool
}

// link talks to one bot. ask and endRound read the game at once, and return the work that does the talking. The seat
// runs that work on another goroutine, one piece at a time.
type link interface {
	ask(g *game.Game) func() answer
	endRound(g *game.Game) func()
	// close stops the bot and cuts short any work. It may be called at any time, and more than once.
	close()
}

// Seat is one bot in one match. It is a [match.Thinker], and like its match it belongs to one goroutine.
type Seat struct {
	roster  *Roster
	bot     Bot
	link    link
	match   *match.Match
	snake   int // snake is the index of the snake that the bot steers.
	journal *journal

	// work feeds the seat's goroutine. It is nil until the first piece of work.
	work chan func()
	// workDone is closed when the latest piece of work has ended.
	workDone chan struct{}
	// pending receives the answer for the coming move, and may be read once workDone is closed. It is nil until that
	// move has been asked for.
	pending *answer
	// speedKeys and lateMoves count the latest answers in a row that changed the speed, or were late.
	speedKeys, lateMoves int
	askedInRound         bool // askedInRound is set once the bot has been asked for a move in this round.
	gameOver             bool // gameOver is set by finish. No work may be queued after that.

	timing match.Timing
	// shout came with the last answer. The next requests pass it on to all Battlesnakes.
	shout string
	// failure ended the bot's game, and firstForgiven is the first failure that did not.
	failure, firstForgiven *Failure
}

// SeatsOf returns the seats of a match that bots have.
func SeatsOf(m *match.Match) (seats []*Seat) {
	for _, seat := range m.Seats {
		if s, isBot := seat.(*Seat); isBot {
			seats = append(seats, s)
		}
	}
	return seats
}

// Snake returns the number of the seat, counted from 0.
func (s *Seat) Snake() int { return s.snake }

// Failure returns why the bot ended or forfeited its game, or nil if it did not.
func (s *Seat) Failure() *Failure { return s.failure }

// FirstFailedAnswer returns the first of the answers that [match.Timing] counts as Failed, or nil.
func (s *Seat) FirstFailedAnswer() *Failure { return s.firstForgiven }

// Timing implements [match.Thinker].
func (s *Seat) Timing() match.Timing { return s.timing }

// Notes returns the notes of at most count moves, oldest first, up to and including lastMove. It needs
// [Roster.KeepNotes]. In a long game, the oldest notes are forgotten.
func (s *Seat) Notes(lastMove, count int) []Note { return s.journal.notesUpTo(lastMove, count) }

// Wait waits, after the end of the game, until the bot has been told of it and has stopped.
func (s *Seat) Wait() {
	if s.workDone != nil {
		<-s.workDone
	}
}

// runInBackground queues a piece of work for the seat's goroutine. One goroutine serves the whole game, because a
// new one for each move would have to grow its stack each time.
func (s *Seat) runInBackground(work func()) {
	if s.work == nil {
		queue := make(chan func(), maxQueuedWork)
		s.work = queue
		s.roster.workers.Go(func() {
			for next := range queue {
				next()
			}
		})
	}
	done := make(chan struct{})
	s.workDone = done
	s.work <- func() {
		defer close(done)
		work()
	}
}

// finish stops the bot once its queued work is done, and then ends the seat's goroutine.
func (s *Seat) finish() {
	s.gameOver = true
	s.runInBackground(func() { s.roster.release(s) })
	close(s.work)
}

// Think implements [match.Thinker]. It asks the bot for the coming move, unless it has done so already.
// It returns a channel that closes when the answer is there, or nil if there is nothing to wait for.
func (s *Seat) Think(g *game.Game) <-chan struct{} {
	if !g.Snakes()[s.snake].Alive() || s.failure != nil {
		return nil
	}
	if s.pending == nil {
		pending, ask, move := new(answer), s.link.ask(g), g.Moves()
		s.pending, s.askedInRound = pending, true
		s.runInBackground(func() {
			*pending = ask()
			s.journal.addAnswer(move, *pending)
		})
	}
	select {
	case <-s.workDone: // The answer is there.
	default:
		return s.workDone
	}
	isSpeedKey := s.pending.key == state.Faster || s.pending.key == state.Slower
	if s.pending.err == nil && isSpeedKey {
		s.changeSpeed()
		return s.Think(g)
	}
	return nil
}

// changeSpeed acts on a + or a -, which only a bot that plays alone may use. Either way the bot is asked again for
// the same move, just as "snake sim" answers each key with a state.
func (s *Seat) changeSpeed() {
	s.speedKeys++
	if s.speedKeys > maxSpeedKeys {
		s.pending.err = errors.New("it changes the speed without end")
		return
	}
	playsAlone := s.match.Lineup.Count == 1
	switch {
	case playsAlone && s.pending.key == state.Faster:
		s.match.Recording.Faster()
	case playsAlone:
		s.match.Recording.Slower()
	}
	s.pending = nil
}

// Next implements [match.Seat]. A bot's turn is never shown ahead of time.
func (s *Seat) Next(*game.Game) game.Direction { return game.Straight }

// Turn implements [match.Seat]. It consumes the pending answer, and updates the timing and any failure.
// It returns false if the game must end, because the bot has failed or quit and the roster allows no forfeits.
func (s *Seat) Turn(g *game.Game) (game.Direction, bool) {
	if s.pending == nil {
		return game.Straight, true // The snake is out, or its bot has forfeited.
	}
	a := *s.pending
	s.pending, s.speedKeys = nil, 0
	s.timing.Last, s.shout = a.took, a.shout
	if errors.Is(a.err, errLate) {
		s.timing.Late++
		s.lateMoves++
		if s.roster.Forfeits && !a.forgiven && s.hangs() {
			s.fail(g, errHangs)
		}
		return game.Straight, true
	}
	s.lateMoves = 0

	switch {
	case a.err != nil && a.forgiven:
		s.timing.Failed++
		s.firstForgiven = cmp.Or(s.firstForgiven, &Failure{Bot: s.bot.given, Move: g.Moves(), Cause: a.err})
	case a.err != nil:
		s.fail(g, a.err)
		return game.Straight, s.roster.Forfeits
	case a.key == state.Quit && s.roster.Forfeits:
		s.fail(g, errQuit)
	case a.key == state.Quit:
		return game.Straight, false
	}
	return a.turn, true
}

// hangs reports whether the bot has been late for so long that waiting for it any further would only waste time.
func (s *Seat) hangs() bool {
	return s.lateMoves >= hangMoves && time.Duration(s.lateMoves)*s.roster.Timeout >= hangTime
}

// fail records why the bot plays no further. Unless the roster allows forfeits, that also becomes the error of the match and of the roster.
func (s *Seat) fail(g *game.Game, cause error) {
	s.failure = &Failure{Bot: s.bot.given, Move: g.Moves(), Cause: cause, Stderr: s.journal.lastLines()}
	if s.roster.Forfeits {
		return
	}
	if s.match.Err == nil {
		s.match.Err = s.failure
	}
	s.roster.noteFailure(s.failure)
}

// EndRound implements [match.Thinker].
func (s *Seat) EndRound(g *game.Game) {
	if s.gameOver {
		return
	}
	if s.pending != nil {
		s.link.close() // The game was quit while the bot was thinking.
	} else if s.askedInRound {
		s.runInBackground(s.link.endRound(g))
	}
	s.askedInRound, s.shout = false, ""
	if g.Status() != game.Playing {
		s.finish()
	}
}
