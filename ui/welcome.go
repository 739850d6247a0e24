package ui

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"snake/game"
	"snake/store"
	"snake/ui/internal/board"
	"snake/ui/internal/layout"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
)

const (
	welcomeMenuWidth = 32
	welcomeWidth     = 70
	demoPace         = 140 * time.Millisecond
)

var welcomeBoard = game.Size{Width: 16, Height: 10}

// welcome is the main menu.
type welcome struct {
	env  *env
	menu menu
	demo source
	news welcomeMsg
}

type welcomeMsg struct {
	best       int
	daily      daily
	unfinished []savedGame
}

func newWelcome(e *env) *welcome {
	config := game.DefaultConfig()
	config.Size, config.Seed = welcomeBoard, e.seed()
	return &welcome{env: e, demo: newDemo(config)}
}

func (w *welcome) Init() tea.Cmd {
	e := w.env
	rules, now := store.RulesOf(e.config(prefs.Plan{})), e.clock.now()
	return tea.Batch(e.clock.start(demoPace), e.store.ask(func(s *store.Store) tea.Msg {
		return welcomeMsg{best: bestOf(s, rules).Score, daily: todaysDaily(s, now), unfinished: savedGames(s)}
	}))
}

func (w *welcome) items() []item {
	e := w.env
	classic := e.config(prefs.Plan{})
	entry := func(label, detail text.Message, open func(*env, screen) screen) item {
		return item{label: e.say(label), detail: e.say(detail), open: func() screen { return open(e, w) }}
	}
	daily := entry(text.Modes[game.Daily].Name, text.Modes[game.Daily].Rule, newDailyPicker)
	daily.value = e.dailyNote(w.news.daily)
	return []item{
		{
			label: e.say(text.Play), value: e.say(text.BestIs, w.news.best), detail: e.describe(store.RulesOf(classic), ""),
			open: func() screen { return newGame(e, classic) },
		},
		w.continueItem(),
		entry(text.ModesTitle, text.AboutModes, newModePicker),
		entry(text.Modes[game.Campaign].Name, text.Modes[game.Campaign].Rule, newLevelPicker),
		daily,
		entry(text.Modes[game.Versus].Name, text.Modes[game.Versus].Rule, newOpponentPicker),
		entry(text.Watch, text.AboutWatch, func(e *env, back screen) screen { return newWatch(e, back, classic) }),
		entry(text.HighScores, text.AboutScores, func(e *env, back screen) screen {
			if e.latest.Score > 0 && e.latest.Rules.Mode.Ranked() {
				return newScores(e, back, e.latest.Rules)
			}
			return newScores(e, back, store.RulesOf(classic))
		}),
		entry(text.Statistics, text.AboutStatistics, newStatistics),
		entry(text.Settings, text.AboutSettings, newSettings),
		entry(text.Help, text.AboutHelp, newHelp),
		{label: e.say(text.Quit), detail: e.say(text.AboutQuit), shortcut: keyQuit, open: func() screen { return nil }},
	}
}

func (w *welcome) continueItem() item {
	e, saved := w.env, w.news.unfinished
	it := item{detail: e.say(text.NothingToContinue)}
	switch {
	case len(saved) == 1:
		it = saved[0].item(e)
	case len(saved) > 1:
		it = item{
			value: e.say(text.GameCount, len(saved)), detail: e.say(text.AboutContinue),
			open: func() screen { return newSavedPicker(e, w) },
		}
	}
	it.label = e.say(text.Continue)
	return it
}

func (w *welcome) Update(msg tea.Msg) (screen, tea.Cmd) {
	switch msg := msg.(type) {
	case welcomeMsg:
		w.news = msg
		return withRecoveries(w.env, w), nil
	case tickMsg:
		w.demo.Step()
		return w, w.env.clock.next(demoPace)
	}
	return w.menu.update(w, msg, w.items()), nil
}

func (w *welcome) View() page {
	e, items := w.env, w.items()
	middle := w.menu.view(e, items, min(welcomeMenuWidth, e.width), len(items))
	if e.width >= welcomeWidth {
		picture := board.Of(w.demo.Game()).Thumbnail(e.look, welcomeWidth, len(items))
		middle = layout.Measure(middle).Beside(welcomeWidth-welcomeMenuWidth-picture.Width, picture).String()
	}
	width := min(welcomeWidth, e.width)
	detail := e.look.Muted.Render(e.centred(w.menu.current(items).detail, width))
	return page{
		body:  layout.Measure(lipgloss.JoinVertical(lipgloss.Center, e.logo(), "", middle, "", detail)),
		hints: e.menuHints(e.hint(text.HintQuit, keyQuit)),
	}
}
