package store

import (
	"bytes"
	"cmp"
	"slices"

	"snake/game"
)

// Each finished game is one record of the player who owns it. The statistics, the best scores, the days of the streak
// and the history all follow from those records. They are stored only so that reading them stays fast after any number
// of games, and recount rebuilds them.

// Finish records the end of a game of the store's player. It removes the game's saved position, unless another window
// has played the game further or differently. A game that ends in several windows counts once in the statistics and has
// one place in its table, both with its best result.
func (s *Store) Finish(r Result, replay []byte) {
	ended := storedGame{Result: r, replay: bytes.Clone(replay)}
	s.updateGame(change{kind: finishedGameChange}, ended, func(tx transaction, ended storedGame) {
		tx.dropUnfinished(ended)
		tx.finish(ended)
	})
}

// updateGame queues a change to a game, whose result gets the ID and the name of the
// store's player. If another window has removed that player, only the score is kept.
func (s *Store) updateGame(c change, g storedGame, apply func(transaction, storedGame)) {
	s.enqueue(c, func(tx transaction) {
		g := g // This function may run more than once.
		switch {
		case tx.player.ID != "":
			g.Player, g.Name = tx.player.ID, cmp.Or(tx.player.Name, g.Name)
			apply(tx, g)
		case !s.isGuest && g.earnsScore():
			g.Player = s.player
			if g.Status == game.Playing {
				g.Status = game.Quit
			}
			tx.enterScore(g.Result, g.replay)
		}
	})
}

// finish records an ending of one of the player's games.
func (tx transaction) finish(ended storedGame) {
	switch {
	case ended.Moves == 0: // A game without a move counts in neither the statistics nor the history.
	case len(tx.endings(ended.ID)) == 0: // The game ends for the first time.
		tx.addToHistory(ended)
		tx.countGame(ended.Result)
		tx.Put(replayKey(ended.ID), nil) // The empty record marks the game as counted.
		tx.trimHistory()
	default:
		tx.as(tx.ownerOf(ended.ID)).keepBetterEnding(ended)
	}
	if ended.earnsScore() {
		tx.enterScore(ended.Result, ended.replay)
	}
}

// keepBetterEnding replaces the result of a game that has ended before, if the new one ranks higher.
func (tx transaction) keepBetterEnding(ended storedGame) {
	earlier, owned := parseStoredGame(tx.value(tx.gameKey(ended.ID)))
	if !owned || compareRank(ended.Result, earlier.Result) >= 0 {
		return
	}
	tx.addToHistory(ended)
	tx.putGame(ended.Result)
	tx.recount()
	tx.trimHistory()
}

func (tx transaction) gameKey(id GameID) string { return tx.ownKey(gamePrefix + string(id.original())) }

// games returns the player's finished games, oldest first.
func (tx transaction) games() []storedGame {
	games := tx.storedGames(tx.ownKey(gamePrefix))
	slices.SortFunc(games, compareAge)
	return games
}

// compareAge orders games by their dates, and those of one date by when they were written.
func compareAge(a, b storedGame) int {
	return cmp.Or(a.Date.Compare(b.Date), cmp.Compare(a.generation, b.generation))
}

// ownerOf returns the player who owns a finished game, or the zero Player if they have been removed.
func (tx transaction) ownerOf(id GameID) Player {
	if tx.has(tx.gameKey(id)) {
		return tx.player
	}
	for _, p := range tx.players() {
		if tx.has(tx.as(p).gameKey(id)) {
			return p
		}
	}
	return Player{}
}

// putGame stores a finished game under the player, and lists it among their classic games if it is one.
func (tx transaction) putGame(r Result) {
	r.Player = tx.player.ID
	tx.Put(tx.gameKey(r.ID), r.row())
	tx.listClassicGame(r)
}

// countGame adds a game that has just ended to the player's games, statistics and progress. The game must be in the
// history already.
func (tx transaction) countGame(r Result) {
	tx.putGame(r)
	if newest := tx.history()[0]; r.Date.Before(newest.Date) {
		tx.recount() // The game is not the newest, so its score cannot just be appended to Stats.Recent.
		return
	}
	stats := tx.stats()
	stats.add(r)
	tx.putStats(stats)
	tx.addProgress(r)
}

// recount makes the statistics, the progress and the history agree with the player's games.
func (tx transaction) recount() {
	games := tx.games()
	tx.putStats(statsOf(games))
	tx.addProgressAndHistory(games)
}

// addProgressAndHistory gives the player what games have earned, and lists the newest of them in the history.
func (tx transaction) addProgressAndHistory(games []storedGame) {
	// A game without moves is a placeholder that an upgrade made from an old file's totals (upgrade_totals.go). It
	// counts only in the statistics.
	games = slices.DeleteFunc(games, func(g storedGame) bool { return g.Moves == 0 })
	for _, g := range games {
		tx.addProgress(g.Result)
	}
	listed := tx.history()
	for _, g := range last(games, historyKept) {
		if len(branchesOf(g.ID, listed)) == 0 {
			tx.addToHistory(g)
		}
	}
}

// copyGames stores finished games under the player and recounts. Those that are in the history of the player from are
// added to this player's history, with their replays.
func (tx transaction) copyGames(from transaction, games []storedGame) {
	if len(games) == 0 {
		return
	}
	for _, g := range games {
		tx.putGame(g.Result)
	}
	for _, entry := range slices.Backward(from.history()) {
		if len(branchesOf(entry.ID, games)) > 0 {
			tx.addToHistory(from.withHistoryReplay(entry))
		}
	}
	tx.recount()
}

// removeGames takes games out of all of the player's records.
func (tx transaction) removeGames(games []storedGame) {
	if len(games) == 0 {
		return
	}
	for _, g := range games {
		tx.erase(tx.gameKey(g.ID))
		tx.erase(tx.classicKey(g.ID))
		tx.removeProgress(g.Result)
	}
	for _, entry := range tx.history() {
		if len(branchesOf(entry.ID, games)) > 0 {
			tx.removeFromHistory(entry)
		}
	}
	tx.recount()
}
