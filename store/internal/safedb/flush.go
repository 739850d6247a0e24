package safedb

import (
	"errors"
	"os"
	"sync"
	"time"
)

const (
	// While calls of Flush overlap, as on a server, each save first waits gatherPause for
	// more changes. That spares most of the writes, and leaves the lock to other processes.
	gatherPause = 50 * time.Millisecond
	// crowdedFor is how long after the last overlap the saves still wait.
	crowdedFor = time.Second

	// After a failure, the next save waits retryFactor times as long as the failed one took, up to maxRetryPause. So
	// retries take a small share of a core.
	retryFactor   = 20
	maxRetryPause = 2 * time.Second
	// retryTimeout limits the wait for the lock when the previous save has failed too.
	retryTimeout = time.Second
)

// flusher lets the calls of Flush that overlap share one save.
type flusher struct {
	mu        sync.Mutex   // mu guards the next three fields.
	next      func() error // next runs the upcoming save once. All who call Flush before it begins share it.
	callers   int          // This many calls of Flush are under way.
	crowdedAt time.Time    // crowdedAt is when calls of Flush last overlapped.

	saveMu  sync.Mutex // saveMu lets one save run at a time, and guards the rest.
	failing bool       // The last save has failed.
	retryAt time.Time  // No save begins before this time.
}

// Flush writes the queue in one transaction, and creates the file and its folder if
// need be. What it could not write stays queued, and the error gives the cause.
//
// Every call waits for a save that begins after it, and calls that overlap share one.
// A save waits up to 5 seconds for another process's lock, or 1 second if the previous
// save failed. So any number of callers may retry as often as they like.
func (db *DB) Flush() error {
	f := &db.flusher
	f.mu.Lock()
	f.callers++
	if f.callers > 1 {
		f.crowdedAt = time.Now()
	}
	if f.next == nil {
		f.next = sync.OnceValue(db.flushInTurn)
	}
	flush := f.next
	f.mu.Unlock()

	err := flush()

	f.mu.Lock()
	defer f.mu.Unlock()
	f.callers--
	return err
}

// flushInTurn waits until the next save is due, and runs it.
func (db *DB) flushInTurn() error {
	f := &db.flusher
	f.saveMu.Lock()
	defer f.saveMu.Unlock()
	time.Sleep(f.pause())
	f.mu.Lock()
	// From here on, a new call of Flush needs a later save, since this one may miss its changes.
	f.next = nil
	f.mu.Unlock()

	timeout := db.writeTimeout
	if f.failing {
		timeout = min(timeout, retryTimeout)
	}
	worked, err := db.saveQueue(time.Now().Add(timeout))
	f.failing = err != nil && !errors.Is(err, ErrNoBackup)
	if f.failing {
		f.retryAt = time.Now().Add(min(retryFactor*worked, maxRetryPause))
	}
	return err
}

// pause returns how long the next save has to wait.
func (f *flusher) pause() time.Duration {
	f.mu.Lock()
	defer f.mu.Unlock()
	pause := time.Until(f.retryAt)
	if time.Since(f.crowdedAt) < crowdedFor {
		return max(pause, gatherPause)
	}
	return pause
}

// saveQueue locks the file and saves. worked is the time that took, without the wait for the lock.
func (db *DB) saveQueue(deadline time.Time) (worked time.Duration, err error) {
	if db.path == "" {
		return 0, errNoPath
	}
	timedSave := func(file *os.File) error {
		start := time.Now()
		err := db.save(file)
		worked += time.Since(start)
		return err
	}
	err = db.withFile(creating, deadline, timedSave)
	if errors.Is(err, errJustUpgraded) {
		err = db.withFile(creating, deadline, timedSave)
	}
	return worked, db.withPath(err)
}
