package store

import (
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
	Recent  []int               `json:"recent"` // the scores of the last 60 games at most, oldest first
}

// Stats returns the lifetime statistics.
func (s Snapshot) Stats() Stats { return s.tx.stats() }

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
		if fastest, ok := decode[time.Duration](stored); !ok || took < fastest {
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

func (tx transaction) stats() Stats {
	stored, _ := tx.Get(statsKey)
	stats, _ := decode[Stats](stored)
	if stats.Endings == nil {
		stats.Endings = map[game.Status]int{}
	}
	return stats
}

// count adds a finished game to the statistics and the streak.
func (tx transaction) count(r Result) {
	stats := tx.stats()
	stats.Games++
	stats.Eaten += r.Eaten
	stats.Longest = max(stats.Longest, r.Length)
	stats.Elapsed += r.Elapsed
	stats.Endings[r.Status]++
	stats.Recent = append(stats.Recent[max(0, len(stats.Recent)-recentKept+1):], r.Score)
	tx.Put(statsKey, encode(stats))

	if r.Rules.Mode == game.Daily {
		tx.Put(dailyPrefix+strconv.FormatUint(r.Rules.Seed, 10), nil)
	}
}
