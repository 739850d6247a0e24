// Package match makes the moves of a game: it asks each seat for a turn, steps
// the game and starts the next round. Its owner gives it the time.
package match

import (
	"math"
	"slices"
	"time"

	"snake/game"
	"snake/game/replay"
)

// The pace of a match of several snakes.
const (
	// A round counts down from CountFrom. That gives each player time to find their snake.
	CountFrom = 3
	CountStep = 800 * time.Millisecond
	// FastPace is the time for a move once no person is left in the round.
	FastPace = 30 * time.Millisecond
)

// Seat steers one snake.
type Seat interface {
	// Turn returns the turn for the move that is being made, or false to give up the game.
	Turn(*game.Game) (game.Direction, bool)
	// Next returns the turn for the coming move, as far as those who watch may know it.
	Next(*game.Game) game.Direction
}

// Listener follows the moves of a game.
type Listener interface {
	BeforeMove(*game.Game)
	AfterMove(*game.Game, game.Events)
}

// Match is a recorded game, and a seat for each of its snakes.
type Match struct {
	Recording *replay.Recording
	Lineup    Lineup
	Seats     []Seat // An owner may put another in a seat's place at any time.
	Listeners []Listener
	MaxMoves  int   // Unless it is 0, the game is quit after so many.
	Err       error // It says why a seat has failed, and so ended the game.

	queues []Queue
	turns  []game.Direction
}

// New seats a lineup at a new or a continued game.
func New(recording *replay.Recording, lineup Lineup) *Match {
	count := lineup.Count
	m := &Match{Recording: recording, Lineup: lineup, queues: make([]Queue, count), turns: make([]game.Direction, count)}
	var names replay.SeatNames
	for snake := range count {
		names[snake] = lineup.Seats[snake].Label
		m.queues[snake].snake = snake
		m.Seats = append(m.Seats, m.SeatFor(snake, lineup.Seats[snake].Driver))
	}
	recording.NameSeats(names)
	m.NextRound()
	return m
}

// Starter is Start, or a function that also fills seats of its own.
type Starter func(game.Config, Lineup) (*Match, error)

// Start is New for a game that begins now.
func Start(config game.Config, lineup Lineup) (*Match, error) {
	recording, err := replay.Start(config)
	if err != nil {
		return nil, err
	}
	return New(recording, lineup), nil
}

// SeatFor returns the seat with which a driver steers a snake.
func (m *Match) SeatFor(snake int, driver Driver) Seat {
	if driver == Human || driver == Guest {
		return m.Queue(snake)
	}
	return newComputer(m.Lineup, snake, driver)
}

// Queue returns the turns that a human has asked of a snake.
func (m *Match) Queue(snake int) *Queue { return &m.queues[snake] }

// Game returns the live game.
func (m *Match) Game() *game.Game { return m.Recording.Game() }

// Next returns the turn that a snake takes in the coming move, as far as that is known.
func (m *Match) Next(snake int) game.Direction { return m.Seats[snake].Next(m.Game()) }

// NextRound brings up the next round if one is due, for an owner who shows it before its first move.
func (m *Match) NextRound() { m.Game().NextRound() }

// Step makes one move.
func (m *Match) Step() game.Events {
	g := m.Game()
	m.NextRound()
	m.Ready(math.MaxInt64)
	for _, listener := range m.Listeners {
		listener.BeforeMove(g)
	}
	for snake, seat := range m.Seats {
		turn, ok := seat.Turn(g)
		if !ok {
			m.Recording.Quit()
		}
		m.turns[snake] = turn
	}
	events := m.Recording.Step(m.turns...)
	if g.BetweenRounds() && g.Deadlocked() {
		m.Recording.Quit() // The rules of format 1 would let the match go on for ever.
	}
	if m.MaxMoves > 0 && g.Moves() >= m.MaxMoves {
		m.Recording.Quit()
	}
	m.dropStaleTurns(events)
	for _, listener := range m.Listeners {
		listener.AfterMove(g, events)
	}
	if !m.inRound() {
		m.endRound()
	}
	return events
}

// LastTurns returns the turns of the last move. They hold until the next.
func (m *Match) LastTurns() []game.Direction { return m.turns }

// Quit ends the game, if it goes on.
func (m *Match) Quit() {
	m.Recording.Quit()
	m.endRound()
}

// dropStaleTurns drops what was meant for a way that is blocked, or for the other end of a snake.
func (m *Match) dropStaleTurns(events game.Events) {
	if events.Has(game.Blocked) {
		m.DropTurns()
	}
	for _, incident := range m.Game().Incidents() {
		if incident.Kind == game.Flipped {
			m.Queue(incident.Snake).Drop()
		}
	}
}

// DropTurns empties every queue.
func (m *Match) DropTurns() {
	for snake := range m.queues {
		m.Queue(snake).Drop()
	}
}

// HumanAlive reports whether anybody is left to steer in this round.
func (m *Match) HumanAlive() bool {
	return slices.ContainsFunc(m.Lineup.Humans(), func(snake int) bool { return m.Game().Snakes()[snake].Alive() })
}

// Retell tells a listener of every move that a recording holds.
func Retell(recording *replay.Recording, listener Listener) {
	player := recording.Player()
	for range player.Len() {
		player.Game().NextRound()
		listener.BeforeMove(player.Game())
		listener.AfterMove(player.Game(), player.Step())
	}
}

// RacePoints returns what a race is decided by: the score, or in versus the rounds that the first seat took.
func RacePoints(g *game.Game) int {
	if len(g.Snakes()) > 1 {
		return g.Wins(0)
	}
	return g.Score()
}
