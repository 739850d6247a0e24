// Package data is the screens' only way to the store. It keeps the data file off
// the path of a key or a move: changes are made in memory, and commands read and write.
package data

import (
	"errors"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/store"
	"snake/ui/internal/clock"
)

// RetryAfter is the wait between two tries to read or save.
const RetryAfter = 3 * time.Second

// Store takes changes, and saves them one flush at a time.
type Store struct {
	file  *store.Store
	clock *clock.Clock

	player, guess string // See PlayAs.

	dirty     bool // There are changes that no flush has set out to write.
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
func New(file *store.Store, c *clock.Clock) *Store { return &Store{file: file, clock: c, dirty: true} }

// change returns the file to make a change on, and sees that it gets written.
func (s *Store) change() *store.Store {
	s.dirty = true
	return s.file.As(s.player)
}

// Suspend keeps an unfinished game.
func (s *Store) Suspend(r store.Result, replay []byte) {
	s.change().Suspend(r, replay)
	s.suspended = r.ID
}

// KeepGhost keeps the replay that an unfinished game is raced against.
func (s *Store) KeepGhost(id store.GameID, replay []byte) { s.change().KeepGhost(id, replay) }

// LastSuspended returns the game that was last given to Suspend.
func (s *Store) LastSuspended() store.GameID { return s.suspended }

// Finish records the end of a game.
func (s *Store) Finish(r store.Result, replay []byte) {
	s.change().Finish(r, replay)
	s.finished = append(s.finished, r)
}

// ClearLevel records that a campaign level was cleared.
func (s *Store) ClearLevel(id string, took time.Duration) { s.change().ClearLevel(id, took) }

// Finished returns the games that have ended since the program started, oldest first.
func (s *Store) Finished() []store.Result { return s.finished }

// Latest returns the last of Finished, or the zero result.
func (s *Store) Latest() store.Result {
	if len(s.finished) == 0 {
		return store.Result{}
	}
	return s.finished[len(s.finished)-1]
}

// Recoveries returns and forgets what has happened to a damaged, replaced or emptied file.
func (s *Store) Recoveries() []store.Recovery { return s.file.Recoveries() }

// SaveErr returns why the last flush failed, if it did.
func (s *Store) SaveErr() error { return s.saveErr }

// Flush returns a command that writes the changes, unless there are none or it is not their turn.
func (s *Store) Flush() tea.Cmd {
	if !s.dirty || s.flushing || s.waiting {
		return nil
	}
	s.dirty, s.flushing = false, true
	return func() tea.Msg { return SaveMsg{err: s.file.Flush()} }
}

// FlushNow writes the changes out of turn, for a process that is about to be suspended. It is a [tea.Cmd].
func (s *Store) FlushNow() tea.Msg {
	_ = s.file.Flush() // The changes are still marked, so the next Flush reports a failure.
	return nil
}

// Update takes the result of a flush, and plans another try after a failure.
func (s *Store) Update(msg SaveMsg) tea.Cmd {
	if msg.retry {
		s.waiting, s.dirty = false, true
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
