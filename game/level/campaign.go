package level

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"fmt"
	"slices"
	"strings"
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

var classicLevels, twistsLevels = embeddedPack("campaign"), embeddedPack("twists")

// embeddedPack returns a function that parses a folder of built-in levels on its first call, so a classic game
// never pays for it.
func embeddedPack(folder string) func() []game.Level {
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

// PackOf returns the built-in pack that a campaign is played from. A campaign that starts in the middle of a pack
// has only the levels from there to the end.
func PackOf(levels []game.Level) (Pack, bool) {
	for _, pack := range Packs() {
		if from := len(pack.Levels) - len(levels); from >= 0 && slices.EqualFunc(pack.Levels[from:], levels, Equal) {
			return pack, true
		}
	}
	return Pack{}, false
}

// PackDigest returns a short hash of a pack's levels. Renaming or reordering the pack does not change it.
func PackDigest(levels []game.Level) string {
	var digests []string
	for _, l := range WithGoals(levels) {
		digests = append(digests, Digest(l))
	}
	slices.Sort(digests)
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(digests, ""))))
}

// maxCampaignText is how much text the levels of one game may take. A replay holds its
// levels and its settings in 1 MiB, and the settings of a campaign take less than 128 bytes.
const maxCampaignText = 1<<20 - 128

// FitInOneGame returns as many of a campaign's first levels as one game can hold. That is all of
// them, unless there are hundreds or they are huge. The rest are played in the next game.
func FitInOneGame(levels []game.Level) []game.Level {
	size := 0
	for i, l := range levels {
		l.Lesson = "" // A replay leaves it out.
		size += len("level\n") + len(CanonicalText(l))
		if size > maxCampaignText {
			return levels[:i]
		}
	}
	return levels
}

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

// Index returns the index of a level in a pack, or -1. Two levels of a pack may
// share their picture, so an exact match is preferred to one that has only the same picture.
func Index(pack []game.Level, l game.Level) int {
	if i := slices.IndexFunc(pack, func(other game.Level) bool { return Equal(other, l) }); i >= 0 {
		return i
	}
	id := l.ID()
	return slices.IndexFunc(pack, func(other game.Level) bool { return other.ID() == id })
}
