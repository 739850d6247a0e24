package ui

import (
	"fmt"
	"slices"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/store"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
)

// levelList is the campaign's progress, and the installed levels.
type levelList struct {
	cleared   []time.Duration // the best time of each campaign level, or 0
	installed []game.Config
	best      []int // of each installed level
	skipped   []error
}

// reached returns the furthest campaign level that is unlocked.
func (l levelList) reached() int {
	for i, took := range slices.Backward(l.cleared) {
		if took > 0 {
			return min(i+1, len(l.cleared)-1)
		}
	}
	return 0
}

// newLevelPicker lists the campaign, and after it the levels that the player has installed.
func newLevelPicker(e *env, back screen) screen {
	shelf, settings := e.shelf, e.settings
	return &picker[levelList]{
		env: e, back: back, title: text.Modes[game.Campaign].Name,
		first: levelList.reached,
		read: func(s *store.Store) (list levelList) {
			cleared, _ := s.Cleared()
			for _, l := range level.Campaign() {
				list.cleared = append(list.cleared, cleared[l.ID()])
			}
			levels, skipped := shelf.Levels()
			for _, l := range levels {
				list.installed = append(list.installed, prefs.Plan{Level: &l}.Config(settings, prefs.Moment{}))
			}
			list.best, list.skipped = bestScores(s, list.installed), skipped
			return list
		},
		items: func(list levelList) (items []item) {
			for i, l := range level.Campaign() {
				items = append(items, e.campaignItem(i, l, list))
			}
			for i, config := range list.installed {
				items = append(items, e.installedItem(config.Levels[0], list.best[i]))
			}
			for _, err := range list.skipped {
				items = append(items, item{label: " ! " + e.say(text.BadLevel), detail: e.quote(err.Error())})
			}
			return items
		},
	}
}

func (e *env) campaignItem(i int, l game.Level, list levelList) item {
	it := item{
		label:   fmt.Sprintf("%2d %s", i+1, e.levelName(l.Name)),
		detail:  e.dotted(e.say(text.GoalIs, l.Goal), e.say(text.SpeedIs, l.Speed), e.choice(l.Edges.String())),
		preview: e.levelDemo(l),
		open:    func() screen { return newGame(e, e.config(prefs.Plan{Mode: game.Campaign, Level: &l})) },
	}
	switch {
	case i > list.reached():
		it.open, it.value, it.detail = nil, e.say(text.Locked), e.say(text.ClearToUnlock, i)
	case list.cleared[i] > 0:
		it.value = e.look.Signs.Star + " " + text.Minutes(list.cleared[i])
		it.detail = e.dotted(it.detail, e.say(text.ClearedIn, text.Minutes(list.cleared[i])))
	}
	return it
}

func (e *env) installedItem(l game.Level, best int) item {
	about := []string{e.say(text.InstalledLevel), l.Size.String()}
	if l.Author != "" {
		about = append(about, e.quote(l.Author))
	}
	return item{
		label: " + " + e.quote(l.Name), value: e.bestNote(best), detail: e.dotted(about...), preview: e.levelDemo(l),
		open: func() screen { return newGame(e, e.config(prefs.Plan{Level: &l})) },
	}
}

func (e *env) levelDemo(l game.Level) func() source {
	return func() source { return newDemo(e.config(prefs.Plan{Level: &l})) }
}
