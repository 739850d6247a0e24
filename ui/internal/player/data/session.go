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

// Session is the store as one running program uses it. It knows who is playing, and saves
// the program's changes with one flush at a time. Use it only from the program's Update goroutine.
type Session struct {
	// Store is bound to the current player. A tea.Cmd has to capture a copy of this pointer, since a switch of player
	// replaces it.
	*store.Store

	library levelfiles.Library // The session only reads the levels. Files changes them.
	clock   *clock.Clock

	player    store.Player
	loginName string

	flushDue   bool // A flush is needed even if nothing has changed.
	flushing   bool
	retryLater bool // A flush has failed, and the next try is not due yet.
	saveErr    error
	refusal    error

	finished      []store.Result
	lastSuspended store.GameID
}

// SaveMsg is the result of a flush, or the signal to retry a failed one. Pass it to [Session.Update].
type SaveMsg struct {
	err   error
	retry bool
}

// NewSession returns a session whose first flush creates or checks the data file.
// loginName is used as the player's name until they have a name.
func NewSession(file *store.Store, loginName string, library levelfiles.Library, c *clock.Clock) *Session {
	return &Session{Store: file.NewSession().WithLoginName(loginName), loginName: loginName, library: library, clock: c, flushDue: true}
}

// Raise keeps the highest value that the player has reached under a name.
func (s *Session) Raise(name record.Name, value int) { s.Store.Raise(name.String(), value) }

// Suspend saves an unfinished game.
func (s *Session) Suspend(r store.Result, replay []byte) {
	s.Store.Suspend(r, replay)
	s.lastSuspended = r.ID
}

// LastSuspended returns the game that was last given to [Session.Suspend].
func (s *Session) LastSuspended() store.GameID { return s.lastSuspended }

// Finish records the end of a game.
func (s *Session) Finish(r store.Result, replay []byte) {
	s.Store.Finish(r, replay)
	s.finished = append(s.finished, r)
}

// Finished returns the games that have ended since the program started, oldest first.
func (s *Session) Finished() []store.Result { return s.finished }

// Latest returns the game that has ended last, or the zero result.
func (s *Session) Latest() store.Result {
	if len(s.finished) == 0 {
		return store.Result{}
	}
	return s.finished[len(s.finished)-1]
}

// SaveErr returns why the last flush failed, if it did.
func (s *Session) SaveErr() error { return s.saveErr }

// Refusal returns why the store has refused one of the session's changes, until [Session.DismissRefusal].
func (s *Session) Refusal() error { return s.refusal }

// DismissRefusal forgets a refusal that the player has had the chance to read.
func (s *Session) DismissRefusal() { s.refusal = nil }

// Flush returns a command that writes the changes. It returns nil if there are none, if a
// flush is under way, or if one has failed a moment ago.
func (s *Session) Flush() tea.Cmd {
	if s.flushing || s.retryLater {
		return nil
	}
	if !s.flushDue && !s.Unsaved() {
		return nil
	}
	s.flushDue, s.flushing = false, true
	file := s.Store
	return func() tea.Msg { return SaveMsg{err: file.Flush()} }
}

// FlushNow returns a command that writes the changes at once, even if a flush is under way or waits for a retry. It is
// for a process that is about to be suspended.
func (s *Session) FlushNow() tea.Cmd {
	file := s.Store
	return func() tea.Msg {
		// The error is ignored, because the changes stay queued, and the next Flush reports a failure.
		_ = file.Flush()
		return nil
	}
}

// Update handles the result of a flush, and schedules a retry after a failure.
func (s *Session) Update(msg SaveMsg) tea.Cmd {
	if msg.retry {
		s.retryLater, s.flushDue = false, true
		return nil
	}
	s.flushing, s.saveErr = false, msg.err
	if refusal := s.TakeRefusal(); refusal != nil {
		s.refusal = refusal
	}
	// ErrNoBackup means that the changes were saved and only the backup failed, so it needs no retry.
	s.retryLater = msg.err != nil && !errors.Is(msg.err, store.ErrNoBackup)
	if !s.retryLater {
		return nil
	}
	return s.after(RetryAfter, SaveMsg{retry: true})
}

// after returns a command that delivers a message later.
func (s *Session) after(wait time.Duration, msg tea.Msg) tea.Cmd {
	return s.clock.Timer(s.clock.Now().Add(wait), msg)
}
