package store

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/adrg/xdg"

	"snake/store/internal/safedb"
)

// formatVersion is the version of the data file that this release reads and writes.
const formatVersion = 4

// A read or a flush may return an error that wraps one of these. The file is then left as it is.
var (
	// ErrForeign means that something other than a data file is at the path.
	ErrForeign = safedb.ErrForeign

	// ErrNewer means that the file has a format that this release does not know.
	ErrNewer = safedb.ErrNewer
)

// ErrNoBackup is wrapped by the error of a flush that has saved everything, but not to the backup.
var ErrNoBackup = safedb.ErrNoBackup

// Store is a data file, and the changes that are yet to reach it, as one player uses them.
// It is safe for concurrent use.
type Store struct {
	*file

	session   *session
	player    PlayerID // player is "" for whoever was chosen last.
	loginName string
	isGuest   bool
}

// file is what all stores of one data file in one process share.
type file struct {
	db *safedb.DB

	// serial numbers the sessions and the changes, to give each a subject of its own in the queue.
	serial atomic.Uint64

	// addGuestMu makes the test for a free name and the adding of a guest one step.
	addGuestMu sync.Mutex
}

// DefaultPath returns snake/snake.db in the user's data directory. It creates nothing.
func DefaultPath() (string, error) {
	// Without a home, xdg would use the root of the file system.
	if _, err := os.UserHomeDir(); err != nil && !filepath.IsAbs(os.Getenv("XDG_DATA_HOME")) {
		return "", fmt.Errorf("no home directory: %w", err)
	}
	return filepath.Join(xdg.DataHome, "snake", "snake.db"), nil
}

// New returns the store at path, for the player who was chosen last. It does no I/O. With
// the path "", changes last as long as the process. A read waits at most readWait for another process's lock.
func New(path string, readWait time.Duration) *Store {
	db := safedb.Open(path, safedb.Config{
		ReadTimeout: readWait,
		Version:     formatVersion,
		Upgrade:     func(records *safedb.Tx, _ int) { transaction{Tx: records}.upgrade() },
		Reindex:     func(records *safedb.Tx) int { return transaction{Tx: records}.reindex() },
	})
	return (&Store{file: &file{db: db}}).NewSession()
}

// As returns the same store for another player. Progress, statistics, unfinished games and history are then that
// player's, and so are new scores. The ID "" means whoever was chosen last. On a guest's store, As ignores the ID.
func (s *Store) As(id PlayerID) *Store {
	other := *s
	if !s.isGuest {
		other.player = id
	}
	return &other
}

// WithLoginName returns the same store, with the name that the first player gets if a second player is added before
// they have given one.
func (s *Store) WithLoginName(name string) *Store {
	other := *s
	other.loginName = name
	return &other
}

// begin returns a transaction for the store's player.
func (s *Store) begin(records *safedb.Tx) transaction {
	tx := transaction{Tx: records, loginName: s.loginName}
	if s.player == "" && !s.isGuest {
		return tx.as(tx.currentPlayer())
	}
	p, _ := tx.playerByID(s.player)
	return tx.as(p)
}

// Flush writes the queued changes of all sessions in one transaction, and creates the file
// and its folder if need be. It waits several seconds for another process's lock. What it
// could not write stays in the queue for the next call.
func (s *Store) Flush() error { return s.redactForGuest(s.db.Flush()) }

// RecoveryCause is what had happened to the data file.
type RecoveryCause uint8

// The causes of a [Recovery].
const (
	Damaged  = RecoveryCause(safedb.Damaged)  // The file was rebuilt, and the damaged one was set aside.
	Replaced = RecoveryCause(safedb.Replaced) // Another file took its place, and the old backup was set aside.
	Emptied  = RecoveryCause(safedb.Emptied)  // The file was empty, and nothing was left in its backup.
)

// Recovery describes what became of a file that was damaged, replaced or emptied.
type Recovery struct {
	Cause    RecoveryCause
	SetAside string // SetAside is the path of the old data, if any is left.
	Scores   int    // Scores is how many scores the file holds after damage.
}

// Recoveries returns and forgets what has happened to the file since the last call, so
// that the player is told once. A guest is told nothing.
func (s *Store) Recoveries() []Recovery {
	if s.isGuest {
		return nil
	}
	var recoveries []Recovery
	for _, r := range s.db.Recoveries() {
		recoveries = append(recoveries, Recovery{Cause: RecoveryCause(r.Cause), SetAside: r.SetAside, Scores: r.Count})
	}
	return recoveries
}
