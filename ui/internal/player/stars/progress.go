package stars

import (
	"slices"
	"time"

	"snake/game"
	"snake/store"
	"snake/ui/internal/player/record"
)

// Best is a player's best result on one level. The zero value is a level that has not been cleared.
type Best struct {
	Stars   int
	Crowned bool
	Time    time.Duration
}

// Progress holds a player's best on each level of a pack.
type Progress []Best

// ProgressOf reads a player's progress in a pack. A cleared level has at least one star, even if it was stored
// without any.
func ProgressOf(s store.Snapshot, pack []game.Level) (progress Progress) {
	times, earned, crowns := s.Cleared(), record.Stars.Members(s), record.Crowns.Members(s)
	for _, key := range Keys(pack) {
		best := Best{Stars: min(max(earned[key], 0), Most), Crowned: crowns[key] > 0, Time: times[key]}
		if _, cleared := times[key]; cleared {
			best.Stars = max(best.Stars, 1)
		}
		progress = append(progress, best)
	}
	return progress
}

// Total returns the stars of all levels together.
func (p Progress) Total() (stars int) {
	for _, best := range p {
		stars += best.Stars
	}
	return stars
}

// Reached returns the index of the furthest level that is unlocked.
func (p Progress) Reached() int {
	for i, best := range slices.Backward(p) {
		if best.Stars > 0 {
			return min(i+1, len(p)-1)
		}
	}
	return 0
}
