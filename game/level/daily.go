package level

import (
	"cmp"
	"slices"
	"time"

	"snake/game"
)

// dailyLevels are used in turn, one a day. Every release must give the same game
// on the same day, so neither this list nor its levels may ever change. They have
// room for a long snake. There are 17, so that no level always falls on one weekday.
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
	name := dailyLevels[(days%count+count)%count] // The days are negative on a clock set before 1970.

	levels := classicLevels()
	l := levels[slices.IndexFunc(levels, func(l game.Level) bool { return l.Name == name })]
	return game.Config{
		Mode: game.Daily, Size: l.Size, Edges: cmp.Or(l.Edges, game.Solid),
		Speed: 5, Food: 1, Seed: seed, Levels: []game.Level{l},
	}
}

// Day returns the start of the UTC date that a daily game's seed encodes as YYYYMMDD.
func Day(seed uint64) time.Time {
	return time.Date(int(seed/10000), time.Month(seed/100%100), int(seed%100), 0, 0, 0, 0, time.UTC)
}
