package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"snake/store/internal/safedb"
)

// ErrStale means that a change was refused, because another window has modified the data that it was based on.
var ErrStale = errors.New("another window has changed this meanwhile")

// errNotAllowed means that a change was refused, because the store's player may not make it.
var errNotAllowed = errors.New("this change is not allowed")

// changeKind says what would be lost if a change were never saved.
type changeKind string

const (
	finishedGameChange   changeKind = "finished"
	unfinishedGameChange changeKind = "unfinished"
	matchChange          changeKind = "match"
	progressChange       changeKind = "progress"
	guestChange          changeKind = "guest"
	playerChange         changeKind = "player"
	settingChange        changeKind = "setting"
)

// change holds what the queue of unsaved changes needs to know about one of them.
type change struct {
	kind changeKind

	// replaces names what the change overwrites as a whole, such as one setting, or is "".
	// Of the queued changes that one session has made to the same thing, only the last is kept.
	replaces string
}

// session tracks the changes of one user of the store, such as one SSH connection, separately from those of the others
// in the same process.
type session struct {
	number uint64

	mu          sync.Mutex
	last        *safedb.Change       // last is the session's newest change.
	conditional []*conditionalChange // TakeRefusal has not yet checked the outcome of these.
}

// conditionalChange is a change that the store may refuse.
type conditionalChange struct {
	queued  *safedb.Change
	refusal atomic.Pointer[error] // refusal is the outcome of the change's last run.
}

// NewSession returns the same store with its own tracking for [Store.Unsaved] and [Store.TakeRefusal]. The stores that
// [Store.As] derives from it share that tracking.
func (s *Store) NewSession() *Store {
	other := *s
	other.session = &session{number: s.serial.Add(1)}
	return &other
}

// enqueue adds a change to the queue. apply may run several times, so it must touch nothing but the transaction.
func (s *Store) enqueue(c change, apply func(transaction)) *safedb.Change {
	// A change replaces a queued one with the same subject, so one that replaces nothing gets a unique subject. Pending
	// reads the kind back from the first part.
	subject := fmt.Sprint(c.kind, "/", s.session.number, "/", s.player, "/", c.replaces)
	if c.replaces == "" {
		subject = fmt.Sprint(c.kind, "/", s.serial.Add(1))
	}
	s.session.mu.Lock()
	defer s.session.mu.Unlock()
	s.session.last = s.db.Update(subject, func(records *safedb.Tx) { apply(s.begin(records)) })
	return s.session.last
}

// update queues a change to the records of the store's player. The change is skipped if that player has been removed.
func (s *Store) update(c change, apply func(transaction)) {
	s.enqueue(c, func(tx transaction) {
		if tx.player.ID != "" {
			apply(tx)
		}
	})
}

// updateAsHost queues a change that concerns everybody. It does nothing on a guest's store.
func (s *Store) updateAsHost(c change, apply func(transaction)) {
	if !s.isGuest {
		s.enqueue(c, apply)
	}
}

// updateIf queues a change that may be refused. apply first compares what the change was
// based on with what is stored, and returns [ErrStale] or another reason before it writes anything.
func (s *Store) updateIf(c change, apply func(transaction) error) {
	conditional := &conditionalChange{}
	conditional.queued = s.enqueue(c, func(tx transaction) {
		isRemovedGuest := s.isGuest && tx.player.ID == ""
		err := errNotAllowed
		if !isRemovedGuest {
			err = apply(tx)
		}
		conditional.refusal.Store(&err)
	})
	s.session.mu.Lock()
	defer s.session.mu.Unlock()
	s.session.conditional = append(s.session.conditional, conditional)
}

// TakeRefusal returns why a change of this session was refused, such as [ErrStale] or [ErrNameTaken], or nil if none
// was. A refusal is known only after the flush that would have saved the change. One call clears all known refusals,
// and returns the first.
func (s *Store) TakeRefusal() error {
	s.session.mu.Lock()
	defer s.session.mu.Unlock()
	var refusal error
	s.session.conditional = slices.DeleteFunc(s.session.conditional, func(c *conditionalChange) bool {
		if s.db.IsQueued(c.queued) {
			return false
		}
		if err := c.refusal.Load(); err != nil && refusal == nil {
			refusal = *err
		}
		return true
	})
	return refusal
}

// Unsaved reports whether a change of this session is yet to be saved.
func (s *Store) Unsaved() bool {
	s.session.mu.Lock()
	defer s.session.mu.Unlock()
	return s.db.IsQueued(s.session.last)
}

// Pending counts the changes that are yet to be saved, by what would be lost with them.
type Pending struct {
	FinishedGames   int
	UnfinishedGames int
	Matches         int // Matches are outcomes for the standings.
	Progress        int // Progress is stars, times, drafts of levels, and changes to scores.
	Guests          int // Guests are new guests, keys and personal codes.
	Other           int // Other is settings, and changes to the list of players.
}

// HasPlay reports whether anything that was played or made is pending, and not only settings and the like.
func (p Pending) HasPlay() bool {
	return p.FinishedGames+p.UnfinishedGames+p.Matches+p.Progress > 0
}

// Pending returns what all sessions together have yet to save.
func (s *Store) Pending() Pending {
	counts := map[changeKind]int{}
	for _, subject := range s.db.Queued() {
		kind, _, _ := strings.Cut(subject, "/")
		counts[changeKind(kind)]++
	}
	return Pending{
		FinishedGames:   counts[finishedGameChange],
		UnfinishedGames: counts[unfinishedGameChange],
		Matches:         counts[matchChange],
		Progress:        counts[progressChange],
		Guests:          counts[guestChange],
		Other:           counts[playerChange] + counts[settingChange],
	}
}
