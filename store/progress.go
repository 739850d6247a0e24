package store

import (
	"strconv"
	"time"

	"snake/game"
)

// A player's progress is a set of best values: the fastest time of each level, the highest
// number reached under each name, and the days of the daily game.

// comparison reports whether one number is better than another.
type comparison func(a, b int64) bool

func lower(a, b int64) bool  { return a < b }
func higher(a, b int64) bool { return a > b }

// progressKinds says, for each kind of best value, which of two a merge or an import keeps.
var progressKinds = map[string]comparison{clearedPrefix: lower, highestPrefix: higher, practisedPrefix: higher}

// Raise keeps the highest value that the player has reached under a name, such as "stars/LEVEL".
func (s *Store) Raise(name string, value int) {
	s.update(change{kind: progressChange}, func(tx transaction) { tx.keepBest(highestPrefix+name, int64(value), higher) })
}

// Highest returns the values of [Store.Raise] whose names have a prefix, by the rest of the name.
// Every finished game raises "score/MODE", and "twist/TWIST" for each twist, to its score.
func (s Snapshot) Highest(prefix string) map[string]int {
	return ownNumbers[int](s.tx, highestPrefix+prefix)
}

// ClearLevel records that a campaign level was cleared, and keeps the fastest time.
func (s *Store) ClearLevel(levelID string, took time.Duration) {
	s.update(change{kind: progressChange}, func(tx transaction) { tx.keepBest(clearedPrefix+levelID, int64(took), lower) })
}

// Cleared returns the fastest time of every cleared level, by its ID.
func (s Snapshot) Cleared() map[string]time.Duration {
	return ownNumbers[time.Duration](s.tx, clearedPrefix)
}

// keepBest stores a number in one of the player's records, unless a better one is there.
func (tx transaction) keepBest(record string, value int64, better comparison) (changed bool) {
	old, exists := decode[int64](tx.value(tx.ownKey(record)))
	changed = !exists || better(value, old)
	if changed {
		tx.Put(tx.ownKey(record), encode(value))
	}
	return changed
}

// ownNumbers returns the player's numbers under a prefix, by the rest of their keys.
func ownNumbers[T ~int | ~int64](tx transaction, prefix string) map[string]T {
	numbers := map[string]T{}
	for name, value := range tx.ownTexts(prefix) {
		if n, ok := decode[T]([]byte(value)); ok {
			numbers[name] = n
		}
	}
	return numbers
}

// progressOf returns the records that a finished game raises to its score. For a daily game that was begun on its day,
// it also returns that day of the streak. One that was begun later raises a record under practisedPrefix instead.
func (tx transaction) progressOf(r Result) (records []string, streakDay string) {
	records = []string{highestPrefix + "score/" + r.Table.Mode.String()}
	for _, twist := range r.Table.Twists.List() {
		records = append(records, highestPrefix+"twist/"+twist.String())
	}
	if r.Table.Mode != game.Daily {
		return records, ""
	}
	day := strconv.FormatUint(r.Table.Seed, 10)
	if tx.has(lateKey(r.ID)) {
		return append(records, practisedPrefix+day), ""
	}
	return records, day
}

// addProgress gives the player what a finished game has earned.
func (tx transaction) addProgress(r Result) {
	records, streakDay := tx.progressOf(r)
	for _, record := range records {
		tx.keepBest(record, int64(r.Score), higher)
	}
	if streakDay != "" {
		tx.addStreakDay(streakDay)
	}
}

// removeProgress takes back what a game may have earned. A recount then restores what other games have earned too.
func (tx transaction) removeProgress(r Result) {
	records, streakDay := tx.progressOf(r)
	for _, record := range records {
		if tx.text(tx.ownKey(record)) == strconv.Itoa(r.Score) {
			tx.erase(tx.ownKey(record))
		}
	}
	if streakDay != "" {
		tx.erase(tx.ownKey(streakPrefix + streakDay))
	}
}

// addStreakDay notes that the player finished the daily game of a day on that day.
func (tx transaction) addStreakDay(day string) (changed bool) {
	key := tx.ownKey(streakPrefix + day)
	changed = !tx.has(key)
	if changed {
		tx.putFlag(key)
	}
	return changed
}

// copyProgress copies another player's streak days, and their best values where those beat this player's. It returns
// how many records changed.
func (tx transaction) copyProgress(from transaction) (changed int) {
	for prefix, better := range progressKinds {
		for name, value := range ownNumbers[int64](from, prefix) {
			if tx.keepBest(prefix+name, value, better) {
				changed++
			}
		}
	}
	for day := range from.ownTexts(streakPrefix) {
		if tx.addStreakDay(day) {
			changed++
		}
	}
	return changed
}
