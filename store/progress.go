package store

import (
	"encoding/json"
	"maps"
	"strconv"
	"strings"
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
}

// Stats returns the lifetime statistics.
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

// Streak counts the consecutive UTC days whose daily game was finished, up to
// today or, while today's is still to be played, up to yesterday.
func (s Snapshot) Streak(today time.Time) (streak int) {
	played := func(day time.Time) bool {
		_, ok := s.tx.Get(dailyPrefix + day.Format("20060102"))
		return ok
	}
	day := today.UTC()
	if !played(day) {
		day = day.AddDate(0, 0, -1)
	}
	for played(day.AddDate(0, 0, -streak)) {
		streak++
	}
	return streak
}

// ClearLevel records that a campaign level was cleared, and keeps the fastest time.
func (s *Store) ClearLevel(levelID string, took time.Duration) {
	s.update("", func(tx transaction) {
		stored, _ := tx.Get(clearedPrefix + levelID)
		if fastest, ok := decode[time.Duration](stored); len(stored) == 0 || ok && took < fastest {
			tx.Put(clearedPrefix+levelID, encode(took))
		}
	})
}

// Cleared returns the fastest time of every cleared level, by its ID.
func (s Snapshot) Cleared() map[string]time.Duration {
	cleared := map[string]time.Duration{}
	for _, r := range s.tx.Scan(clearedPrefix) {
		if took, ok := decode[time.Duration](r.Value); ok {
			cleared[strings.TrimPrefix(r.Key, clearedPrefix)] = took
		}
	}
	return cleared
}

// storedStats holds the endings by name, which keeps those that are unknown here.
type storedStats struct {
	Stats
	Endings map[string]int `json:"endings"`
}

// stats reports false for a record that this release cannot read.
func (tx transaction) stats() (storedStats, bool) {
	value, _ := tx.Get(statsKey)
	stats, ok := decode[storedStats](value)
	if stats.Endings == nil {
		stats.Endings = map[string]int{}
	}
	return stats, ok || len(value) == 0
}

// count adds a finished game to the statistics and the streak.
func (tx transaction) count(r Result) {
	if r.Rules.Mode == game.Daily {
		tx.Put(dailyPrefix+strconv.FormatUint(r.Rules.Seed, 10), nil)
	}
	stats, ok := tx.stats()
	if !ok {
		return
	}
	stats.Games++
	stats.Eaten += r.Eaten
	stats.Longest = max(stats.Longest, r.Length)
	stats.Elapsed += r.Elapsed
	stats.Endings[r.Status.String()]++
	stats.Recent = append(stats.Recent[max(0, len(stats.Recent)-recentKept+1):], r.Score)

	// The new fields are laid over the old, which keeps those that are unknown here.
	old, _ := tx.Get(statsKey)
	fields := map[string]json.RawMessage{}
	for _, value := range [][]byte{old, encode(stats)} {
		layer, _ := decode[map[string]json.RawMessage](value)
		maps.Copy(fields, layer)
	}
	tx.Put(statsKey, encode(fields))
}
