package safedb

import (
	"slices"
	"sort"
	"sync"
)

// Change is one call of [DB.Update].
type Change struct {
	number  uint64 // Changes are numbered from 1, in the order of their calls.
	subject string
	apply   func(*Tx)
}

// Update queues a change. apply may run several times, in any goroutine, until the
// change is saved. It must be deterministic, and should touch nothing but the Tx.
//
// The change takes the place of a queued one with the same subject, unless that is "". So the queue does not grow with
// autosaves. The earlier change may or may not have been applied by then, so the later one must produce the same data
// either way.
func (db *DB) Update(subject string, apply func(*Tx)) *Change {
	q := &db.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	if subject != "" {
		q.changes = slices.DeleteFunc(q.changes, func(c *Change) bool { return c.subject == subject })
	}
	q.newest++
	change := &Change{number: q.newest, subject: subject, apply: apply}
	q.changes = append(q.changes, change)
	return change
}

// IsQueued reports whether a change, or the one that superseded it, is yet to be saved.
// It reports false for nil.
func (db *DB) IsQueued(c *Change) bool {
	q := &db.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	return c != nil && c.number > q.saved
}

// Queued returns the subjects of the changes that are not saved yet, oldest first.
func (db *DB) Queued() (subjects []string) {
	q := &db.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, c := range q.changes {
		subjects = append(subjects, c.subject)
	}
	return subjects
}

// queue holds the changes that are not saved yet. Its mutex is never held during I/O.
type queue struct {
	mu      sync.Mutex
	changes []*Change // The changes are ordered by number.
	newest  uint64    // newest is the number of the last change that was made.
	saved   uint64    // All changes up to this number are in the file.

	// While a commit is under way, a reader may already find it in the file. The file then
	// has the stamp committing, and holds all changes up to the number committingThrough.
	committing        stamp
	committingThrough uint64
}

// after returns the changes that are numbered above applied, and that a file with the
// given stamp does not hold yet. It also returns the number of the newest change.
func (q *queue) after(applied uint64, file stamp) (changes []*Change, newest uint64) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if file == q.committing {
		applied = max(applied, q.committingThrough)
	}
	return slices.Clone(q.changes[q.countThrough(applied):]), q.newest
}

// beginCommit announces that the file is about to get a stamp, and with it all changes up to a number.
func (q *queue) beginCommit(file stamp, through uint64) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.committing, q.committingThrough = file, through
}

// markSaved removes all changes up to a number, and keeps those that were queued since.
func (q *queue) markSaved(through uint64) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.saved = max(q.saved, through)
	q.changes = slices.Delete(q.changes, 0, q.countThrough(through))
}

func (q *queue) newestNumber() uint64 {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.newest
}

// countThrough returns how many of the queued changes are numbered up to a number.
func (q *queue) countThrough(number uint64) int {
	return sort.Search(len(q.changes), func(i int) bool { return q.changes[i].number > number })
}
