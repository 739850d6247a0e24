// Package match runs a game: for each move it asks every seat for a direction, steps the game and records the move.
//
// A [Seat] steers one snake. A person's seat is a [Queue] of key presses, the computer's asks the autopilot, and a
// bot's is a [Thinker]. A [Lineup] says who gets which seat. A game with one snake is a match with one seat.
//
// A match has no pace of its own. Its owner, such as a screen, a room or a tournament, calls [Match.Step] whenever a
// move is due. A match is not safe for concurrent use.
package match

import (
	"math"
	"slices"
	"time"

	"snake/game"
	"snake/game/replay"
)

// These constants set the pace of a match of several snakes. A Match does not use them itself: they are here so that
// all of its owners, the screens and the rooms, keep the same pace.
const (
	// Before a round, a countdown runs from CountdownFrom in steps of CountdownStep, so that players can find their snakes.
	CountdownFrom = 3
	CountdownStep = 800 * time.Millisecond
	// FastPace is the time for a move once no person is left in the round.
	FastPace = 30 * time.Millisecond
)

// forever is a wait without a limit.
const forever = time.Duration(math.MaxInt64)

// Seat steers one snake.
type Seat interface {
	// Turn returns the direction for the move that is being made, or false to quit the game. It is called once for
	// each move.
	Turn(*game.Game) (game.Direction, bool)
	// Next previews the coming turn, so that a screen can animate it. It returns Straight if the turn is not known
	// yet or is a secret.
	Next(*game.Game) game.Direction
}

// Listener is told about each move of a game, for example to save it or to award stars.
type Listener interface {
	BeforeMove(*game.Game)
	AfterMove(*game.Game, game.Events)
}

// Match is a recorded game, and a seat for each of its snakes.
type Match struct {
	Recording *replay.Recording
	Lineup    Lineup
	// Seats has one seat for each snake. The owner may replace a seat between moves.
	Seats     []Seat
	Listeners []Listener
	// MaxMoves is the number of moves after which the game is quit. Zero means no limit.
	MaxMoves int
	// Err is set by a seat that ends the game because it has failed, as when a bot crashes.
	Err error

	// queues has a queue for every snake, so that a person can take over any seat.
	queues []Queue
	// turns holds the turns of the last move.
	turns []game.Direction
}

// New returns a match in which a lineup continues a recorded game from its current position. It also stores
// the lineup's labels in the recording.
func New(recording *replay.Recording, lineup Lineup) *Match {
	count := lineup.Count
	m := &Match{
		Recording: recording,
		Lineup:    lineup,
		queues:    make([]Queue, count),
		turns:     make([]game.Direction, count),
	}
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

// Starter starts a match. [Start] is one, and package bot has another, which also seats bots.
type Starter func(game.Config, Lineup) (*Match, error)

// Start returns a match of a new game.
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

// Queue returns the queue for a person's turns of a snake.
func (m *Match) Queue(snake int) *Queue { return &m.queues[snake] }

// Game returns the live game.
func (m *Match) Game() *game.Game { return m.Recording.Game() }

// Next returns the turn that a snake takes in the coming move, as far as that is known.
func (m *Match) Next(snake int) game.Direction { return m.Seats[snake].Next(m.Game()) }

// NextRound sets up the next round if the last one is over. Step does that too, so an owner calls NextRound only to
// show the new board before its first move.
func (m *Match) NextRound() { m.Game().NextRound() }

// Step makes one move. It first waits for every [Thinker], however long that takes.
func (m *Match) Step() game.Events {
	g := m.Game()
	m.NextRound()
	m.Ready(forever)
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
		// Quit a match whose rounds keep ending in draws. The engine ends most such matches itself, but not a duel
		// with the default options: the first release had no such rule, and its replays must still play back.
		m.Recording.Quit()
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

// LastTurns returns each snake's turn in the last move. The next Step overwrites the slice.
func (m *Match) LastTurns() []game.Direction { return m.turns }

// Quit ends the game, unless it is over already.
func (m *Match) Quit() {
	m.Recording.Quit()
	m.endRound()
}

// dropStaleTurns drops queued turns that no longer make sense, because the move was blocked or a snake has swapped
// its head and tail.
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

// HumanAlive reports whether a person at this keyboard still has a snake in this round.
func (m *Match) HumanAlive() bool {
	return slices.ContainsFunc(m.Lineup.Humans(), func(snake int) bool { return m.Game().Snakes()[snake].Alive() })
}

// PlayBack plays a recording back from its start, and tells a listener about each move. When a saved game is
// continued, that brings a new listener up to date.
func PlayBack(recording *replay.Recording, listener Listener) {
	player := recording.Player()
	for range player.Len() {
		player.Game().NextRound()
		listener.BeforeMove(player.Game())
		listener.AfterMove(player.Game(), player.Step())
	}
}

// RacePoints returns what decides a race against a ghost (the replay of an earlier game): the score, or in versus
// the rounds that the first seat won.
func RacePoints(g *game.Game) int {
	if len(g.Snakes()) > 1 {
		return g.Wins(0)
	}
	return g.Score()
}
