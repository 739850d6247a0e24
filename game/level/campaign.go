package level

import (
	"cmp"
	"embed"
	"slices"
	"sync"

	"snake/game"
)

// The files are played in the order of their names.
//
//go:embed campaign/*.level
var campaignFiles embed.FS

var campaign = sync.OnceValue(func() (levels []game.Level) {
	for _, entry := range must(campaignFiles.ReadDir("campaign")) {
		file := "campaign/" + entry.Name()
		levels = append(levels, must(Parse(file, must(campaignFiles.ReadFile(file)))))
	}
	return levels
})

// Campaign returns the built-in levels, easiest first. Their walls are shared,
// and must not be changed.
func Campaign() []game.Level { return slices.Clone(campaign()) }

// must is for embedded files, which cannot fail once the tests have read them.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// DefaultGoal is how many foods a level without a goal asks for in a pack.
const DefaultGoal = 10

// WithGoals returns a copy of a pack's levels in which each has a goal.
func WithGoals(levels []game.Level) []game.Level {
	levels = slices.Clone(levels)
	for i := range levels {
		levels[i].Goal = cmp.Or(levels[i].Goal, DefaultGoal)
	}
	return levels
}

// Index returns where a level stands in a pack, or -1. Two levels of a pack may
// share their picture, so the one that also has the name comes first.
func Index(pack []game.Level, l game.Level) int {
	id := l.ID()
	if i := slices.IndexFunc(pack, func(other game.Level) bool { return other.Name == l.Name && other.ID() == id }); i >= 0 {
		return i
	}
	return slices.IndexFunc(pack, func(other game.Level) bool { return other.ID() == id })
}
