package store

import "slices"

// DeleteScore takes a score out of its table. Statistics and history keep the game.
func (s *Store) DeleteScore(r Result) {
	s.updateShared("", func(tx transaction) {
		kept, ok := slotOf(r.ID, tx.table(r.Table))
		if !ok || !s.mayEdit(tx, r.ID) {
			return
		}
		replay := tx.value(replayKey(r.ID))
		tx.Put(deletedKey(r.ID), slices.Concat(kept.row(), replay))
		tx.erase(kept.key)
		tx.erase(replayKey(r.ID))
		if len(tx.table(r.Table)) == 0 {
			tx.erase(tablePrefix + r.Table.key())
		}
	})
}

// RestoreScore undoes DeleteScore, with the replay.
func (s *Store) RestoreScore(r Result) {
	s.updateShared("", func(tx transaction) {
		record := tx.value(deletedKey(r.ID))
		if deleted, ok := parseSlot(record); ok && s.mayEdit(tx, r.ID) {
			deleted.Name = tx.nameNow(deleted.Name)
			tx.enter(deleted.Result, deleted.replay)
			tx.erase(deletedKey(r.ID))
		}
	})
}

// mayEdit reports whether the store's player may change a game's score: a guest only that of their own.
func (s *Store) mayEdit(tx transaction, id GameID) bool {
	return !s.IsGuest() || s.reading(tx).owns(id)
}

// deletedKey names the record of a deleted score, which also keeps an import from bringing it back.
func deletedKey(id GameID) string { return deletedPrefix + string(id.original()) }
