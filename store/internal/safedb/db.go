// Package safedb is a key-value file that survives damage and is shared between
// processes. It adds checksums, a backup, recovery and locking to bbolt.
//
// [DB.Update] queues a change in memory, [DB.Flush] writes the queue in one
// transaction, and [DB.View] shows the file with the queue applied, so what could
// not be saved yet is still seen. The file is open only during an operation.
package safedb

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// View and Flush may wrap these. The file is then left as it is.
var (
	ErrForeign = errors.New("not a Snake data file")
	ErrNewer   = errors.New("written by a newer Snake: upgrade to use it")
)

// ErrNoBackup is wrapped by a Flush that has saved everything, but not to the backup.
var ErrNoBackup = errors.New("saved, but without a backup")

var errNoPath = errors.New("there is no place for the data file: name one with --data")

const (
	// While calls of Flush overlap, as on a server, each write first waits so long for more
	// changes. That saves most of the writes, and leaves the lock to other processes.
	gatherFor = 50 * time.Millisecond
	// cacheLimit is the number of records at which the cache starts over.
	cacheLimit = 4096
)

// DB is a file and the changes that are yet to reach it. It is safe for concurrent use.
type DB struct {
	path                      string
	readTimeout, writeTimeout time.Duration // These limit the wait for another process's lock.
	config                    Config

	ioMu       sync.RWMutex // It is held during I/O, but not while waiting for the lock. Readers share it.
	needsCheck atomic.Bool  // A read met damage, so the next save checks everything.

	cacheMu sync.Mutex
	cache   recordSet // cache holds what was last read or written.

	flushMu sync.Mutex // One flush runs at a time.

	mu         sync.Mutex   // mu guards the rest, and is never held during I/O.
	nextFlush  func() error // Whoever calls Flush before this one has begun joins it.
	flushers   int          // This many calls of Flush are under way.
	crowdedAt  time.Time    // This is when there last were several.
	queue      []*Change
	recoveries []Recovery
}

// Change is one call of Update.
type Change struct {
	subject string
	apply   func(*Tx)
	seen    bool // A reader may go on from a change that it has seen, so that must not be replaced.
}

// Cause is what had happened to a file that needed a recovery.
type Cause uint8

// The causes.
const (
	Damaged Cause = iota
	Replaced
	Emptied
)

// Recovery tells what was done about a file.
type Recovery struct {
	Cause    Cause
	SetAside string // The damaged file, or the backup of the replaced one, lies at this path.
	Count    int    // This is what reindex returned after damage.
}

// Config is what a DB has to know about the data that it holds.
type Config struct {
	// ReadTimeout limits how long a read waits for another process to release the file.
	ReadTimeout time.Duration

	// Reindex makes the records that were salvaged from a damaged file consistent with
	// each other. Its result becomes [Recovery.Count].
	Reindex func(*Tx) (count int)

	// Version is the current format. A new file gets it, an older file is upgraded to it,
	// and a newer file is refused with [ErrNewer].
	Version int

	// Upgrade turns the records of an older format into the current one. It runs when an
	// older file is first opened, after a copy of that file has been set aside.
	//
	// Upgrade may run several times before its outcome is saved, so it must be
	// deterministic. Records that were salvaged after damage may be of any format, so
	// Upgrade also runs on those, with from set to 1, and must leave current records alone.
	Upgrade func(tx *Tx, from int)
}

// Open returns the database at path, without any I/O. With the path "", changes last
// as long as the process.
func Open(path string, config Config) *DB {
	return &DB{path: path, config: config, readTimeout: config.ReadTimeout, writeTimeout: 5 * time.Second, cache: recordSet{}}
}

// New is Open for format 3, without an upgrade.
func New(path string, readTimeout time.Duration, reindex func(*Tx) (count int)) *DB {
	return Open(path, Config{ReadTimeout: readTimeout, Reindex: reindex, Version: 3})
}

// View runs read under one lock, perhaps more than once. When the file cannot
// be read, the last run sees the records that were read or written before.
func (db *DB) View(read func(*Tx)) (err error) {
	defer db.markSeen()
	answered := false
	answerFrom := func(base source) error {
		tx, _ := db.overlay(base)
		read(tx)
		answered = tx.err == nil
		if answered {
			db.remember(tx, nil)
		}
		return tx.err
	}
	if db.path != "" {
		err = db.withPath(db.read(answerFrom))
	}
	if !answered {
		db.ioMu.RLock()
		defer db.ioMu.RUnlock()
		db.cacheMu.Lock()
		defer db.cacheMu.Unlock()
		tx, _ := db.overlay(db.cache.sorted())
		read(tx)
	}
	return err
}

