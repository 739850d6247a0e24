package bot

import (
	"cmp"
	"runtime"
	"sync"
	"time"

	"snake/game"
	"snake/game/match"
)

const (
	// DefaultTimeout is the time that a bot has for one answer.
	DefaultTimeout = 500 * time.Millisecond
	// startTime is the extra time that a bot gets to start up.
	startTime = 10 * time.Second
	// shortStartTime replaces startTime for a bot that did not answer at all in Roster.Check. Otherwise one
	// such bot would cost a tournament ten seconds for each of its games.
	shortStartTime = time.Second
)

// Roster starts matches with bots, and keeps track of them until Close. Set its fields before the first match. Its
// methods are safe for concurrent use.
type Roster struct {
	// Bots are the bots that Start puts into a match, in order. Each takes one seat, which means that it steers one snake.
	Bots []Bot
	// Timeout is the time for one answer.
	Timeout time.Duration
	// MaxMoves ends a game after that many moves. If it is 0, only games with a bot have a limit: see MoveLimit.
	MaxMoves int
	// Parallel says that several matches run at once. Bots then wait for their turn before their clock starts: no more
	// of them think at a time than there are cores, and each server gets one request at a time.
	Parallel bool
	// Forfeits makes a bot that fails drop out while the game goes on. Otherwise its failure ends the game.
	Forfeits bool
	// KeepNotes keeps what each bot printed and answered, move by move, for [Seat.Notes].
	KeepNotes bool

	// workers counts the goroutines that talk to bots.
	workers sync.WaitGroup

	mu sync.Mutex
	// seats holds the seats whose bots may still be running.
	seats map[*Seat]bool
	// cores limits how many bots think at once, if the roster is Parallel.
	cores   semaphore
	servers map[string]*server
	// silent holds the commands that did not answer in Check.
	silent       map[string]bool
	firstFailure error
}

// Start is a [match.Starter] that gives the lineup's bot seats to r.Bots, and names the seats after them.
func (r *Roster) Start(config game.Config, lineup match.Lineup) (*match.Match, error) {
	for i, snake := range lineup.SeatsOf(match.Bot) {
		lineup.Seats[snake].Label = r.Bots[i].Name()
	}
	return r.StartWith(r.Bots, config, lineup)
}

// StartWith starts a match in which the given bots take the lineup's bot seats, in order. No program is started and
// no request is sent before the first move.
func (r *Roster) StartWith(bots []Bot, config game.Config, lineup match.Lineup) (*match.Match, error) {
	m, err := match.Start(config, lineup)
	if err != nil {
		return nil, err
	}
	m.MaxMoves = r.MaxMoves
	if !lineup.HasBots() {
		return m, nil
	}
	m.MaxMoves = r.MoveLimit(config)
	nameComputers(m)
	for i, snake := range lineup.SeatsOf(match.Bot) {
		m.Seats[snake] = r.newSeat(bots[i], m, snake)
	}
	return m, nil
}

// nameComputers records the strength of each computer seat as its name. Battlesnakes are told those names, and so
// the replay must have them to rebuild a request.
func nameComputers(m *match.Match) {
	names := m.Recording.SeatNames()
	for snake, seat := range m.Lineup.Seats[:m.Lineup.Count] {
		if names[snake] == "" && seat.Driver != match.Human {
			names[snake] = seat.Driver.String()
		}
	}
	m.Recording.NameSeats(names)
}

// MoveLimit returns r.MaxMoves or, without one, a limit that ends the game of a bot that only circles. The limit is
// the number of cells squared, which is twice what it takes to fill the board with a whole tour for each food.
func (r *Roster) MoveLimit(config game.Config) int {
	cellsSquared := func(size game.Size) int {
		cells := size.Width * size.Height
		return cells * cells
	}
	onLevels := 0
	for _, level := range config.Levels {
		onLevels += cellsSquared(level.Size)
	}
	return cmp.Or(r.MaxMoves, onLevels, cellsSquared(config.Size))
}

func (r *Roster) newSeat(b Bot, m *match.Match, snake int) *Seat {
	s := &Seat{roster: r, bot: b, match: m, snake: snake, journal: &journal{byMove: r.KeepNotes}}
	if b.IsBattlesnake() {
		s.link = newBattlesnake(r.endpointOf(b), m, snake)
	} else {
		s.link = r.newProgram(b, snake, s.journal)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.seats == nil {
		r.seats = map[*Seat]bool{}
	}
	r.seats[s] = true
	return s
}

func (r *Roster) newProgram(b Bot, snake int, notes *journal) *program {
	p := &program{
		command:   b.command,
		snake:     snake,
		timeout:   r.Timeout,
		startTime: startTime,
		exitTime:  exitTime,
		cores:     r.coreLimit(),
		journal:   notes,
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.silent[b.given] {
		p.startTime = shortStartTime
	}
	return p
}

// endpointOf returns the endpoint for requests to a Battlesnake. All Battlesnakes at one host and port share a server.
func (r *Roster) endpointOf(b Bot) endpoint {
	cores, key := r.coreLimit(), serverKey(b.address)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.servers == nil {
		r.servers = map[string]*server{}
	}
	if r.servers[key] == nil {
		r.servers[key] = &server{}
		if r.Parallel {
			r.servers[key].queue = make(semaphore, 1)
		}
	}
	return endpoint{address: b.address, server: r.servers[key], cores: cores, timeout: r.Timeout}
}

// coreLimit returns the semaphore that a bot holds while it thinks, and makes it on first use. It is nil unless r.Parallel is set.
func (r *Roster) coreLimit() semaphore {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.Parallel && r.cores == nil {
		r.cores = make(semaphore, runtime.GOMAXPROCS(0))
	}
	return r.cores
}

// noteFailure keeps the first failure that ended a game, for Close to return.
func (r *Roster) noteFailure(failure error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.firstFailure = cmp.Or(r.firstFailure, failure)
}

// release stops the bot of a seat whose game is over.
func (r *Roster) release(s *Seat) {
	s.link.close()
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.seats, s)
}

// Close stops the bots of unfinished games, waits for the others to end, and returns the first failure that ended a
// game. No match may make a move during or after the call.
func (r *Roster) Close() error {
	r.mu.Lock()
	for s := range r.seats {
		if !s.gameOver {
			s.link.close()
			s.finish()
		}
	}
	r.mu.Unlock()
	r.workers.Wait()
	return r.firstFailure
}

// semaphore limits how many goroutines do something at once, and serves them in order. A nil semaphore has no limit.
type semaphore chan struct{}

func (s semaphore) acquire() {
	if s != nil {
		s <- struct{}{}
	}
}

func (s semaphore) release() {
	if s != nil {
		<-s
	}
}
