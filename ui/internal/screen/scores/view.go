package scores

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"snake/game/plaintext"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/data"
	"snake/ui/internal/view/describe"
)

const (
	podium     = 3  // This many places are shown in the colour of a prize.
	tallWindow = 40 // From this height on, the table gets twice the rows.
)

// rankColumn returns the column that numbers the rows.
func rankColumn(w *widget.Window) column {
	return column{title: "#", width: 2, cell: func(r row) string {
		if r.place < podium {
			return w.Prize.Render(strconv.Itoa(r.place + 1))
		}
		return w.Muted.Render(strconv.Itoa(r.place + 1))
	}}
}

// allColumns returns the columns of a table in a window that is wide enough for all.
func (s *screen) allColumns() []column {
	w := s.window
	// In a mode where the snake moves only on a key, speed and time mean nothing.
	paced := func(r row, value string) string {
		if r.Table.Mode.Manual() {
			return "-"
		}
		return value
	}
	return []column{
		rankColumn(w),
		{title: w.Say(text.NameTitle), left: true, width: 8, cell: func(r row) string {
			if r.ID == s.store.Latest().ID {
				return w.PlayerName(r.Name) + " " + w.Prize.Render(w.Say(text.New))
			}
			return w.PlayerName(r.Name)
		}},
		{title: w.Say(text.Score), cell: func(r row) string { return w.Strong.Render(strconv.Itoa(r.Score)) }},
		{title: w.Say(text.Length), dropOrder: 2, cell: func(r row) string { return strconv.Itoa(r.Length) }},
		{title: w.Say(text.Speed), dropOrder: 4, cell: func(r row) string { return paced(r, strconv.Itoa(r.Speed)) }},
		{title: w.Say(text.Time), dropOrder: 3, cell: func(r row) string { return paced(r, text.ClockTime(r.Elapsed)) }},
		{title: w.Say(text.Date), dropOrder: 5, left: true, cell: func(r row) string { return w.Muted.Render(describe.Date(r.Result, s.now())) }},
	}
}

// fitWithBars returns the columns that fit a width, and those that do not. What is left over
// goes to a bar beside each score. The columns must begin with the rank, the name and the score.
func fitWithBars(w *widget.Window, columns []column, rows []row, width int) (shown, dropped []column) {
	const scoreColumn, shortestBar = 2, 6
	shown, dropped, spare := fitColumns(columns, rows, width)
	spare -= columnGap
	if spare < shortestBar {
		shown[scoreColumn-1].width += spare + columnGap // There is no room for bars, so the name gets the rest.
		return shown, dropped
	}
	return slices.Insert(shown, scoreColumn+1, bars(w, rows, spare)), dropped
}

// bars returns the column that draws each score as a bar, scaled to the best score.
func bars(w *widget.Window, rows []row, width int) column {
	return column{left: true, width: width, cell: func(r row) string {
		style := w.Plain
		if w.Colored {
			style = style.Foreground(w.SnakeShades().At(min(r.place, data.TopScores-1), data.TopScores))
		}
		length := min(width, max(1, width*r.Score/max(1, rows[0].Score)))
		return style.Render(strings.Repeat(w.Signs.Track, length-1) + w.Signs.Full)
	}}
}

func (s *screen) hints() []key.Binding {
	w := s.window
	var hints []key.Binding
	if len(s.tables) != 1 {
		hints = append(hints, w.Hint(text.HintTables, keymap.Left, keymap.Right))
	}
	if len(s.rows) > 0 {
		hints = append(hints, w.Hint(text.HintWatch, keymap.Choose), w.Hint(text.HintRace, keyRace))
	}
	if s.mayEditSelected() {
		hints = append(hints, w.Hint(text.HintEditScore, keyEdit))
	}
	if len(s.changes) > 0 {
		hints = append(hints, w.Hint(text.HintUndoScore, keyUndo))
	}
	if s.route.Among == nil {
		hints = append(hints, w.Hint(text.HintAllTables, keyOverview))
	}
	if s.hasArena {
		hints = append(hints, w.Hint(text.HintArena, keyArena))
	}
	return append(hints, w.Hint(text.HintBack, keymap.Back))
}

