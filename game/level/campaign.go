package level

import (
	"bytes"
	"cmp"
	"embed"
	"slices"
	"sync"

	"snake/game"
)

// Pack is a set of levels that are played in order, as a campaign.
type Pack struct {
	Name   string
	Levels []game.Level
}

// The files of a folder are played in the order of their names.
//
//go:embed campaign/*.level twists/*.level
var packFiles embed.FS

var classicLevels, twistsLevels = embedded("campaign"), embedded("twists")

func embedded(folder string) func() []game.Level {
	return sync.OnceValue(func() (levels []game.Level) {
		for _, entry := range must(packFiles.ReadDir(folder)) {
			file := folder + "/" + entry.Name()
			levels = append(levels, must(Parse(file, must(packFiles.ReadFile(file)))))
		}
		return levels
	})
}

// must is for embedded files, which cannot fail once the tests have read them.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Campaign returns the levels of the classic pack, easiest first. Their walls are
// shared, and must not be changed.
func Campaign() []game.Level { return slices.Clone(classicLevels()) }

// Packs returns the built-in packs, classic first.
func Packs() []Pack {
	return []Pack{{"classic", Campaign()}, {"twists", slices.Clone(twistsLevels())}}
}

// PackOf returns the built-in pack that a campaign's levels are the end of.
func PackOf(levels []game.Level) (Pack, bool) {
	for _, pack := range Packs() {
		if from := len(pack.Levels) - len(levels); from >= 0 && slices.EqualFunc(pack.Levels[from:], levels, same) {
			return pack, true
		}
	}
	return Pack{}, false
}

func same(a, b game.Level) bool { return a.Name == b.Name && bytes.Equal(Format(a), Format(b)) }

// defaultGoal is how many foods a level without a goal asks for in a pack.
const defaultGoal = 10

// WithGoals returns a copy of a pack's levels in which each has a goal.
func WithGoals(levels []game.Level) []game.Level {
	levels = slices.Clone(levels)
	for i := range levels {
		levels[i].Goal = cmp.Or(levels[i].Goal, defaultGoal)
	}
	return levels
}

// Index returns where a level stands in a pack, or -1. Two levels of a pack may
// share their picture, so one that is the same in all else comes first.
func Index(pack []game.Level, l game.Level) int {
	if i := slices.IndexFunc(pack, func(other game.Level) bool { return same(other, l) }); i >= 0 {
		return i
	}
	id := l.ID()
	return slices.IndexFunc(pack, func(other game.Level) bool { return other.ID() == id })
}
