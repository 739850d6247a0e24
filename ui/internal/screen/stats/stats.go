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
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
)

// The layout, in columns and rows. Two columns go side by side if each gets at least narrowestColumn, and a window
// of tallWindow rows has room for large digits.
const (
	columnWidth     = 32
	columnGap       = 4
	widest          = 108
	narrowestColumn = 28
	tallWindow      = 32
	// The chart takes the rows that are left, within these bounds.
	lowestChart, highestChart = 5, 16
	// chartMargin is the width of the chart's scale.
	chartMargin = 8
)

// screen shows the statistics of the current player. It is the simplest complete screen: Init queries the store, Update
// keeps the result, and View draws it.
type screen struct {
	window *widget.Window
	store  *data.Client
	stats  store.Stats
}

// New returns the statistics screen.
func New(window *widget.Window, client *data.Client) nav.Screen {
	return &screen{window: window, store: client}
}

// Init reads the statistics.
func (s *screen) Init() tea.Cmd {
	return s.store.Ask(func(stored store.Snapshot) tea.Msg { return stored.Stats() })
}

// Update keeps the query result, and closes the screen on Esc or Enter.
func (s *screen) Update(msg tea.Msg) (nav.Action, tea.Cmd) {
	if stats, ok := msg.(store.Stats); ok {
		s.stats = stats
	}
	if keymap.Pressed(msg).Is(keymap.Back, keymap.Choose) {
		return nav.Pop, nil
	}
	return nav.Stay, nil
}

// View draws the totals and the endings, then the matches, and the chart in the rows that are left.
func (s *screen) View() widget.Page {
	w := s.window
	hints := []key.Binding{w.Hint(text.HintBack, keymap.Back)}
	width := min(w.Width, max(2*columnWidth+columnGap, min(widest, w.Width*9/10)))
	var lines []string
	if half := (width - columnGap) / 2; half >= narrowestColumn {
		lines = s.totals(half).Beside(width-2*half, s.endings(half)).Lines
	} else {
		lines = slices.Concat(s.totals(width).Lines, []string{""}, s.endings(width).Lines)
	}
	if width > widest*3/4 && w.Height >= tallWindow {
		lines = slices.Concat(s.headlines(width), []string{"", ""}, lines)
	}
	lines = append(lines, s.matches(width)...)
	lines = append(lines, "", w.Heading(w.Say(text.RecentScores), width), "")
	rows := min(max(w.Rows(hints)-len(lines)-2, lowestChart), highestChart)
	return widget.Page{Body: layout.Block{Lines: append(lines, s.chart(width, rows)...), Width: width}, Hints: hints}
}

// headlines draws three of the totals in large digits.
func (s *screen) headlines(width int) []string {
	const rows = 5
	w, third := s.window, width/3
	tile := func(label text.Message, n int) string {
		number := w.LargeNumber(n, third, rows, w.SnakeShades())
		block := lipgloss.JoinVertical(lipgloss.Center, number.String(), "", w.Muted.Render(w.Say(label)))
		return lipgloss.PlaceHorizontal(third, lipgloss.Center, block)
	}
	return strings.Split(lipgloss.JoinHorizontal(lipgloss.Bottom,
		tile(text.GamesPlayed, s.stats.Games), tile(text.FoodEaten, s.stats.Eaten), tile(text.LongestSnake, s.stats.Longest)), "\n")
}

// totals draws the sums over all games.
func (s *screen) totals(width int) layout.Block {
	w := s.window
	row := func(label text.Message, value string) string {
		return w.Spread(w.Say(label), w.Strong.Render(value), width)
	}
	return layout.Block{Width: width, Lines: []string{
		w.Heading(w.Say(text.Statistics), width), layout.Spaces(width),
		row(text.GamesPlayed, strconv.Itoa(s.stats.Games)),
		row(text.TimePlayed, text.ClockTime(s.stats.Elapsed)),
		row(text.FoodEaten, strconv.Itoa(s.stats.Eaten)),
		row(text.LongestSnake, strconv.Itoa(s.stats.Longest)),
	}}
}

// endings draws how many games have ended in each way.
func (s *screen) endings(width int) layout.Block {
	w := s.window
	lines := []string{w.Heading(w.Say(text.HowGamesEnded), width), ""}
	row := func(label text.Message, count int) {
		share := w.Strong.Render(strconv.Itoa(count)) + " " + w.Gauge(w.Logo, count, s.stats.Games)
		lines = append(lines, w.Spread(w.Say(label), share, width))
	}
	for _, status := range []game.Status{game.HitWall, game.HitSelf, game.TimeUp, game.Quit, game.Won} {
		row(text.Outcomes[status], s.stats.Endings[status])
	}
	if s.stats.Lost > 0 {
		row(text.MatchLost, s.stats.Lost)
	}
	return layout.Block{Lines: lines, Width: width}
}

// chart draws a bar for each game that there is room for, the newest on the right.
func (s *screen) chart(width, rows int) []string {
	w, scores := s.window, s.stats.Recent
	if len(scores) == 0 {
		return []string{w.Muted.Render(w.Say(text.NoScores))}
	}
	room := width - chartMargin
	scores = scores[max(0, len(scores)-room):]
	column := min(room/len(scores), 4)
	barWidth, gap := max(1, column-1), min(1, column-1)
	bars, highest := w.Signs.Bars, max(1, slices.Max(scores))
	steps := len(bars) - 1 // Each row can show this many heights of a bar.

	lines := make([]string, rows)
	for row := range lines {
		var line strings.Builder
		for _, score := range scores {
			height := max(1, score*rows*steps/highest)
			inThisRow := min(max(height-(rows-1-row)*steps, 0), steps)
			line.WriteString(strings.Repeat(bars[inThisRow], barWidth) + layout.Spaces(gap))
		}
		scale := ""
		switch row {
		case 0:
			scale = strconv.Itoa(highest)
		case rows - 1:
			scale = "0"
		}
		style := w.Plain
		if w.Colored {
			style = style.Foreground(w.SnakeShades().At(row, rows))
		}
		lines[row] = w.Muted.Render(w.Spread("", scale+" "+w.Signs.Border.Left, chartMargin)) + style.Render(line.String())
	}
	return lines
}
