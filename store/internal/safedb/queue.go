package safedb

import (
	"cmp"
	"slices"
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
// A change that is meant to supersede earlier ones, such as an autosave, shares a
// subject with them. The previous change of that subject is dropped from the queue if
// the data comes out the same without it. The subject "" supersedes nothing.
func (db *DB) Update(subject string, apply func(*Tx)) *Change {
	q := &db.queue
	q.mu.Lock()
	defer q.mu.Unlock()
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

// after returns the changes that are numbered above applied, and that a file with
// the given stamp does not hold yet.
func (q *queue) after(applied uint64, file stamp) []*Change {
	q.mu.Lock()
	defer q.mu.Unlock()
	if file == q.committing {
		applied = max(applied, q.committingThrough)
	}
	first, _ := q.search(applied + 1)
	return slices.Clone(q.changes[first:])
}

// drop removes a change that a later one has superseded.
func (q *queue) drop(c *Change) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if i, found := q.search(c.number); found {
		q.changes = slices.Delete(q.changes, i, i+1)
	}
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
	first, _ := q.search(through + 1)
	q.changes = slices.Delete(q.changes, 0, first)
}

func (q *queue) newestNumber() uint64 {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.newest
}

func (q *queue) search(number uint64) (index int, found bool) {
	return slices.BinarySearchFunc(q.changes, number, func(c *Change, number uint64) int {
		return cmp.Compare(c.number, number)
	})
}
