package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"snake/game"
	"snake/store"
	"snake/ui/internal/layout"
	"snake/ui/internal/text"
)

const (
	statisticsColumn = 32
	statisticsGap    = 4
	statisticsWidth  = 2*statisticsColumn + statisticsGap
	chartRows        = 7
	chartMargin      = 8 // for the scale
)

// statistics shows the totals of all games, and a chart of the last scores.
type statistics struct {
	env   *env
	back  screen
	stats store.Stats
}

func newStatistics(e *env, back screen) screen { return &statistics{env: e, back: back} }

func (s *statistics) Init() tea.Cmd {
	return s.env.store.ask(func(data *store.Store) tea.Msg {
		stats, _ := data.Stats()
		return stats
	})
}

func (s *statistics) Update(msg tea.Msg) (screen, tea.Cmd) {
	if stats, ok := msg.(store.Stats); ok {
		s.stats = stats
	}
	if pressOf(msg).is(keyBack, keyChoose) {
		return s.back, nil
	}
	return s, nil
}

func (s *statistics) View() page {
	e := s.env
	body := lipgloss.JoinVertical(lipgloss.Left,
		lipgloss.JoinHorizontal(lipgloss.Top, s.totals(), layout.Spaces(statisticsGap), s.endings()),
		"", e.heading(e.say(text.RecentScores), statisticsWidth), "", s.chart())
	return page{body: layout.Measure(body), hints: []key.Binding{e.hint(text.HintBack, keyBack)}}
}

func (s *statistics) totals() string {
	e := s.env
	row := func(label text.Message, value string) string {
		return e.spread(e.say(label), e.look.Strong.Render(value), statisticsColumn)
	}
	return strings.Join([]string{
		e.heading(e.say(text.Statistics), statisticsColumn), "",
		row(text.GamesPlayed, strconv.Itoa(s.stats.Games)),
		row(text.TimePlayed, text.Minutes(s.stats.Elapsed)),
		row(text.FoodEaten, strconv.Itoa(s.stats.Eaten)),
		row(text.LongestSnake, strconv.Itoa(s.stats.Longest)),
	}, "\n")
}

func (s *statistics) endings() string {
	e := s.env
	lines := []string{e.heading(e.say(text.HowGamesEnded), statisticsColumn), ""}
	for _, status := range []game.Status{game.HitWall, game.HitSelf, game.TimeUp, game.Quit, game.Won} {
		count := s.stats.Endings[status]
		share := strconv.Itoa(count) + " " + e.gauge(e.look.Logo, count, s.stats.Games)
		lines = append(lines, e.spread(e.say(text.Outcomes[status]), share, statisticsColumn))
	}
	return strings.Join(lines, "\n")
}

// chart draws a bar for each game, the newest on the right.
func (s *statistics) chart() string {
	e, scores := s.env, s.stats.Recent
	if len(scores) == 0 {
		return e.look.Muted.Render(e.say(text.NoScores)) + strings.Repeat("\n", chartRows-1)
	}
	const room = statisticsWidth - chartMargin
	scores = scores[max(0, len(scores)-room):]
	column := min(room/len(scores), 4)
	bars, highest := e.look.Signs.Bars, max(1, slices.Max(scores))
	steps := len(bars) - 1

	lines := make([]string, chartRows)
	for row := range lines {
		var line strings.Builder
		for _, score := range scores {
			height := max(1, score*chartRows*steps/highest) - (chartRows-1-row)*steps
			line.WriteString(strings.Repeat(bars[min(max(height, 0), steps)], max(1, column-1)) + layout.Spaces(min(1, column-1)))
		}
		scale := map[int]string{0: strconv.Itoa(highest), chartRows - 1: "0"}[row]
		lines[row] = e.look.Muted.Render(e.spread("", scale+" "+e.look.Signs.Border.Left, chartMargin)) + e.look.Logo.Render(line.String())
	}
	return strings.Join(lines, "\n")
}
