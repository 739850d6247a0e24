package picker

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/store"
	"snake/ui/internal/data"
)

// LevelsMsg holds the levels that a recipe can name: the campaign's, and then the installed ones.
type LevelsMsg []game.Level

// LoadLevels reads them. My levels is the one that tells of files that cannot be read.
func LoadLevels(client *data.Client, shelf store.Shelf) tea.Cmd {
	return client.Await(func() tea.Msg {
		installed, _ := shelf.Levels()
		levels, listed := slices.Concat(level.Campaign(), installed), map[string]bool{}
		return LevelsMsg(slices.DeleteFunc(levels, func(l game.Level) bool {
			twice := listed[l.ID()]
			listed[l.ID()] = true
			return twice
		}))
	})
}
