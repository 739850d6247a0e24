package room

import (
	"context"
	"sync"

	"snake/store"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/player/standings"
	"snake/ui/internal/remote/arenahost"
)

// Lobby holds every session of this process, and the rooms.
type Lobby struct {
	// Load measures how late the server's moves are. The clocks of all sessions share it.
	Load clock.Load

	// Clock times the countdowns and the matches. A test may replace it before anyone arrives.
	Clock Clock

	// Arena runs only while somebody plays in it or watches it.
	Arena *arenahost.Host

	file *store.Store // file is the host's data file.
	fail func(error)  // fail reports a panic, or a match that could not be saved.

	// background counts the referees, their saves and the goroutine that follows the store.
	background sync.WaitGroup

	// refreshing lets one refresh run at a time, and guards last. It is taken before mu.
	refreshing sync.Mutex
	last       lastRefresh

	mu            sync.Mutex
	closed        bool
	stopFollowing context.CancelFunc // stopFollowing is nil unless the process is hosting.
	visitors      []*Visitor         // visitors is in the order of arrival.
	rooms         []*room
	presence      presence

	standings        []standings.Row
	standingsReaders subscribers
	hasNewMatch      bool // hasNewMatch is set if a match has ended since the standings were read.
}

// NewLobby returns an empty lobby, which saves its matches in the host's store.
// It calls fail when a match has panicked or could not be saved.
func NewLobby(file *store.Store, fail func(error)) *Lobby {
	return &Lobby{Clock: SystemClock{}, Arena: arenahost.NewShared(fail), file: file, fail: fail}
}

// StartHosting tells the lobby that guests can come in. Until StopHosting, it keeps
// names and standings up to date with the data file, which other processes may change.
func (l *Lobby) StartHosting() {
	defer l.lock()()
	if l.stopFollowing != nil || l.closed {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	l.stopFollowing = cancel
	l.background.Go(func() { l.followStore(ctx) })
	l.overviewChanged()
}

// StopHosting ends every match without a result, and every countdown.
func (l *Lobby) StopHosting() {
	defer l.lock()()
	if l.stopFollowing != nil {
		l.stopFollowing()
		l.stopFollowing = nil
	}
	for _, r := range l.rooms {
		r.halt()
	}
	l.overviewChanged()
}

// Close calls StopHosting, and keeps any match from starting again. It returns once the matches that had ended are saved.
func (l *Lobby) Close() {
	l.mu.Lock()
	l.closed = true
	l.mu.Unlock()
	l.StopHosting()
	l.background.Wait()
}

// lock takes the mutex, for use as: defer l.lock()().
func (l *Lobby) lock() (unlock func()) {
	l.mu.Lock()
	return l.mu.Unlock
}

// subscribers are the visitors who wait to hear that a view has changed. The zero value is empty.
type subscribers struct{ waiting map[*Visitor]struct{} }

func (s *subscribers) add(v *Visitor) {
	if s.waiting == nil {
		s.waiting = map[*Visitor]struct{}{}
	}
	s.waiting[v] = struct{}{}
}

func (s *subscribers) remove(v *Visitor) { delete(s.waiting, v) }

func (s *subscribers) isEmpty() bool { return len(s.waiting) == 0 }

// notify tells each subscriber once, and forgets them. They subscribe again by reading the view again.
func (s *subscribers) notify() {
	for v := range s.waiting {
		v.session.Changed()
	}
	clear(s.waiting)
}
