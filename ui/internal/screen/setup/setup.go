// Package setup is the New game screen, on which a player puts a game together.
package setup

import (
	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/store"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/screen/picker"
	"snake/ui/internal/view/describe"
)

// recipeMenu is what New game and its list of levels share. Every choice is kept in the settings, so either can change it.
type recipeMenu struct {
	window   *widget.Window
	store    *data.Client
	settings *data.Settings
	planner  prefs.ConfigResolver
	list     picker.List
}

func (m *recipeMenu) Init() tea.Cmd { return m.store.LoadAllLevels() }

func (m *recipeMenu) change(edit func(*prefs.RememberedGame)) {
	recipe := m.settings.Draft
	edit(&recipe)
	m.settings.Choose(prefs.Draft, recipe.String())
}

type screen struct {
	recipeMenu
	levels    []game.Level // It is nil until they have been read.
	asked     store.TableID
	best      bestMsg
	surprised bool
	room      *roomChoice // It is nil unless the game is for a room.
}

// bestMsg is the first place of the chosen game's table.
type bestMsg store.Result

// New returns the New game screen.
func New(list picker.List, client *data.Client, settings *data.Settings, planner prefs.ConfigResolver) nav.Screen {
	return newScreen(list, client, settings, planner)
}

func newScreen(list picker.List, client *data.Client, settings *data.Settings, resolve prefs.ConfigResolver) *screen {
	return &screen{recipeMenu: recipeMenu{list.Window, client, settings, resolve, list}}
}

func (s *screen) plan() prefs.GameRequest {
	setup := s.settings.Draft.Request(s.levels)
	if s.room != nil {
		setup.Lineup, setup.Seed = s.room.lineup(), s.room.seed
	}
	return setup
}

func (s *screen) askBest() tea.Cmd {
	rules := store.TableOf(s.planner(s.plan()))
	s.asked = rules
	return s.store.Ask(func(stored store.Snapshot) tea.Msg { return bestMsg(data.Best(stored, rules)) })
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case data.AllLevelsMsg:
		s.levels = distinct(msg).Levels()
		return nav.Stay, tea.Batch(s.askBest(), s.list.Start(s.entries()))
	case bestMsg:
		s.best = msg
		return nav.Stay, nil
	}
	if s.levels == nil {
		return nav.Stay, nil
	}
	action, cmd := s.list.Update(msg, s.entries)
	if store.TableOf(s.planner(s.plan())) != s.asked {
		cmd = tea.Batch(cmd, s.askBest())
	}
	return action, cmd
}

func (s *screen) View() widget.Page {
	w := s.window
	if s.levels == nil {
		return widget.Page{}
	}
	hints := w.BackHints(w.Hint(text.HintChange, keymap.Left, keymap.Right), w.Hint(text.HintPlay, keyPlay))
	list := s.list
	if s.room != nil {
		return list.Page(w.Say(s.room.title), "", s.entries(), w.BackHints(w.Hint(text.HintChange, keymap.Left, keymap.Right)))
	}
	list.Skins = skinsOf(s.settings)
	return list.Page(w.Say(text.NewGame.Name), s.bestNote(), s.entries(), hints)
}

func (s *screen) bestNote() string {
	switch w := s.window; {
	case !s.settings.Draft.Mode.Ranked():
		return w.Muted.Render(w.Say(text.Unranked))
	case s.best.Score == 0:
		return w.Muted.Render(w.Say(text.NoBestYet))
	default:
		return w.Prize.Render(w.Signs.Star + " " + describe.BestFor(w, s.store.PlayerName(), store.Result(s.best)))
	}
}
