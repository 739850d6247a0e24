package arenahost

import (
	"sync/atomic"

	"snake/game"
	"snake/game/arena"
	"snake/store"
)

// Life is one life of a player's snake. Its ID stays the same from its start to its end.
type Life struct {
	ID store.GameID
	arena.Life
}

// member is a player in the arena, with one snake for all their windows.
type member struct {
	// Sessions read these two without the lock: the snake's [arena.ID], and the first move whose snapshot has it.
	id       atomic.Uint32
	joinedAt atomic.Int64

	seats   int          // seats counts the player's windows.
	present int          // present counts the windows through which the player can play now.
	life    store.GameID // life is the life whose end has not been noted yet, or "".
	ended   []Life       // ended holds the lives that no window has taken yet.
}

func (m *member) snakeID() arena.ID { return arena.ID(m.id.Load()) }

// noteEnd queues the current life for saving, with its final record. It does nothing if that has been done already.
func (m *member) noteEnd(life arena.Life) {
	if m.life != "" {
		m.ended, m.life = append(m.ended, Life{m.life, life}), ""
	}
}

// Seat is one window of a player. Only that window's session may use it.
type Seat struct {
	viewer  *Viewer
	host    *Host
	player  store.PlayerID
	member  *member
	present bool
}

// Join adds a window of a player, who is not present until [Seat.Start]. changed is as for [Host.Watch].
// All windows of one player show and steer the same snake. The only possible error is [arena.ErrFull].
func (h *Host) Join(player store.Player, changed func()) (*Seat, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	viewer := h.addViewer(changed)
	m := h.members[player.ID]
	if m == nil {
		id, err := h.world.Join(player.Name)
		if err != nil {
			h.removeViewer(viewer)
			return nil, err
		}
		m = new(member)
		m.id.Store(uint32(id))
		m.joinedAt.Store(int64(h.latest.Load().Move + 1))
		h.members[player.ID] = m
	}
	m.seats++
	return &Seat{viewer: viewer, host: h, player: player.ID, member: m}, nil
}

// lock takes the host's lock, and returns the function that releases it.
func (s *Seat) lock() (unlock func()) {
	s.host.mu.Lock()
	return s.host.mu.Unlock
}

// Read is [Viewer.Read], with the ID of the player's snake. That is zero until a move has been made since they joined.
func (s *Seat) Read(read func(snapshot *arena.Snapshot, own arena.ID)) {
	s.viewer.Read(func(snapshot *arena.Snapshot) {
		if int64(snapshot.Move) < s.member.joinedAt.Load() {
			read(snapshot, 0) // The ID may still be that of somebody who has just left.
		} else {
			read(snapshot, s.member.snakeID())
		}
	})
}

// Start makes the player present in this window, and begins a life unless their snake is alive.
func (s *Seat) Start() {
	defer s.lock()()
	s.setPresent(true)
	s.host.startLife(s.member)
}

func (h *Host) startLife(m *member) {
	if h.checkLife(m) {
		return
	}
	h.world.Start(m.snakeID())
	m.life = store.NewGameID()
}

// checkLife reports whether a member's snake is alive. If it is not, it notes the end of its life.
func (h *Host) checkLife(m *member) (alive bool) {
	snake := h.world.Snake(m.snakeID())
	if !snake.Alive() {
		m.noteEnd(snake.Life)
	}
	return snake.Alive()
}

// SetPresent says whether the player can play through this window, which they cannot while its link
// is silent. A snake is taken off the board when its player is present in no window.
func (s *Seat) SetPresent(present bool) {
	defer s.lock()()
	s.setPresent(present)
}

func (s *Seat) setPresent(present bool) {
	switch {
	case present == s.present:
		return
	case present:
		s.member.present++
	default:
		s.member.present--
	}
	s.present = present
	if s.member.present == 0 {
		s.host.world.Withdraw(s.member.snakeID())
	}
}

// Steer queues the turn that choose returns. choose gets the snake's heading after the turns that wait already.
func (s *Seat) Steer(choose func(heading game.Direction) game.Direction) {
	defer s.lock()()
	world, id := s.host.world, s.member.snakeID()
	world.Steer(id, choose(world.QueuedHeading(id)))
}

// Dash starts a dash, if the snake can make one.
func (s *Seat) Dash() {
	defer s.lock()()
	s.host.world.Dash(s.member.snakeID())
}

// TakeLives returns the lives that are to be saved: those that have ended, each to one window
// only, and then the current one with its record so far.
func (s *Seat) TakeLives() []Life {
	defer s.lock()()
	return s.takeLives()
}

func (s *Seat) takeLives() []Life {
	m := s.member
	alive := s.host.checkLife(m)
	lives := m.ended
	m.ended = nil
	if alive {
		lives = append(lives, Life{m.life, s.host.world.Snake(m.snakeID()).Life})
	}
	return lives
}

// Leave closes the window, and returns what [Seat.TakeLives] would after that. The seat must not be used again.
func (s *Seat) Leave() []Life {
	defer s.lock()()
	s.setPresent(false)
	lives := s.takeLives()
	s.member.seats--
	if s.member.seats == 0 {
		s.host.world.Leave(s.member.snakeID())
		delete(s.host.members, s.player)
	}
	s.host.removeViewer(s.viewer)
	return lives
}
