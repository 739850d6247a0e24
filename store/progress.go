package store

import (
	"encoding/json"
	"maps"
	"math"
	"strconv"
	"time"

	"snake/game"
)

const recentKept = 60

// Stats sums up every finished game that had a move, ranked or not.
type Stats struct {
	Games   int                 `json:"games"`
	Eaten   int                 `json:"eaten"`
	Longest int                 `json:"longest"`
	Elapsed time.Duration       `json:"elapsed"`
	Endings map[game.Status]int `json:"endings"`
	Recent  []int               `json:"recent"` // Recent holds the scores of the last 60 games at most, oldest first.
	// Lost counts the matches that another took than the first human. They are in no ending.
	Lost int `json:"lost,omitzero"`
	// Matches holds the record against each kind of opponent: human, easy, normal and hard.
	Matches map[string]MatchRecord `json:"matches,omitempty"`
}

// Stats returns the player's lifetime statistics.
func (s Snapshot) Stats() Stats {
	stored, _ := s.tx.stats()
	stats := stored.Stats
	stats.Endings = map[game.Status]int{}
	for name, count := range stored.Endings {
		var ending game.Status
		if ending.UnmarshalText([]byte(name)) == nil {
			stats.Endings[ending] = count
		}
	}
	return stats
}

// ClearLevel records that a campaign level was cleared, and keeps the fastest time.
func (s *Store) ClearLevel(levelID string, took time.Duration) {
	s.update("", func(tx transaction) { tx.improve(clearedPrefix+levelID, int64(took), lower) })
}

// Cleared returns the fastest time of every cleared level, by its ID.
func (s Snapshot) Cleared() map[string]time.Duration {
	return numbers[time.Duration](s.tx, clearedPrefix)
}

// storedStats holds the endings by name, which keeps those that are unknown here.
type storedStats struct {
	Stats
	Endings map[string]int `json:"endings"`
}

func statsOf(r Result) storedStats {
	stats := Stats{Games: 1, Eaten: r.Eaten, Longest: r.Length, Elapsed: r.Elapsed, Recent: []int{r.Score}}
	endings, lost := map[string]int{}, false
	switch stats.Matches, lost = r.matchRecords(); {
	case lost:
		stats.Lost = 1
	case stats.Matches != nil:
		endings[game.Won.String()] = 1 // Also a lead at a deadlock wins.
	default:
		endings[r.Status.String()] = 1
	}
	return storedStats{stats, endings}
}

// add adds a share of other sums: 1 for all of them, and -1 to take them away.
func (s *storedStats) add(other storedStats, share float64) {
	part := func(n int) int { return int(math.Round(share * float64(n))) }
	s.Games += part(other.Games)
	s.Eaten += part(other.Eaten)
	s.Elapsed += time.Duration(math.Round(share * float64(other.Elapsed)))
	s.Lost += part(other.Lost)
	for opponent, record := range other.Matches {
		if s.Matches == nil {
			s.Matches = map[string]MatchRecord{}
		}
		own := s.Matches[opponent]
		s.Matches[opponent] = MatchRecord{own.Won + part(record.Won), own.Lost + part(record.Lost)}
	}
	for ending, count := range other.Endings {
		if s.Endings[ending] += part(count); s.Endings[ending] == 0 {
			delete(s.Endings, ending)
		}
	}
}

// stats reports false for a record that this release cannot read.
func (tx transaction) stats() (storedStats, bool) {
	value, _ := tx.Get(tx.key(statsKey))
	stats, ok := decode[storedStats](value)
	if stats.Endings == nil {
		stats.Endings = map[string]int{}
	}
	return stats, ok || len(value) == 0
}

func (tx transaction) addStats(more storedStats) {
	stats, ok := tx.stats()
	if !ok || more.Games <= 0 {
		return
	}
	stats.add(more, 1)
	stats.Longest = max(stats.Longest, more.Longest)
	stats.Recent = last(append(stats.Recent, more.Recent...), recentKept)

	// The new fields are laid over the old, which keeps those that are unknown here.
	old, _ := tx.Get(tx.key(statsKey))
	fields := map[string]json.RawMessage{}
	for _, value := range [][]byte{old, encode(stats)} {
		layer, _ := decode[map[string]json.RawMessage](value)
		maps.Copy(fields, layer)
	}
	tx.Put(tx.key(statsKey), encode(fields))
}

func last(scores []int, n int) []int { return scores[max(0, len(scores)-n):] }

// undo is what a player's records held before their last game was counted.
type undo struct {
	Game   GameID            `json:"game"`
	Before map[string]string `json:"before"`
}

// highestOf names the values that a game raises to its score.
func highestOf(r Rules) []string {
	records := []string{highestPrefix + "score/" + r.Mode.String()}
	for _, twist := range r.Twists.List() {
		records = append(records, highestPrefix+"twist/"+twist.String())
	}
	return records
}

// count adds a finished game to the statistics and the streak, in a way that uncount can take back.
func (tx transaction) count(r Result) {
	tx.raiseByOldScores()
	before := map[string]string{statsKey: tx.text(tx.key(statsKey))}
	raise := func(record string) {
		before[record] = tx.text(tx.key(record))
		tx.improve(record, int64(r.Score), higher)
	}
	tx.addStats(statsOf(r))
	for _, record := range highestOf(r.Rules) {
		raise(record)
	}
	switch day := strconv.FormatUint(r.Rules.Seed, 10); {
	case r.Rules.Mode != game.Daily:
	case tx.isLate(r.ID):
		raise(practisedPrefix + day)
	case !tx.inStreak(day):
		before[dailyPrefix+day] = notFinished
		tx.Put(tx.key(dailyPrefix+day), nil)
	}
	tx.Put(tx.key(gameKey(r.ID)), r.row())
	tx.Put(tx.key(undoKey), encode(undo{r.ID.original(), before}))
}

// uncount takes back a game if it is the last that was counted, and returns its record.
func (tx transaction) uncount(id GameID) (record []byte, ok bool) {
	last, _ := decode[undo]([]byte(tx.text(tx.key(undoKey))))
	if last.Game != id.original() {
		return nil, false
	}
	for key, value := range last.Before {
		tx.Put(tx.key(key), []byte(value))
	}
	record, _ = tx.Get(tx.key(gameKey(id)))
	tx.erase(tx.key(gameKey(id)))
	tx.erase(tx.key(undoKey))
	return record, true
}
