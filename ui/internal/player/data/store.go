// Package data is the screens' only way to the store. It keeps the data file off
// the path of a key or a move: changes are made in memory, and commands read and write.
package data

import (
	"errors"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/store/levelfiles"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/player/record"
)

// RetryAfter is the wait between two tries to read or save.
const RetryAfter = 3 * time.Second

// Store is the store as one session's player uses it. It saves that session's changes, one flush at a time.
type Store struct {
	*store.Store
	shelf levelfiles.Library // It is only read. Files changes it.
	clock *clock.Clock

	player, guess string // See PlayAs.

	due       bool // A flush is needed even if the present player has changed nothing.
	flushing  bool
	waiting   bool // A flush has failed, and the next try is not due yet.
	saveErr   error
	finished  []store.Result
	suspended store.GameID
}

// SaveMsg is the result of a flush, or the call for the next try. It belongs to Store.Update.
type SaveMsg struct {
	err   error
	retry bool
}

// New returns a Store whose first flush creates or checks the data file.
func New(file *store.Store, shelf levelfiles.Library, c *clock.Clock) *Store {
	return &Store{Store: file.As(""), shelf: shelf, clock: c, due: true}
}

// Raise keeps the highest value that the player has reached under a name.
func (s *Store) Raise(name record.Name, value int) { s.Store.Raise(name.String(), value) }

// Suspend keeps an unfinished game.
func (s *Store) Suspend(r store.Result, replay []byte) {
	s.Store.Suspend(r, replay)
	s.suspended = r.ID
}

// LastSuspended returns the game that was last given to Suspend.
func (s *Store) LastSuspended() store.GameID { return s.suspended }

// Finish records the end of a game.
func (s *Store) Finish(r store.Result, replay []byte) {
	s.Store.Finish(r, replay)
	s.finished = append(s.finished, r)
}

// Finished returns the games that have ended since the program started, oldest first.
func (s *Store) Finished() []store.Result { return s.finished }

// Latest returns the last of Finished, or the zero result.
func (s *Store) Latest() store.Result {
	if len(s.finished) == 0 {
		return store.Result{}
	}
	return s.finished[len(s.finished)-1]
}

// SaveErr returns why the last flush failed, if it did.
func (s *Store) SaveErr() error { return s.saveErr }

// Flush returns a command that writes the changes, unless there are none or it is not their turn.
func (s *Store) Flush() tea.Cmd {
	if s.flushing || s.waiting || !s.due && !s.Unsaved() {
		return nil
	}
	s.due, s.flushing = false, true
	file := s.Store
	return func() tea.Msg { return SaveMsg{err: file.Flush()} }
}

// FlushNow returns a command that writes the changes out of turn, for a process that is about to be suspended.
func (s *Store) FlushNow() tea.Cmd {
	file := s.Store
	return func() tea.Msg {
		_ = file.Flush() // The changes stay queued, so the next Flush reports a failure.
		return nil
	}
}

// Update takes the result of a flush, and plans another try after a failure.
func (s *Store) Update(msg SaveMsg) tea.Cmd {
	if msg.retry {
		s.waiting, s.due = false, true
		return nil
	}
	s.flushing, s.saveErr = false, msg.err
	s.waiting = msg.err != nil && !errors.Is(msg.err, store.ErrNoBackup)
	if !s.waiting {
		return nil
	}
	return s.later(SaveMsg{retry: true})
}

func (s *Store) later(msg tea.Msg) tea.Cmd { return s.clock.Timer(s.clock.Now().Add(RetryAfter), msg) }
