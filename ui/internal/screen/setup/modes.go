// Package setup holds the screens on which a player chooses what to play.
package setup

import (
	"slices"
	"time"

	"snake/game"
	"snake/store"
	"snake/ui/internal/data"
	"snake/ui/internal/describe"
	"snake/ui/internal/nav"
	"snake/ui/internal/picker"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// submenus are the modes that need another choice before a game can start.
var submenus = map[game.Mode]nav.Route{game.Campaign: nav.Campaign, game.Daily: nav.Daily, game.Versus: nav.Opponents}

type bestScores []int

// NewModes lists each mode with its rule and its best score under the current settings.
func NewModes(list picker.List, client *data.Client, plan prefs.Planner) nav.Screen {
	var configs []game.Config
	for _, mode := range game.Modes() {
		configs = append(configs, plan(prefs.Plan{Mode: mode}))
	}
	return &picker.Screen[bestScores]{
		List: list, Store: client, Title: text.NewGame.Name,
		Query: func(s store.Snapshot, _ time.Time) bestScores { return data.BestScores(s, configs) },
		Entries: func(best bestScores) (entries []picker.Entry) {
			for i, config := range configs {
				entries = append(entries, modeEntry(list.Window, config, best[i]))
			}
			return entries
		},
	}
}

func modeEntry(w *widget.Window, config game.Config, best int) picker.Entry {
	route, ok := submenus[config.Mode]
	if !ok {
		route = nav.Play{Plan: prefs.Plan{Mode: config.Mode}}
	}
	mode := text.Modes[config.Mode]
	item := nav.Item{Label: w.Say(mode.Name), Detail: w.Say(mode.About), Value: describe.Best(w, best), Choose: nav.Push(route).Do}
	if !config.Mode.Ranked() {
		item.Value = w.Say(text.Unranked)
	}
	config.Size = picker.SmallBoard
	return picker.Entry{Item: item, Demo: &config}
}

// NewOpponents asks who steers the second snake.
func NewOpponents(list picker.List, client *data.Client, plan prefs.Planner, settings *data.Settings) nav.Screen {
	w, versus := list.Window, prefs.Plan{Mode: game.Versus}
	demo := plan(versus)
	demo.Size = picker.SmallBoard
	var entries []picker.Entry
	for _, opponent := range prefs.Opponents {
		topic := text.Opponents[opponent]
		entries = append(entries, picker.Entry{Demo: &demo, Item: nav.Item{
			Label: w.Say(topic.Name), Detail: w.Say(topic.About),
			Choose: func() nav.Action {
				settings.Choose(prefs.Rival, opponent.String())
				return nav.Push(nav.Play{Plan: versus})
			},
		}})
	}
	return &picker.Screen[struct{}]{
		List: list, Store: client, Title: text.Modes[game.Versus].Name,
		Query:   func(store.Snapshot, time.Time) struct{} { return struct{}{} },
		First:   func(struct{}) int { return slices.Index(prefs.Opponents, settings.Opponent) },
		Entries: func(struct{}) []picker.Entry { return entries },
	}
}
