package store

import (
	"cmp"
	"slices"
	"strings"
)

const historyKept = 50

// History returns the player's last 50 finished games of any mode, newest first.
func (s Snapshot) History() []Result { return results(s.tx.history()) }

// HistoryReplay returns the replay of a game in the player's history.
func (s Snapshot) HistoryReplay(id GameID) ([]byte, error) {
	entry, ok := slotOf(id, s.tx.history())
	if !ok {
		return nil, errNoReplay
	}
	return keptReplay(s.tx.withReplay(entry).replay)
}

func (tx transaction) history() []slot {
	games := tx.slots(tx.key(historyPrefix))
	for i := range games {
		games[i].Name = cmp.Or(tx.name, games[i].Name)
	}
	slices.SortFunc(games, func(a, b slot) int {
		return cmp.Or(b.Date.Compare(a.Date), cmp.Compare(b.generation, a.generation))
	})
	return games
}

// historyReplayKey names the replay of an entry. It lies apart, so that listing the entries reads none.
func (tx transaction) historyReplayKey(entry slot) string {
	return tx.key(historyReplayPrefix) + strings.TrimPrefix(entry.key, tx.key(historyPrefix))
}

func (tx transaction) withReplay(entry slot) slot {
	entry.replay, _ = tx.Get(tx.historyReplayKey(entry))
	return entry
}

// remember adds a game to the history. A game has one entry, with its best ending.
// The first release never looks here, so no entry raises the file's version.
func (tx transaction) remember(ended slot) {
	games := tx.history()
	switch same := branchesOf(ended.ID, games); {
	case len(same) > 0 && compareRank(ended, same[0]) >= 0:
		return
	case len(same) > 0:
		ended.key = same[0].key
	case len(games) >= historyKept:
		ended.key = games[len(games)-1].key
	default:
		ended.key = tx.freeKey(tx.key(historyPrefix))
	}
	tx.Put(ended.key, ended.row())
	tx.Put(tx.historyReplayKey(ended), ended.replay)
}

func (tx transaction) rememberIfRecent(ended slot) {
	if games := tx.history(); len(games) < historyKept || ended.Date.After(games[len(games)-1].Date) {
		tx.remember(ended)
	}
}
