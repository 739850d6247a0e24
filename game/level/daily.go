package level

import (
	"cmp"
	"slices"
	"time"

	"snake/game"
)

// dailyLevels take turns, a day each. Every release must deal the same game on
// the same day, so neither this list nor its levels may ever change. They are
// the ones with room for a long snake, and 17 of them, so that no level keeps to one weekday.
var dailyLevels = [...]string{
	"Open Gates", "Colonnade", "Far Side", "Hedgerows", "Courtyard", "Stairways",
	"Twin Halls", "Orchard", "Town Square", "Picture Frame", "Switchback", "Gemstone",
	"Four Chambers", "Windmill", "Basket Weave", "First Steps", "Nine Cellars",
}

// Daily returns the game of t's UTC date. Its seed is that date, as the number YYYYMMDD.
func Daily(t time.Time) game.Config {
	const secondsPerDay, count = 24 * 60 * 60, int64(len(dailyLevels))
	year, month, day := t.UTC().Date()
	seed := uint64(year*10000 + int(month)*100 + day)
	days := Day(seed).Unix() / secondsPerDay
	name := dailyLevels[(days%count+count)%count] // days is negative on a clock set before 1970

	levels := campaign()
	l := levels[slices.IndexFunc(levels, func(l game.Level) bool { return l.Name == name })]
	return game.Config{
		Mode: game.Daily, Size: l.Size, Edges: cmp.Or(l.Edges, game.Solid),
		Speed: 5, Food: 1, Seed: seed, Levels: []game.Level{l},
	}
}

// Day returns the start of the UTC date that a daily game's seed stands for.
func Day(seed uint64) time.Time {
	return time.Date(int(seed/10000), time.Month(seed/100%100), int(seed%100), 0, 0, 0, 0, time.UTC)
}
