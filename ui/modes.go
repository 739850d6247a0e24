package ui

import (
	"slices"

	"snake/game"
	"snake/store"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
)

// submenus are the modes that need another choice before a game can start.
var submenus = map[game.Mode]func(*env, screen) screen{
	game.Campaign: newLevelPicker,
	game.Daily:    newDailyPicker,
	game.Versus:   newOpponentPicker,
}

// newModePicker lists each mode with its rule and its best score under the current settings.
func newModePicker(e *env, back screen) screen {
	var configs []game.Config
	for _, mode := range game.Modes() {
		configs = append(configs, e.config(prefs.Plan{Mode: mode}))
	}
	p := &picker[[]int]{env: e, back: back, title: text.ModesTitle}
	p.read = func(s *store.Store) []int { return bestScores(s, configs) }
	p.items = func(best []int) (items []item) {
		for i, config := range configs {
			it := item{
				label: e.say(text.Modes[config.Mode].Name), detail: e.say(text.Modes[config.Mode].Rule), value: e.bestNote(best[i]),
				preview: e.demoOf(config), open: func() screen { return newGame(e, e.config(prefs.Plan{Mode: config.Mode})) },
			}
			if submenu, ok := submenus[config.Mode]; ok {
				it.open = func() screen { return submenu(e, p) }
			}
			if !config.Mode.Ranked() {
				it.value = e.say(text.Unranked)
			}
			items = append(items, it)
		}
		return items
	}
	return p
}

// newOpponentPicker asks who steers the second snake.
func newOpponentPicker(e *env, back screen) screen {
	plan := prefs.Plan{Mode: game.Versus}
	return &picker[struct{}]{
		env: e, back: back, title: text.Modes[game.Versus].Name,
		read:  func(*store.Store) struct{} { return struct{}{} },
		first: func(struct{}) int { return slices.Index(prefs.Opponents, e.settings.Opponent) },
		items: func(struct{}) (items []item) {
			for _, opponent := range prefs.Opponents {
				about := text.Opponents[opponent]
				items = append(items, item{
					label: e.say(about.Name), detail: e.say(about.Rule), preview: e.demoOf(e.config(plan)),
					open: func() screen {
						e.choose(prefs.Rival, opponent.String())
						return newGame(e, e.config(plan))
					},
				})
			}
			return items
		},
	}
}
