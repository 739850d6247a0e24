package store

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"snake/store/internal/safedb"
)

const scoresKept = 100

var errNoReplay = errors.New("the game's replay is no longer kept")

// Finish records the end of a game, which is then no longer unfinished, unless another
// copy has played it further or in another way. It counts in the statistics once,
// and holds at most one place in its table, with its best result.
func (s *Store) Finish(r Result, replay []byte) {
	ended := slot{Result: r, replay: bytes.Clone(replay)}
	s.update("", func(tx transaction) {
		tx.dropUnfinished(ended)
		tx.finish(s.signed(tx, ended))
	})
}

// Rename changes the name on a game's place in a table, if it has one.
//
// Deprecated: Use [Store.GiveScore], which moves the whole game.
func (s *Store) Rename(rules TableID, id GameID, name string) {
	s.manage("", func(tx transaction) {
		if kept, ok := slotOf(id, tx.table(rules)); ok {
			kept.Name = name
			tx.putSlot(kept)
		}
	})
}

func (s Snapshot) tables() (tables []TableID) {
	for _, r := range s.tx.Scan(tablePrefix) {
		if rules, ok := decode[TableID](r.Value); ok && r.Key == tablePrefix+rules.key() { // Any other has a rule that is unknown here.
			tables = append(tables, rules)
		}
	}
	slices.SortFunc(tables, compareTables)
	return tables
}

// Table returns the scores of one table, best first, and earlier first on a tie.
func (s Snapshot) Table(r TableID) []Result { return results(s.tx.table(r)) }

// Scores returns every table's scores, in the order of Tables.
func (s *Store) Scores() ([]Result, error) {
	return query(s, func(s Snapshot) []Result {
		all := s.tx.slots(scorePrefix)
		slices.SortStableFunc(all, func(a, b slot) int {
			return cmp.Or(compareTables(a.Table, b.Table), compareRank(a, b))
		})
		return results(all)
	})
}

func (s Snapshot) replay(id GameID) ([]byte, error) {
	return keptReplay(s.tx.value(replayKey(id)))
}

func keptReplay(replay []byte) ([]byte, error) {
	if len(replay) == 0 {
		return nil, errNoReplay
	}
	return bytes.Clone(replay), nil
}

// replayKey names a record that every finished game has. It is empty for one
// without a place, and then only tells that the game has been counted.
func replayKey(id GameID) string { return replayPrefix + string(id) }

// endings returns the replay records of a game's branches that have ended.
func (tx transaction) endings(id GameID) []safedb.Record {
	key := replayKey(id.original())
	return slices.DeleteFunc(tx.Scan(key), func(r safedb.Record) bool {
		return r.Key != key && !strings.HasPrefix(r.Key, key+branchMark)
	})
}

func scoresOf(r TableID) string { return scorePrefix + r.key() + "/" }

// listTable writes the record that spares Tables the reading of every score.
func (tx transaction) listTable(r TableID) { tx.Put(tablePrefix+r.key(), encode(r)) }

// reindex makes the list of tables match the scores that a recovery found, and counts those.
func (tx transaction) reindex() int {
	for _, r := range tx.Scan(tablePrefix) {
		if len(tx.Scan(scorePrefix+strings.TrimPrefix(r.Key, tablePrefix)+"/")) == 0 {
			tx.Put(r.Key, nil)
		}
	}
	scores := tx.slots(scorePrefix)
	for _, score := range scores {
		tx.listTable(score.Table)
	}
	// The records that state the file's version may all be lost.
	tx.relistPlayers()
	for _, s := range slices.Concat(scores, tx.slots(unfinishedPrefix)) {
		tx.RequireVersion(formatFor(s.Result, s.replay))
	}
	return len(scores)
}

func compareRank(a, b slot) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), a.Date.Compare(b.Date))
}

func (tx transaction) table(r TableID) []slot {
	table := tx.slots(scoresOf(r))
	slices.SortStableFunc(table, compareRank)
	return table
}

func (tx transaction) finish(ended slot) {
	r := ended.Result
	if r.Moves > 0 {
		tx.itemizeOnce()
		isFirstEnding := len(tx.endings(r.ID)) == 0
		if isFirstEnding || tx.owns(r.ID) {
			tx.remember(ended)
		}
		if isFirstEnding {
			tx.count(r)
			tx.Put(replayKey(r.ID), nil)
		}
		tx.trimHistory()
	}
	if r.Table.Mode.Ranked() && r.Score > 0 {
		tx.enter(r, ended.replay)
	}
}

// enter gives a result a free slot, or else the slot of the result that it has
// to beat: the same game's, or the last of a full table.
func (tx transaction) enter(r Result, replay []byte) (entered bool) {
	table := tx.table(r.Table)
	entry := slot{Result: r}
	toBeat := branchesOf(r.ID, table)
	if len(toBeat) == 0 && len(table) >= scoresKept {
		toBeat = table[len(table)-1:]
	}
	switch {
	case len(toBeat) == 0:
		entry.key = tx.freeKey(scoresOf(r.Table))
	case compareRank(entry, toBeat[0]) < 0:
		entry.key = toBeat[0].key
		if toBeat[0].ID.original() == r.ID.original() {
			entry.Name = toBeat[0].Name // The game may have been given away since its first ending.
		}
		tx.Put(replayKey(toBeat[0].ID), nil)
	default:
		return false
	}
	if len(table) == 0 {
		tx.listTable(r.Table)
	}
	tx.putSlot(entry)
	tx.RequireVersion(formatFor(r, replay))
	tx.Put(replayKey(r.ID), replay)
	return true
}
