// Package daily shows today's game, the best score in it and the streak.
package daily

import (
	"cmp"
	"strconv"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/ui/internal/data"
	"snake/ui/internal/describe"
	"snake/ui/internal/keymap"
	"snake/ui/internal/nav"
	"snake/ui/internal/picker"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

type screen struct {
	picker.Screen[data.Daily]
	plan      prefs.Planner
	clipboard func(string) tea.Cmd
	copied    bool
	midnight  picker.Midnight
}

// New returns the screen of the daily game.
func New(list picker.List, client *data.Client, plan prefs.Planner, clipboard func(string) tea.Cmd) nav.Screen {
	s := &screen{plan: plan, clipboard: clipboard}
	s.Screen = picker.Screen[data.Daily]{
		List: list, Store: client, Title: text.Modes[game.Daily].Name, Entries: s.entries,
		Query: data.TodaysDaily,
	}
	return s
}

func (s *screen) Init() tea.Cmd {
	s.copied = false
	return tea.Batch(s.midnight.Watch(s.List.Clock), s.Screen.Init())
}

func (s *screen) shareLine() string { return describe.ShareLine(s.List.Window, s.Answer) }

func (s *screen) entries(best data.Daily) (entries []picker.Entry) {
	w, day := s.List.Window, level.Day(best.Rules.Seed)
	todays := level.Daily(day).Levels[0]
	demo := s.plan(prefs.Plan{Level: &todays})
	for _, item := range []nav.Item{
		{Label: w.Say(text.Play), Value: day.Format(time.DateOnly), Choose: nav.Push(nav.Play{Plan: prefs.Plan{Mode: game.Daily}}).Do},
		{Label: w.Say(text.HighScores), Choose: nav.Push(nav.Scores{Rules: best.Rules}).Do},
		{Gap: true, Label: w.Say(text.TodaysLevel), Value: describe.Level(w, todays.Name)},
		{Label: w.Say(text.TodaysBest), Value: strconv.Itoa(best.Score)},
		{Label: w.Say(text.Streak), Value: strconv.Itoa(best.Streak)},
	} {
		item.Detail = cmp.Or(s.shareLine(), w.Say(text.Modes[game.Daily].About))
		entries = append(entries, picker.Entry{Item: item, Demo: &demo})
	}
	return entries
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	// The player has to see the new day's game before any key can start it.
	if s.midnight.Passed(s.List.Clock) && !keymap.Pressed(msg).Is(keymap.Back) {
		return nav.Stay, s.Init()
	}
	if keymap.Pressed(msg).Is(keymap.Copy) && s.shareLine() != "" {
		s.copied = true
		return nav.Stay, s.clipboard(s.shareLine())
	}
	return s.Screen.Update(msg)
}

func (s *screen) View() widget.Page {
	w := s.List.Window
	if s.shareLine() == "" {
		return s.Screen.View()
	}
	return s.Page(w.BackHints(w.CopyHint(s.copied)))
}
