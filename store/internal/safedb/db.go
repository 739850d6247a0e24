package safedb

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

// The errors of View and Flush may wrap these. The file is then left as it is.
var (
	ErrForeign = errors.New("not a Snake data file")
	ErrNewer   = errors.New("written by a newer Snake: upgrade to use it")
	ErrLocked  = errors.New("another program holds its lock")
)

// ErrNoBackup is wrapped by the error of a Flush that has saved everything to the
// file, but not to the backup.
var ErrNoBackup = errors.New("saved, but without a backup")

var errNoPath = errors.New("there is no place for the data file: name one with --data")

// defaultWriteTimeout limits how long a save waits for another process to release the file.
const defaultWriteTimeout = 5 * time.Second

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

// DB is a file and the changes that are yet to reach it. It is safe for concurrent use.
type DB struct {
	path         string
	config       Config
	writeTimeout time.Duration

	queue   queue
	flusher flusher

	// fileMu is held together with the file's lock: shared for reading, and exclusive for
	// writing. The goroutines of one process therefore wait for each other without a timeout.
	fileMu sync.RWMutex

	// overlayMu guards overlay, which is nil until the queue is first applied.
	overlayMu sync.Mutex
	overlay   *overlay

	// inspectMu lets one reader at a time inspect the whole file. The others use its findings.
	inspectMu sync.Mutex
	// needsInspection is set when a read has met damage, so that the next save checks everything.
	needsInspection atomic.Bool
	// unmirrored is set while the file is known to be intact and its backup is not usable.
	unmirrored atomic.Pointer[unmirroredFile]
	// standIn is set while a damaged or outdated file cannot be rewritten. It holds the repaired records in memory.
	standIn atomic.Pointer[standIn]

	recoveriesMu sync.Mutex
	recoveries   []Recovery
}

// Open returns the database at path, without any I/O. With the path "", changes last
// as long as the process.
func Open(path string, config Config) *DB {
	return &DB{path: path, config: config, writeTimeout: defaultWriteTimeout}
}

// Cause is what had happened to a file that needed a recovery.
type Cause uint8

const (
	// Damaged means that the file failed a check, and was rebuilt.
	Damaged Cause = iota
	// Replaced means that another file took its place, and lacks records that the backup holds.
	Replaced
	// Emptied means that neither the file nor its backup held anything.
	Emptied
)

// Recovery describes what was done about a file that was damaged, replaced or emptied.
type Recovery struct {
	Cause    Cause
	SetAside string // The damaged file, or the backup of the replaced one, is kept at this path.
	Count    int    // Count is what Config.Reindex returned after damage.
}

// Recoveries returns and forgets the recoveries since the last call.
func (db *DB) Recoveries() []Recovery {
	db.recoveriesMu.Lock()
	defer db.recoveriesMu.Unlock()
	recoveries := db.recoveries
	db.recoveries = nil
	return recoveries
}

// report adds a recovery to those that [DB.Recoveries] will return.
func (db *DB) report(r Recovery) {
	db.recoveriesMu.Lock()
	defer db.recoveriesMu.Unlock()
	db.recoveries = append(db.recoveries, r)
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
