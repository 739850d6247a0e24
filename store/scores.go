package store

import (
	"cmp"
	"slices"
	"strings"

	"snake/store/internal/safedb"
)

// scoresKept is how many scores a table holds.
const scoresKept = 100

// Table returns the scores of one table, best first, and earlier first on a tie.
func (s Snapshot) Table(id TableID) []Result { return resultsOf(s.tx.table(id)) }

// Tables lists every table that has a score: by mode, then by board, and the daily games newest first.
func (s Snapshot) Tables() []TableID {
	var tables []TableID
	for _, record := range s.tx.Scan(tablePrefix) {
		if id, ok := decode[TableID](record.Value); ok {
			tables = append(tables, id)
		}
	}
	slices.SortFunc(tables, compareTables)
	return tables
}

// Scores returns the scores of all tables, in the order of [Snapshot.Tables].
func (s Snapshot) Scores() []Result {
	scores := resultsOf(s.tx.storedGames(scorePrefix))
	slices.SortStableFunc(scores, func(a, b Result) int {
		return cmp.Or(compareTables(a.Table, b.Table), compareRank(a, b))
	})
	return scores
}

// compareRank puts the higher score first, and the earlier one on a tie.
func compareRank(a, b Result) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), a.Date.Compare(b.Date))
}

// earnsScore reports whether a result belongs in a table at all.
func (r Result) earnsScore() bool { return r.Table.Mode.Ranked() && r.Score > 0 }

// scorePrefixOf returns the start of the keys of a table's scores.
func scorePrefixOf(id TableID) string { return scorePrefix + id.key() + "/" }

// table returns the scores of a table, best first.
func (tx transaction) table(id TableID) []storedGame {
	table := tx.storedGames(scorePrefixOf(id))
	slices.SortStableFunc(table, func(a, b storedGame) int { return compareRank(a.Result, b.Result) })
	return table
}

// listTable writes the record by which [Snapshot.Tables] knows of a table without reading its scores.
func (tx transaction) listTable(id TableID) { tx.Put(tablePrefix+id.key(), encode(id)) }

// enterScore inserts a result into its table, and reports whether it was good enough. If the same game has a score
// there already, the result must beat that score, and replaces it. Otherwise, if the table is full, it must beat and
// replace the last score.
func (tx transaction) enterScore(r Result, replay []byte) (entered bool) {
	table := tx.table(r.Table)
	toBeat := branchesOf(r.ID, table)
	if len(toBeat) == 0 && len(table) >= scoresKept {
		toBeat = table[len(table)-1:]
	}

	score := storedGame{Result: r}
	switch {
	case len(toBeat) == 0:
		score.key = tx.freeKey(scorePrefixOf(r.Table))
	case compareRank(r, toBeat[0].Result) < 0:
		beaten := toBeat[0]
		score.key = beaten.key
		if beaten.ID.original() == r.ID.original() {
			// The game may have been given away since its first ending.
			score.Player, score.Name = beaten.Player, beaten.Name
		}
		tx.Put(replayKey(beaten.ID), nil)
	default:
		return false
	}

	if len(table) == 0 {
		tx.listTable(r.Table)
	}
	tx.putStoredGame(score)
	tx.Put(replayKey(r.ID), replay)
	return true
}

// replayKey returns the key of a record that every finished game has. It holds the replay
// while the game has a place in a table. Otherwise it is empty, and only shows that the game has been counted.
func replayKey(id GameID) string { return replayPrefix + string(id) }

// endings returns the replay records of all branches of a game that have ended. See [branchMark] for what a branch is.
func (tx transaction) endings(id GameID) []safedb.Record {
	key := replayKey(id.original())
	return slices.DeleteFunc(tx.Scan(key), func(record safedb.Record) bool {
		return record.Key != key && !strings.HasPrefix(record.Key, key+branchMark)
	})
}
