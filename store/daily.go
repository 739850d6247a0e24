package store

import (
	"strconv"
	"time"
)

// dayLayout formats a date as YYYYMMDD. That number is also the seed of the day's daily game.
const dayLayout = "20060102"

// SkipStreak marks a daily game that is begun on another day than its own. It will not count toward the streak.
func (s *Store) SkipStreak(id GameID) {
	s.update(change{kind: settingChange, replaces: lateKey(id)}, func(tx transaction) { tx.putFlag(lateKey(id)) })
}

// lateKey returns the key of the flag that [Store.SkipStreak] sets.
func lateKey(id GameID) string { return latePrefix + string(id.original()) }

// Streak counts the consecutive UTC days whose daily game was finished, up to
// today or, while today's is still to be played, up to yesterday.
func (s Snapshot) Streak(today time.Time) int {
	played := func(day time.Time) bool { return s.tx.has(s.tx.ownKey(streakPrefix + day.Format(dayLayout))) }
	lastDay := today.UTC()
	if !played(lastDay) {
		lastDay = lastDay.AddDate(0, 0, -1)
	}
	streak := 0
	for played(lastDay.AddDate(0, 0, -streak)) {
		streak++
	}
	return streak
}

// Days returns the seeds of the daily games that the player has finished, each
// with whether it was begun on its day and so counts toward a streak.
func (s Snapshot) Days() map[uint64]bool {
	days := map[uint64]bool{}
	add := func(prefix string, countsForStreak bool) {
		for day := range s.tx.ownTexts(prefix) {
			if seed, err := strconv.ParseUint(day, 10, 64); err == nil {
				days[seed] = countsForStreak
			}
		}
	}
	add(practisedPrefix, false)
	add(streakPrefix, true)
	return days
}
