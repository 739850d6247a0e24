package store

import (
	"snake/store/internal/safedb"
)

// Snapshot is the data at one moment, as one player sees it. It is valid only inside [Store.Read].
type Snapshot struct {
	tx transaction

	// isGuest hides the host's settings, the invite code and other guests' keys and codes.
	isGuest bool

	// isBorrowed is set when a guest looks at another player through [Snapshot.As].
	isBorrowed bool
}

// Read calls read with a snapshot, on which any number of queries see the same state. read may run more than once, and
// only its last run counts. When the file cannot be read, that run sees only the unsaved changes and what could be
// salvaged, and Read returns the error.
//
// If the store's player has been removed, the snapshot is that of the player who was
// chosen last, or for a guest that of nobody.
func (s *Store) Read(read func(Snapshot)) error {
	err := s.db.View(func(records *safedb.Tx) {
		tx := s.begin(records)
		if tx.player.ID == "" && !s.isGuest {
			tx.player = tx.currentPlayer()
		}
		read(Snapshot{tx: tx, isGuest: s.isGuest})
	})
	return s.redactForGuest(err)
}

// Query is like [Store.Read], but returns the value that ask computes from the snapshot.
func Query[T any](s *Store, ask func(Snapshot) T) (answer T, err error) {
	err = s.Read(func(stored Snapshot) { answer = ask(stored) })
	return answer, err
}

// As returns the snapshot as another player sees it. That of a removed player has no
// games or progress. A guest's snapshot gives other players' records, but never their secrets.
func (s Snapshot) As(id PlayerID) Snapshot {
	other, _ := s.tx.playerByID(id)
	return Snapshot{tx: s.tx.as(other), isGuest: s.isGuest, isBorrowed: s.isGuest}
}
