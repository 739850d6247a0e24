// Package welcome is the main menu.
package welcome

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"snake/game"
	"snake/store"
	"snake/ui/internal/board"
	"snake/ui/internal/clock"
	"snake/ui/internal/data"
	"snake/ui/internal/describe"
	"snake/ui/internal/keymap"
	"snake/ui/internal/layout"
	"snake/ui/internal/match"
	"snake/ui/internal/nav"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

const (
	menuWidth = 32
	fullWidth = 70
	demoPace  = 140 * time.Millisecond
)

var demoBoard = game.Size{Width: 16, Height: 10}

type screen struct {
	window *widget.Window
	clock  *clock.Clock
	store  *data.Client
	plan   prefs.Planner

	menu    nav.Menu
	demo    match.Source
	summary summaryMsg
}

// summaryMsg is what the menu shows of the player's games.
type summaryMsg struct {
	best  int
	daily data.Daily
	saved data.SavedGames
}

func (m summaryMsg) Finish() tea.Msg {
	m.saved = m.saved.Decode()
	return m
}

// New returns the main menu, whose demo plays on the given seed.
func New(window *widget.Window, c *clock.Clock, client *data.Client, plan prefs.Planner, seed uint64) nav.Screen {
	config := game.DefaultConfig()
	config.Size, config.Seed = demoBoard, seed
	return &screen{window: window, clock: c, store: client, plan: plan, demo: match.NewDemo(config)}
}

func (s *screen) classic() store.Rules { return store.RulesOf(s.plan(prefs.Plan{})) }

func (s *screen) Init() tea.Cmd {
	rules, now := s.classic(), s.clock.Now()
	return tea.Batch(s.clock.Start(demoPace), s.store.Ask(func(stored store.Snapshot) tea.Msg {
		return summaryMsg{best: data.Best(stored, rules).Score, daily: data.TodaysDaily(stored, now), saved: data.ReadSavedGames(stored)}
	}))
}

func (s *screen) items() []nav.Item {
	w := s.window
	entry := func(label, detail text.Message, route nav.Route) nav.Item {
		return nav.Item{Label: w.Say(label), Detail: w.Say(detail), Choose: nav.Push(route).Do}
	}
	mode := func(m game.Mode, route nav.Route) nav.Item {
		return entry(text.Modes[m].Name, text.Modes[m].About, route)
	}
	daily := mode(game.Daily, nav.Daily)
	daily.Value = s.dailyNote()
	table := s.classic()
	if latest := s.store.Latest(); latest.Score > 0 && latest.Rules.Mode.Ranked() {
		table = latest.Rules
	}
	return []nav.Item{
		{Label: w.Say(text.Play), Value: w.Say(text.BestIs, s.summary.best), Detail: describe.Rules(w, s.classic(), ""), Choose: nav.Push(nav.Play{}).Do},
		s.continueItem(),
		entry(text.ModesTitle, text.AboutModes, nav.Modes),
		mode(game.Campaign, nav.Campaign),
		daily,
		mode(game.Versus, nav.Opponents),
		entry(text.Watch, text.AboutWatch, nav.Watch{}),
		entry(text.HighScores, text.AboutScores, nav.Scores{Rules: table}),
		entry(text.Statistics, text.AboutStatistics, nav.Statistics),
		entry(text.Settings, text.AboutSettings, nav.Settings),
		entry(text.Help, text.AboutHelp, nav.Help),
		{Label: w.Say(text.Quit), Detail: w.Say(text.AboutQuit), Shortcut: keymap.Quit, Choose: nav.Quit.Do},
	}
}

func (s *screen) dailyNote() string {
	switch w, daily := s.window, s.summary.daily; {
	case daily.Score > 0:
		return w.Dotted(describe.Best(w, daily.Score), w.Say(text.StreakIs, daily.Streak))
	case daily.Streak > 0:
		return w.Say(text.StreakIs, daily.Streak)
	default:
		return ""
	}
}

func (s *screen) continueItem() nav.Item {
	w, saved := s.window, s.summary.saved
	item := nav.Item{Label: w.Say(text.Continue), Detail: w.Say(text.NothingToContinue)}
	switch {
	case len(saved) == 1:
		item.Value = w.Say(text.PointCount, saved[0].Score)
		if _, item.Detail = describe.SavedGame(w, saved[0], s.clock.Now()); saved[0].Err == nil {
			item.Choose = nav.Push(nav.Continue{Game: saved[0]}).Do
		}
	case len(saved) > 1:
		item.Value, item.Detail, item.Choose = w.Say(text.GameCount, len(saved)), w.Say(text.AboutContinue), nav.Push(nav.SavedGames).Do
	}
	return item
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	switch msg := msg.(type) {
	case summaryMsg:
		s.summary = msg
		if repairs := s.store.Recoveries(); len(repairs) > 0 {
			return nav.Push(nav.Repairs(repairs)), nil
		}
	case clock.TickMsg:
		s.demo.Step()
		return nav.Stay, s.clock.Next(demoPace)
	}
	return s.menu.Update(msg, s.items()), nil
}

func (s *screen) View() widget.Page {
	w, items := s.window, s.items()
	middle := s.menu.View(w, items, min(menuWidth, w.Width), len(items))
	if w.Width >= fullWidth {
		picture := board.Of(s.demo.Game()).Thumbnail(w.Look, fullWidth, len(items))
		middle = layout.Measure(middle).Beside(fullWidth-menuWidth-picture.Width, picture).String()
	}
	detail := w.Muted.Render(w.Center(items[s.menu.Cursor].Detail, min(fullWidth, w.Width)))
	return widget.Page{
		Body:  layout.Measure(lipgloss.JoinVertical(lipgloss.Center, w.Wordmark(), "", middle, "", detail)),
		Hints: w.MenuHints(w.Hint(text.HintQuit, keymap.Quit)),
	}
}
