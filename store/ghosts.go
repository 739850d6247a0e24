package store

import "bytes"

// A ghost is the replay that a game is raced against. It is kept for as long as the race can be continued.

// KeepGhost stores the ghost of an unfinished game.
func (s *Store) KeepGhost(id GameID, replay []byte) {
	replay = bytes.Clone(replay)
	s.update(change{kind: progressChange, replaces: ghostPrefix + string(id)}, func(tx transaction) { tx.Put(tx.ghostKey(id), replay) })
}

// Ghost returns what [Store.KeepGhost] stored, or nil for a game that is no race.
func (s Snapshot) Ghost(id GameID) []byte {
	replay, _ := cloneReplay(s.tx.value(s.tx.ghostKey(id)))
	return replay
}

// ghostKey returns the key of the one record that all branches of a game share.
func (tx transaction) ghostKey(id GameID) string {
	return tx.ownKey(ghostPrefix + string(id.original()))
}

// dropGhost forgets a game's ghost, unless a branch of the game can still be continued.
func (tx transaction) dropGhost(id GameID) {
	if len(branchesOf(id, tx.unfinished())) == 0 {
		tx.erase(tx.ghostKey(id))
	}
}

// copyGhosts copies the ghosts of the unfinished games that have come from another player.
func (tx transaction) copyGhosts(from transaction) {
	for _, g := range tx.unfinished() {
		if from.has(from.ghostKey(g.ID)) && !tx.has(tx.ghostKey(g.ID)) {
			tx.Put(tx.ghostKey(g.ID), from.value(from.ghostKey(g.ID)))
		}
	}
}
