package store

import (
	"slices"
	"strings"
)

// historyKept is how many finished games a player's history lists, each with its replay.
const historyKept = 50

// History returns the player's last 50 finished games of any mode, newest first.
func (s Snapshot) History() []Result {
	games := s.tx.history()
	return resultsOf(games[:min(len(games), historyKept)])
}

// Replay returns the replay of a finished game that has a place in a table or in the player's history.
func (s Snapshot) Replay(id GameID) ([]byte, error) {
	replay := s.tx.value(replayKey(id))
	if len(replay) == 0 {
		if entry, ok := findGame(id, s.tx.history()); ok {
			replay = s.tx.withHistoryReplay(entry).replay
		}
	}
	return cloneReplay(replay)
}

// history returns the player's history, newest first. After [Store.GiveScore] it may have more than historyKept entries
// until the next game ends, so that the gift can be undone without loss.
func (tx transaction) history() []storedGame {
	games := tx.ownStoredGames(historyPrefix)
	slices.SortFunc(games, func(a, b storedGame) int { return compareAge(b, a) })
	return games
}

// historyReplayKey returns the key of an entry's replay, which is a separate record so that listing the entries reads
// no replays.
func (tx transaction) historyReplayKey(entry storedGame) string {
	number := strings.TrimPrefix(entry.key, tx.ownKey(historyPrefix))
	return tx.ownKey(historyReplayPrefix + number)
}

// withHistoryReplay returns an entry of the history with its replay.
func (tx transaction) withHistoryReplay(entry storedGame) storedGame {
	entry.replay = tx.value(tx.historyReplayKey(entry))
	return entry
}

// addToHistory adds a game to the history. A game has one entry there, with its best ending.
func (tx transaction) addToHistory(ended storedGame) {
	switch same := branchesOf(ended.ID, tx.history()); {
	case len(same) == 0:
		ended.key = tx.freeKey(tx.ownKey(historyPrefix))
	case compareRank(ended.Result, same[0].Result) < 0:
		ended.key = same[0].key
	default:
		return
	}
	tx.Put(ended.key, ended.row())
	tx.Put(tx.historyReplayKey(ended), ended.replay)
}

func (tx transaction) removeFromHistory(entry storedGame) {
	tx.erase(entry.key)
	tx.erase(tx.historyReplayKey(entry))
}

// trimHistory removes the entries beyond the newest historyKept.
func (tx transaction) trimHistory() {
	games := tx.history()
	for _, entry := range games[min(len(games), historyKept):] {
		tx.removeFromHistory(entry)
	}
}