// remember adds to the cache what a transaction has read, and the records that were saved.
func (db *DB) remember(tx *Tx, saved recordSet) {
	db.cacheMu.Lock()
	defer db.cacheMu.Unlock()
	if len(db.cache) >= cacheLimit {
		db.cache = recordSet{}
	}
	for _, records := range tx.read {
		for _, r := range records {
			db.cache[r.Key] = r
		}
	}
	maps.Copy(db.cache, saved)
}

// Update queues a change, in place of one with the same subject that no View has
// seen, unless that is "". apply runs for every View until it is saved, so it may
// touch only the Tx.
func (db *DB) Update(subject string, apply func(*Tx)) *Change {
	db.mu.Lock()
	defer db.mu.Unlock()
	if subject != "" {
		db.queue = slices.DeleteFunc(db.queue, func(c *Change) bool { return c.subject == subject && !c.seen })
	}
	change := &Change{subject: subject, apply: apply}
	db.queue = append(db.queue, change)
	return change
}

// IsQueued reports whether a change is yet to be saved.
func (db *DB) IsQueued(c *Change) bool {
	db.mu.Lock()
	defer db.mu.Unlock()
	return slices.Contains(db.queue, c)
}

// Flush writes the queue. What it could not write stays queued. Calls that overlap share one write.
func (db *DB) Flush() error {
	if db.path == "" {
		return errNoPath
	}
	db.mu.Lock()
	db.flushers++
	if db.flushers > 1 {
		db.crowdedAt = time.Now()
	}
	if db.nextFlush == nil {
		db.nextFlush = sync.OnceValue(db.flush)
	}
	flush := db.nextFlush
	db.mu.Unlock()

	err := flush()
	db.mu.Lock()
	defer db.mu.Unlock()
	db.flushers--
	return err
}

func (db *DB) flush() error {
	db.flushMu.Lock()
	defer db.flushMu.Unlock()
	db.mu.Lock()
	if time.Since(db.crowdedAt) < time.Second {
		db.mu.Unlock()
		time.Sleep(gatherFor)
		db.mu.Lock()
	}
	db.nextFlush = nil
	db.mu.Unlock()
	return db.withPath(db.withFile(creating, time.Now().Add(db.writeTimeout), db.save))
}

// Recoveries returns and forgets the recoveries since the last call.
func (db *DB) Recoveries() []Recovery {
	db.mu.Lock()
	defer db.mu.Unlock()
	recoveries := db.recoveries
	db.recoveries = nil
	return recoveries
}

// Queued returns the subjects of the changes that are not saved yet.
func (db *DB) Queued() (subjects []string) {
	db.mu.Lock()
	defer db.mu.Unlock()
	for _, c := range db.queue {
		subjects = append(subjects, c.subject)
	}
	return subjects
}

func (db *DB) report(r Recovery) {
	db.mu.Lock()
	defer db.mu.Unlock()
	db.recoveries = append(db.recoveries, r)
}

func (db *DB) markSeen() {
	db.mu.Lock()
	defer db.mu.Unlock()
	for _, c := range db.queue {
		c.seen = true
	}
}

// overlay applies the queue on top of base, and returns the changes that it applied.
func (db *DB) overlay(base source) (*Tx, []*Change) {
	tx := newTx(base)
	return tx, db.runQueue(tx)
}

func (db *DB) runQueue(tx *Tx) []*Change {
	db.mu.Lock()
	changes := slices.Clone(db.queue)
	db.mu.Unlock()

	for _, c := range changes {
		c.apply(tx)
	}
	return changes
}

// dequeue drops saved changes, and keeps those that were queued meanwhile.
func (db *DB) dequeue(saved []*Change) {
	db.mu.Lock()
	defer db.mu.Unlock()
	db.queue = slices.DeleteFunc(db.queue, func(c *Change) bool { return slices.Contains(saved, c) })
}

// withPath makes sure that an error names the file.
func (db *DB) withPath(err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := err.(*os.PathError); ok && pathErr.Path == db.path { //nolint:errorlint // a wrapper's words must stay
		err = pathErr.Err
	}
	return fmt.Errorf("data file %q: %w", db.path, err)
}
