package setup

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/store"
	"snake/ui/internal/data"
	"snake/ui/internal/keymap"
	"snake/ui/internal/nav"
	"snake/ui/internal/picker"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// levelScreen lists every level for the new game, each with a preview of that game on it.
type levelScreen struct {
	window   *widget.Window
	store    *data.Client
	settings *data.Settings
	shelf    store.Shelf
	planner  prefs.Planner

	list    picker.List
	entries []picker.Entry // It is nil until the levels have been read.
}

// NewLevelList returns the screen behind the row Level.
func NewLevelList(list picker.List, client *data.Client, settings *data.Settings, shelf store.Shelf, planner prefs.Planner) nav.Screen {
	list.Skins = skinsOf(settings)
	return &levelScreen{window: list.Window, store: client, settings: settings, shelf: shelf, planner: planner, list: list}
}

// distinct keeps the first of the levels that share a picture, since a recipe cannot tell them apart.
func distinct(all data.AllLevelsMsg) data.AllLevelsMsg {
	listed := map[string]bool{}
	repeated := func(l game.Level) bool {
		id := l.ID()
		twice := listed[id]
		listed[id] = true
		return twice
	}
	for i, pack := range all.Packs {
		all.Packs[i].Levels = slices.DeleteFunc(pack.Levels, repeated)
	}
	all.Own = slices.DeleteFunc(all.Own, repeated)
	return all
}

func (s *levelScreen) Init() tea.Cmd { return s.store.LoadAllLevels(s.shelf) }

// fill makes the entries once, because a level's ID is too costly for each frame of a preview.
func (s *levelScreen) fill(all data.AllLevelsMsg) {
	w := s.window
	openBoard := nav.Item{Label: w.Say(text.NoLevel.Name), Detail: w.Say(text.NoLevel.About), Choose: s.choose("")}
	levels := picker.LevelGroups(w, all, func(l game.Level) picker.Entry {
		l.Goal = 0 // Only a campaign plays to it.
		return picker.LevelEntry(w, l, s.gameOn(l), s.choose(l.ID()))
	})
	s.entries = append(picker.Beside(s.planner(s.recipeOn("").Plan(&s.settings.Settings, nil)), openBoard), levels...)
	s.list.Cursor = 1 + slices.IndexFunc(levels, func(e picker.Entry) bool { return e.Demo.Levels[0].ID() == s.settings.Draft.Level })
}

func (s *levelScreen) recipeOn(levelID string) prefs.Recipe {
	recipe := s.settings.Draft
	recipe.Level = levelID
	return recipe
}

func (s *levelScreen) gameOn(l game.Level) game.Config {
	return s.planner(s.recipeOn(l.ID()).Plan(&s.settings.Settings, []game.Level{l}))
}

func (s *levelScreen) choose(levelID string) func() nav.Action {
	return func() nav.Action {
		s.settings.Choose(prefs.Draft, s.recipeOn(levelID).String())
		return nav.Pop
	}
}

func (s *levelScreen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch all, answered := msg.(data.AllLevelsMsg); {
	case answered:
		s.fill(distinct(all))
		return nav.Stay, s.list.Start(s.entries)
	case keymap.Pressed(msg).Is(keymap.Back):
		return nav.Pop, nil
	}
	return s.list.Update(msg, func() []picker.Entry { return s.entries })
}

func (s *levelScreen) View() widget.Page {
	if s.entries == nil {
		return widget.Page{}
	}
	return s.list.Page(s.window.Say(text.LevelRow.Name), "", s.entries, s.window.BackHints())
}
