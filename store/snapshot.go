package store

import (
	"cmp"
	"time"

	"snake/store/internal/safedb"
)

// Snapshot is the data at one moment, as one player sees it. It is valid only inside [Store.Read].
type Snapshot struct {
	tx      transaction
	isGuest bool
}

// Read answers several questions under one lock. read may run more than once, and
// its last run counts. When the file cannot be read, that run sees what is known of it.
func (s *Store) Read(read func(Snapshot)) error {
	err := s.db.View(func(tx *safedb.Tx) { read(Snapshot{s.reading(s.begin(tx)), s.IsGuest()}) })
	return s.tell(err)
}

// Tables returns the rules of every table that has a score: by mode, then by
// board, and the daily games newest first.
func (s *Store) Tables() ([]TableID, error) { return query(s, Snapshot.tables) }

// Table is [Snapshot.Table] in a read of its own.
func (s *Store) Table(r TableID) ([]Result, error) {
	return query(s, func(s Snapshot) []Result { return s.Table(r) })
}

// Replay returns the replay of a game's place in a table.
func (s *Store) Replay(id GameID) ([]byte, error) { return s.queryReplay(Snapshot.replay, id) }

// Unfinished is [Snapshot.Unfinished] in a read of its own.
func (s *Store) Unfinished() ([]Result, error) { return query(s, Snapshot.Unfinished) }

// Suspended is [Snapshot.Suspended] in a read of its own.
func (s *Store) Suspended(id GameID) ([]byte, error) { return s.queryReplay(Snapshot.Suspended, id) }

// Stats is [Snapshot.Stats] in a read of its own.
func (s *Store) Stats() (Stats, error) { return query(s, Snapshot.Stats) }

// Streak is [Snapshot.Streak] in a read of its own.
func (s *Store) Streak(today time.Time) (int, error) {
	return query(s, func(s Snapshot) int { return s.Streak(today) })
}

// Cleared is [Snapshot.Cleared] in a read of its own.
func (s *Store) Cleared() (map[string]time.Duration, error) { return query(s, Snapshot.Cleared) }

func query[T any](s *Store, ask func(Snapshot) T) (answer T, err error) {
	err = s.Read(func(s Snapshot) { answer = ask(s) })
	return answer, err
}

func (s *Store) queryReplay(ask func(Snapshot, GameID) ([]byte, error), id GameID) (replay []byte, err error) {
	var missing error
	err = s.Read(func(s Snapshot) { replay, missing = ask(s, id) })
	return replay, cmp.Or(err, missing)
}
