package store

import (
	"time"

	"snake/game"
)

// recentKept is how many scores [Stats.Recent] holds.
const recentKept = 60

// Stats sums up every finished game of a player that had a move, ranked or not.
type Stats struct {
	Games   int                 `json:"games"`
	Eaten   int                 `json:"eaten"`
	Longest int                 `json:"longest"`
	Elapsed time.Duration       `json:"elapsed"`
	Endings map[game.Status]int `json:"endings"` // Endings counts the games by how they ended.
	Recent  []int               `json:"recent"`  // Recent holds the scores of the last games, oldest first.

	// Lost counts the matches that somebody else won. Endings leaves those out.
	Lost int `json:"lost,omitzero"`

	// Matches holds the wins and losses against each kind of opponent, such as "human" or "hard".
	Matches map[string]MatchRecord `json:"matches,omitempty"`
}

// Stats returns the player's lifetime statistics.
func (s Snapshot) Stats() Stats { return s.tx.stats() }

func (tx transaction) stats() Stats {
	stats, _ := decode[Stats](tx.value(tx.ownKey(statsKey)))
	if stats.Endings == nil {
		stats.Endings = map[game.Status]int{}
	}
	return stats
}

func (tx transaction) putStats(stats Stats) { tx.Put(tx.ownKey(statsKey), encode(stats)) }

// statsOf adds up games that are given oldest first.
func statsOf(games []storedGame) Stats {
	stats := Stats{Endings: map[game.Status]int{}}
	for _, g := range games {
		stats.add(g.Result)
	}
	return stats
}

// add counts one more game, which is the newest.
func (s *Stats) add(r Result) {
	s.Games++
	s.Eaten += r.Eaten
	s.Elapsed += r.Elapsed
	s.Longest = max(s.Longest, r.Length)
	s.Recent = last(append(s.Recent, r.Score), recentKept)

	records, lost := r.matchRecords()
	switch {
	case lost:
		s.Lost++
	case records != nil:
		s.Endings[game.Won]++ // r.Status need not be Won, since a match also goes to the leader in a deadlock.
	default:
		s.Endings[r.Status]++
	}
	for opponent, record := range records {
		if s.Matches == nil {
			s.Matches = map[string]MatchRecord{}
		}
		sum := s.Matches[opponent]
		s.Matches[opponent] = MatchRecord{Won: sum.Won + record.Won, Lost: sum.Lost + record.Lost}
	}
}

// last returns the last n elements of a slice, or all if it has fewer.
func last[T any](all []T, n int) []T { return all[max(0, len(all)-n):] }
