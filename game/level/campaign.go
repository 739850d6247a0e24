package level

import (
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
