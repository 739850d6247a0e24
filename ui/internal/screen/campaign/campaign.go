// Package campaign lists the campaign's levels, and after them the levels that the player has installed.
package campaign

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/store"
	"snake/ui/internal/data"
	"snake/ui/internal/describe"
	"snake/ui/internal/nav"
	"snake/ui/internal/picker"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// progress is what the store knows of the levels.
type progress struct {
	cleared   []time.Duration // Each campaign level has its best time here, or 0.
	installed []game.Config
	best      []int // Each installed level has its best score here.
	skipped   []error
}

// reached returns the furthest campaign level that is unlocked.
func (p progress) reached() int {
	for i, took := range slices.Backward(p.cleared) {
		if took > 0 {
			return min(i+1, len(p.cleared)-1)
		}
	}
	return 0
}

func (p progress) done() (levels int) {
	for _, took := range p.cleared {
		if took > 0 {
			levels++
		}
	}
	return levels
}

// New returns the list of levels.
func New(list picker.List, client *data.Client, shelf store.Shelf, settings prefs.Settings) nav.Screen {
	w := list.Window
	configOf := func(l game.Level) game.Config { return prefs.Plan{Level: &l}.Config(settings, prefs.Moment{}) }
	installed := sync.OnceValues(shelf.Levels)
	return &picker.Screen[progress]{
		List: list, Store: client, Title: text.Modes[game.Campaign].Name, First: progress.reached,
		Note: func(p progress) string {
			done := p.done()
			return w.Gauge(w.Logo, done, len(p.cleared)) + fmt.Sprintf(" %d/%d", done, len(p.cleared))
		},
		Query: func(s store.Snapshot, _ time.Time) progress {
			var p progress
			cleared := s.Cleared()
			for _, l := range level.Campaign() {
				p.cleared = append(p.cleared, cleared[l.ID()])
			}
			levels, skipped := installed()
			for _, l := range levels {
				p.installed = append(p.installed, configOf(l))
			}
			p.best, p.skipped = data.BestScores(s, p.installed), skipped
			return p
		},
		Entries: func(p progress) (entries []picker.Entry) {
			for i, l := range level.Campaign() {
				entries = append(entries, picker.Entry{Item: campaignItem(w, i, l, p), Demo: new(configOf(l))})
			}
			for i, config := range p.installed {
				entries = append(entries, picker.Entry{Item: installedItem(w, config.Levels[0], p.best[i]), Demo: &config})
			}
			for _, err := range p.skipped {
				entries = append(entries, picker.Entry{Item: nav.Item{Label: " ! " + w.Say(text.BadLevel), Detail: w.Quote(err.Error())}})
			}
			if own := entries[len(p.cleared):]; len(own) > 0 {
				own[0].Heading = w.Say(text.GroupOwn)
			}
			return entries
		},
	}
}

func campaignItem(w *widget.Window, i int, l game.Level, p progress) nav.Item {
	item := nav.Item{
		Label:  fmt.Sprintf("%2d %s", i+1, describe.Level(w, l.Name)),
		Detail: w.Dotted(w.Say(text.GoalIs, l.Goal), w.Say(text.SpeedIs, l.Speed), describe.Choice(w, l.Edges.String())),
		Choose: nav.Push(nav.Play{Plan: prefs.Plan{Mode: game.Campaign, Level: &l}}).Do,
	}
	switch {
	case i > p.reached():
		item.Choose, item.Value, item.Detail = nil, w.Say(text.Locked), w.Say(text.ClearToUnlock, i)
	case p.cleared[i] > 0:
		item.Value = w.Signs.Star + " " + text.Minutes(p.cleared[i])
		item.Detail = w.Dotted(item.Detail, w.Say(text.ClearedIn, text.Minutes(p.cleared[i])))
	}
	return item
}

func installedItem(w *widget.Window, l game.Level, best int) nav.Item {
	about := []string{w.Quote(l.Name), w.Say(text.InstalledLevel), l.Size.String()}
	if l.Author != "" {
		about = append(about, w.Quote(l.Author))
	}
	return nav.Item{
		Label: " + " + w.Quote(l.Name), Value: describe.Best(w, best), Detail: w.Dotted(about...),
		Choose: nav.Push(nav.Play{Plan: prefs.Plan{Level: &l}}).Do,
	}
}
