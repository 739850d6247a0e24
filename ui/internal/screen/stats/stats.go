// Package stats shows the totals of all games, and a chart of the last scores.
package stats

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"snake/game"
	"snake/store"
	"snake/ui/internal/data"
	"snake/ui/internal/keymap"
	"snake/ui/internal/layout"
	"snake/ui/internal/nav"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

const (
	columnWidth = 32
	columnGap   = 4
	fullWidth   = 2*columnWidth + columnGap
	chartRows   = 7
	chartMargin = 8 // The margin holds the scale.
)

type screen struct {
	window *widget.Window
	store  *data.Client
	stats  store.Stats
}

// New returns the statistics screen.
func New(window *widget.Window, client *data.Client) nav.Screen {
	return &screen{window: window, store: client}
}

func (s *screen) Init() tea.Cmd {
	return s.store.Ask(func(stored store.Snapshot) tea.Msg { return stored.Stats() })
}

func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	if stats, ok := msg.(store.Stats); ok {
		s.stats = stats
	}
	if keymap.Pressed(msg).Is(keymap.Back, keymap.Choose) {
		return nav.Pop, nil
	}
	return nav.Stay, nil
}

func (s *screen) View() widget.Page {
	w := s.window
	body := lipgloss.JoinVertical(lipgloss.Left,
		lipgloss.JoinHorizontal(lipgloss.Top, s.totals(), layout.Spaces(columnGap), s.endings()),
		"", w.Heading(w.Say(text.RecentScores), fullWidth), "", s.chart())
	return widget.Page{Body: layout.Measure(body), Hints: []key.Binding{w.Hint(text.HintBack, keymap.Back)}}
}

func (s *screen) totals() string {
	w := s.window
	row := func(label text.Message, value string) string {
		return w.Spread(w.Say(label), w.Strong.Render(value), columnWidth)
	}
	return strings.Join([]string{
		w.Heading(w.Say(text.Statistics), columnWidth), "",
		row(text.GamesPlayed, strconv.Itoa(s.stats.Games)),
		row(text.TimePlayed, text.Minutes(s.stats.Elapsed)),
		row(text.FoodEaten, strconv.Itoa(s.stats.Eaten)),
		row(text.LongestSnake, strconv.Itoa(s.stats.Longest)),
	}, "\n")
}

func (s *screen) endings() string {
	w := s.window
	lines := []string{w.Heading(w.Say(text.HowGamesEnded), columnWidth), ""}
	for _, status := range []game.Status{game.HitWall, game.HitSelf, game.TimeUp, game.Quit, game.Won} {
		count := s.stats.Endings[status]
		share := strconv.Itoa(count) + " " + w.Gauge(w.Logo, count, s.stats.Games)
		lines = append(lines, w.Spread(w.Say(text.Outcomes[status]), share, columnWidth))
	}
	return strings.Join(lines, "\n")
}

// chart draws a bar for each game, the newest on the right.
func (s *screen) chart() string {
	w, scores := s.window, s.stats.Recent
	if len(scores) == 0 {
		return w.Muted.Render(w.Say(text.NoScores)) + strings.Repeat("\n", chartRows-1)
	}
	const room = fullWidth - chartMargin
	scores = scores[max(0, len(scores)-room):]
	column := min(room/len(scores), 4)
	bars, highest := w.Signs.Bars, max(1, slices.Max(scores))
	steps := len(bars) - 1

	lines := make([]string, chartRows)
	for row := range lines {
		var line strings.Builder
		for _, score := range scores {
			height := max(1, score*chartRows*steps/highest) - (chartRows-1-row)*steps
			line.WriteString(strings.Repeat(bars[min(max(height, 0), steps)], max(1, column-1)) + layout.Spaces(min(1, column-1)))
		}
		scale := map[int]string{0: strconv.Itoa(highest), chartRows - 1: "0"}[row]
		lines[row] = w.Muted.Render(w.Spread("", scale+" "+w.Signs.Border.Left, chartMargin)) + w.Logo.Render(line.String())
	}
	return strings.Join(lines, "\n")
}
