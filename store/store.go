// Package store keeps scores, settings and unfinished games in one bbolt file.
//
// A change joins a queue in memory and returns at once. [Store.Flush] writes the
// queue in one transaction, and a query shows the file with the queue laid over
// it, so what could not be saved yet is still seen. The file is opened for each
// operation, which lets several copies of the game share it.
package store

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/adrg/xdg"
)

// Any query or Flush may wrap these. The file is then left as it is.
var (
	// ErrForeign tells that something else lies at the path.
	ErrForeign = errors.New("not a Snake data file")
	// ErrNewer tells that the file has a format that this release does not know.
	ErrNewer = errors.New("written by a newer Snake: upgrade to use it")
)

var errNowhere = errors.New("there is no place for the data file: name one with --data")

// Store is a data file and the changes that are yet to reach it. It is safe for
// concurrent use. When the file cannot be read, a query returns what was last
// read, with the queue laid over it, together with the error.
type Store struct {
	path                string
	readWait, writeWait time.Duration

	busy    sync.Mutex // guards the next two, and is held during I/O but not while waiting for another copy
	known   recordSet  // all that was last read or written
	suspect bool       // a query met damage, so the next save checks everything

	mu         sync.Mutex // guards the rest, and is never held during I/O
	queue      []*change
	recoveries []Recovery
}

// change is one entry of the queue. It runs once for every query until it is
// saved, so it touches nothing but the view.
type change struct {
	subject string // a later change with the same subject replaces this one; "" for none
	apply   func(*view)
}

// Recovery tells what became of a damaged file.
type Recovery struct {
	SetAside string // where the old file lies
	Scores   int    // how many the data now holds
}

// DefaultPath returns snake/snake.db in the user's data directory. It creates nothing.
func DefaultPath() (string, error) {
	// Without a home, xdg would settle for the root of the file system.
	if _, err := os.UserHomeDir(); err != nil && !filepath.IsAbs(os.Getenv("XDG_DATA_HOME")) {
		return "", fmt.Errorf("no home directory: %w", err)
	}
	return filepath.Join(xdg.DataHome, "snake", "snake.db"), nil
}

// New returns the store at path, without any I/O. With the path "", changes last
// as long as the process. A query waits at most readWait for another copy's lock.
func New(path string, readWait time.Duration) *Store {
	return &Store{path: path, readWait: readWait, writeWait: 5 * time.Second, known: recordSet{}}
}

// Flush writes the queue in one transaction, and creates the file and its folder
// if need be. It waits several seconds for another copy's lock. What it could not
// write stays in the queue for the next call.
func (s *Store) Flush() error {
	if s.path == "" {
		return errNowhere
	}
	return s.explain(s.withFile(creating, time.Now().Add(s.writeWait), s.save))
}

// Recoveries returns and forgets what happened to damaged files since the last
// call, so that the player is told once.
func (s *Store) Recoveries() []Recovery {
	s.mu.Lock()
	defer s.mu.Unlock()
	recoveries := s.recoveries
	s.recoveries = nil
	return recoveries
}

func (s *Store) enqueue(subject string, apply func(*view)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if subject != "" {
		s.queue = slices.DeleteFunc(s.queue, func(c *change) bool { return c.subject == subject })
	}
	s.queue = append(s.queue, &change{subject, apply})
}

// overlay lays the queue over base, and returns the changes that it applied.
func (s *Store) overlay(base source) (*view, []*change) {
	s.mu.Lock()
	changes := slices.Clone(s.queue)
	s.mu.Unlock()

	v := newView(base)
	for _, c := range changes {
		c.apply(v)
	}
	return v, changes
}

// dequeue drops saved changes, and keeps those that were queued meanwhile.
func (s *Store) dequeue(saved []*change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queue = slices.DeleteFunc(s.queue, func(c *change) bool { return slices.Contains(saved, c) })
}

// Read answers several questions under one lock. read may run more than once, and
// its last run counts. When the file cannot be read, that run sees what is known of it.
func (s *Store) Read(read func(Snapshot)) (err error) {
	answered := false
	answerFrom := func(base source) error {
		v, _ := s.overlay(base)
		read(Snapshot{v})
		if answered = v.err == nil; answered {
			maps.Copy(s.known, v.read)
		}
		return v.err
	}
	if s.path != "" {
		err = s.explain(s.read(answerFrom))
	}
	if !answered {
		s.busy.Lock()
		defer s.busy.Unlock()
		v, _ := s.overlay(s.known)
		read(Snapshot{v})
	}
	return err
}

// explain makes sure that an error names the file.
func (s *Store) explain(err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := err.(*os.PathError); ok && pathErr.Path == s.path { //nolint:errorlint // a wrapper's words must stay
		err = pathErr.Err
	}
	return fmt.Errorf("data file %q: %w", s.path, err)
}