// View draws the title, the best score in large digits if there is room, and the table.
func (s *screen) View() widget.Page {
	w := s.window
	if !s.loaded {
		return widget.Page{}
	}
	hints, width := s.hints(), pageWidth(w)
	columns, dropped := fitWithBars(w, s.allColumns(), s.rows, width-nav.MenuMargins)
	top, bottom := s.title(width), s.detail(dropped, width)

	if len(s.changes) > 0 {
		bottom = append(bottom, widget.Paragraph(w.Accent, s.lastChange(), width)...)
	}

	rows := w.Rows(hints) - len(top) - len(bottom) - 1
	tableRows := min(max(rows, 1), data.TopScores)
	if w.Height >= tallWindow && len(s.rows) >= data.TopScores {
		tableRows = 2*data.TopScores - 1 // The menu then has room for its gaps, or for more places.
	}
	if spare := rows - tableRows - 3; spare > 0 && len(s.rows) > 0 {
		top = slices.Concat(top, []string{""}, s.bestScoreBanner(width, spare))
	}
	if rows > data.TopScores {
		top = append(top, "")
	}
	lines := slices.Concat(top, []string{header(w, columns)}, s.tableLines(columns, width, tableRows), bottom)
	return s.question.Over(w, widget.Page{Body: layout.Block{Lines: lines, Width: width}, Hints: hints})
}

// title names the table, under the arrows that lead to the others.
func (s *screen) title(width int) []string {
	w, levelName := s.window, ""
	if len(s.rows) > 0 {
		levelName = s.rows[0].LevelName
	}
	place := fmt.Sprintf("%s %d/%d %s",
		layout.Zone(zonePrevious, " "+w.Signs.Left), slices.Index(s.tables, s.id)+1, len(s.tables),
		layout.Zone(zoneNext, w.Signs.Right+" "))
	if s.tables == nil {
		place = ""
	}
	heading := w.HeadingWith(w.Say(text.HighScores), place, width)
	return append([]string{heading}, widget.Paragraph(w.Strong, describe.Table(w, s.id, levelName), width)...)
}

// bestScoreBanner draws the best score in large digits, beside its holder.
func (s *screen) bestScoreBanner(width, rows int) []string {
	const gap = 2
	w, best := s.window, s.rows[0]
	number := w.LargeNumber(best.Score, width-plaintext.NameWidth-2*gap, min(rows, w.Height/6), theme.GoldShades)
	about := []string{w.Prize.Render(w.Signs.Star + " " + w.PlayerName(best.Name)), w.Muted.Render(w.Say(text.ScoreToBeat))}
	about = append(make([]string, max(0, (number.Height()-1)/2)), about[:min(len(about), number.Height())]...)
	return number.Beside(gap, layout.Measure(strings.Join(about, "\n"))).Centered(width).Lines
}

// tableLines returns the scores, and after them the places that are still free.
func (s *screen) tableLines(columns []column, width, rows int) (lines []string) {
	w := s.window
	if len(s.rows) == 0 {
		lines = []string{w.Muted.Render(fmt.Sprintf("%4d  %s", 1, w.Say(text.NoScores)))}
	} else {
		items := s.items(columns)
		for i := range items {
			items[i].Gap = rows > max(len(items), data.TopScores)
		}
		lines = strings.Split(s.menu.View(w, items, width, rows), "\n")
	}
	for place := len(lines) + 1; place <= rows; place++ {
		lines = append(lines, w.Muted.Render(fmt.Sprintf("%4d  %s", place, w.Signs.Dot)))
	}
	return lines
}

// detail gives, for the score under the cursor, the columns that the table has no room for.
func (s *screen) detail(dropped []column, width int) []string {
	if len(dropped) == 0 || len(s.rows) == 0 {
		return nil
	}
	var parts []string
	for _, c := range dropped {
		parts = append(parts, c.title+" "+ansi.Strip(c.cell(s.rows[s.menu.Cursor])))
	}
	return widget.Paragraph(s.window.Muted, s.window.Dotted(parts...), width)
}
