package store

import "slices"

// DeleteScore takes a score out of its table. Statistics and history keep the game. seen is the score as the caller
// read it. The change is refused with [ErrStale] if the score is gone, or has another value or player by now. A guest
// can delete only their own.
func (s *Store) DeleteScore(seen Result) {
	s.updateIf(change{kind: progressChange}, func(tx transaction) error {
		table := tx.table(seen.Table)
		score, ok := findGame(seen.ID, table)
		switch {
		case !ok || score.Score != seen.Score || score.Player != tx.relabeled(seen).Player:
			return ErrStale
		case s.isGuest && score.Player != tx.player.ID:
			return errNotAllowed
		}
		// The score and its replay are kept for RestoreScore.
		tx.Put(deletedKey(seen.ID), slices.Concat(score.row(), tx.value(replayKey(seen.ID))))
		tx.erase(score.key)
		tx.erase(replayKey(seen.ID))
		if len(table) == 1 { // The table has lost its last score.
			tx.erase(tablePrefix + seen.Table.key())
		}
		return nil
	})
}

// RestoreScore undoes [Store.DeleteScore], with the replay.
func (s *Store) RestoreScore(id GameID) {
	s.updateIf(change{kind: progressChange}, func(tx transaction) error {
		deleted, ok := parseStoredGame(tx.value(deletedKey(id)))
		score := tx.relabeled(deleted.Result)
		switch {
		case !ok:
			return ErrStale
		case s.isGuest && score.Player != tx.player.ID:
			return errNotAllowed
		}
		tx.enterScore(score, deleted.replay)
		tx.erase(deletedKey(id))
		return nil
	})
}

// deletedKey returns the key of a deleted score's record, which also keeps an import from bringing the score back.
func deletedKey(id GameID) string { return deletedPrefix + string(id.original()) }
