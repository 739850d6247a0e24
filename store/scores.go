package store

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
)

const scoresKept = 100

var errNoReplay = errors.New("the game's replay is no longer kept")

// Finish records the end of a game, which is then no longer unfinished. It counts
// in the statistics once, and holds at most one place in its table, with its best result.
func (s *Store) Finish(r Result, replay []byte) {
	replay = bytes.Clone(replay)
	s.enqueue("", func(v *view) {
		if p, ok := placeOf(r.ID, v.unfinished()); ok {
			v.put(p.key, nil)
		}
		v.finish(r, replay)
	})
}

// Rename changes the name on a game's place in a table, if it has one.
func (s *Store) Rename(rules Rules, id GameID, name string) {
	s.enqueue("", func(v *view) {
		if p, ok := placeOf(id, v.table(rules)); ok {
			p.Name = name
			v.putPlace(p)
		}
	})
}

// Tables returns the rules of every table that has a score: by mode, then by
// board, and the daily games newest first.
func (s Snapshot) Tables() (tables []Rules) {
	for _, r := range s.view.find(under(tablePrefix)) {
		if rules, ok := decode[Rules](r.value); ok {
			tables = append(tables, rules)
		}
	}
	slices.SortFunc(tables, compareRules)
	return tables
}

// Table returns the scores of one table, best first, and earlier first on a tie.
func (s Snapshot) Table(r Rules) []Result { return results(s.view.table(r)) }

// Scores returns every table's scores, in the order of Tables.
func (s *Store) Scores() ([]Result, error) {
	return query(s, func(s Snapshot) []Result {
		all := s.view.places(scorePrefix)
		slices.SortStableFunc(all, func(a, b place) int {
			return cmp.Or(compareRules(a.Rules, b.Rules), compareRank(a, b))
		})
		return results(all)
	})
}

// Replay returns the replay of a game's place in a table.
func (s Snapshot) Replay(id GameID) ([]byte, error) {
	replay, _ := s.view.get(replayKey(id))
	return keptReplay(replay)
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

func scoresOf(r Rules) string { return scorePrefix + r.key() + "/" }

// tableRecord lists a table, which spares Tables the reading of every score.
func tableRecord(r Rules) record { return record{key: tablePrefix + r.key(), value: encode(r)} }

func compareRank(a, b place) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), a.Date.Compare(b.Date))
}

func (v *view) table(r Rules) []place {
	table := v.places(scoresOf(r))
	slices.SortStableFunc(table, compareRank)
	return table
}

func (v *view) finish(r Result, replay []byte) {
	if _, counted := v.get(replayKey(r.ID)); !counted && r.Moves > 0 {
		v.put(replayKey(r.ID), nil)
		v.count(r)
	}
	if r.Rules.Mode.Ranked() && r.Score > 0 {
		v.enter(r, replay)
	}
}

// enter gives a result a free slot, or else the slot of the result that it has
// to beat: the same game's, or the last of a full table.
func (v *view) enter(r Result, replay []byte) {
	table := v.table(r.Rules)
	entry := place{Result: r}
	rival, contested := placeOf(r.ID, table)
	if !contested && len(table) >= scoresKept {
		rival, contested = table[len(table)-1], true
	}
	switch {
	case !contested:
		entry.key = freeSlot(scoresOf(r.Rules), table)
	case compareRank(entry, rival) < 0:
		entry.key = rival.key
		v.put(replayKey(rival.ID), nil)
	default:
		return
	}
	if len(table) == 0 {
		listing := tableRecord(r.Rules)
		v.put(listing.key, listing.value)
	}
	v.putPlace(entry)
	v.put(replayKey(r.ID), replay)
}
