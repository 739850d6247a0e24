package scores

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"snake/store"
	"snake/ui/internal/data"
	"snake/ui/internal/describe"
	"snake/ui/internal/keymap"
	"snake/ui/internal/layout"
	"snake/ui/internal/text"
	"snake/ui/internal/theme"
	"snake/ui/internal/widget"
)

const (
	columnGap  = 2
	podium     = 3
	widest     = 112
	tallWindow = 40
)

// column is one column of the table.
type column struct {
	title string
	left  bool // It is aligned to the left.
	// In a narrow window, the column with the highest dispensability goes first. One with 0 stays.
	dispensability int
	cell           func(place int, r store.Result) string
	width          int
}

func (s *screen) allColumns() []column {
	w := s.window
	paced := func(r store.Result, value string) string {
		if r.Rules.Mode.Manual() {
			return "-"
		}
		return value
	}
	return []column{
		{title: "#", width: 2, cell: func(place int, _ store.Result) string {
			if place < podium {
				return w.Prize.Render(strconv.Itoa(place + 1))
			}
			return w.Muted.Render(strconv.Itoa(place + 1))
		}},
		{title: w.Say(text.NameTitle), left: true, width: 8, cell: func(_ int, r store.Result) string {
			if s.isNew(r) {
				return s.name(r) + " " + w.Prize.Render(w.Say(text.New))
			}
			return s.name(r)
		}},
		{title: w.Say(text.Score), cell: func(_ int, r store.Result) string { return w.Strong.Render(strconv.Itoa(r.Score)) }},
		{title: w.Say(text.Length), dispensability: 2, cell: func(_ int, r store.Result) string { return strconv.Itoa(r.Length) }},
		{title: w.Say(text.Speed), dispensability: 4, cell: func(_ int, r store.Result) string { return paced(r, strconv.Itoa(r.Speed)) }},
		{title: w.Say(text.Time), dispensability: 3, cell: func(_ int, r store.Result) string { return paced(r, text.Minutes(r.Elapsed)) }},
		{title: w.Say(text.Date), dispensability: 5, left: true, cell: func(_ int, r store.Result) string { return w.Muted.Render(describe.Date(r, s.now())) }},
	}
}

func (s *screen) name(r store.Result) string { return text.Name(s.window.Quote(r.Name)) }

// columns returns the columns that fit a width, and those that do not. What is left over goes to a bar beside each score.
func (s *screen) columns(width int) (shown, dropped []column) {
	const scoreColumn, shortestBar = 2, 6
	shown = s.allColumns()
	spare := width + columnGap
	for i, c := range shown {
		c.width = max(c.width, ansi.StringWidth(c.title))
		for place, r := range s.rows {
			c.width = max(c.width, ansi.StringWidth(c.cell(place, r)))
		}
		shown[i], spare = c, spare-c.width-columnGap
	}
	for spare < 0 {
		worst := slices.MaxFunc(shown, func(a, b column) int { return a.dispensability - b.dispensability })
		if worst.dispensability == 0 {
			return shown, dropped
		}
		shown = slices.DeleteFunc(shown, func(c column) bool { return c.title == worst.title })
		dropped, spare = slices.Insert(dropped, 0, worst), spare+worst.width+columnGap
	}
	if spare -= columnGap; spare < shortestBar {
		shown[scoreColumn-1].width += spare + columnGap
		return shown, dropped
	}
	return slices.Insert(shown, scoreColumn+1, s.bars(spare)), dropped
}

// bars draws each score as a snake of that length.
func (s *screen) bars(width int) column {
	w := s.window
	return column{left: true, width: width, cell: func(place int, r store.Result) string {
		style := w.Plain
		if w.Colored {
			style = style.Foreground(w.SnakeShades().At(place, data.TopScores))
		}
		length := min(width, max(1, width*r.Score/max(1, s.rows[0].Score)))
		return style.Render(strings.Repeat(w.Signs.Track, length-1) + w.Signs.Full)
	}}
}

func (s *screen) line(columns []column, cell func(column) string) string {
	var cells []string
	for _, c := range columns {
		if c.left {
			cells = append(cells, s.window.Spread(cell(c), "", c.width))
		} else {
			cells = append(cells, s.window.Spread("", cell(c), c.width))
		}
	}
	return strings.Join(cells, layout.Spaces(columnGap))
}

func (s *screen) View() widget.Page {
	w := s.window
	if s.tables == nil {
		return widget.Page{}
	}
	hints := []key.Binding{
		w.Hint(text.HintMove, keymap.Up, keymap.Down), w.Hint(text.HintTable, keymap.Left, keymap.Right),
		w.Hint(text.HintReplay, keymap.Choose), w.Hint(text.HintBack, keymap.Back),
	}
	width := min(w.Width, max(76, min(widest, w.Width*4/5)))
	columns, dropped := s.columns(width - widget.MenuMargins)
	top, bottom := s.title(width), s.detail(dropped, width)

	rows := w.Rows(hints) - len(top) - len(bottom) - 1
	tableRows := min(max(rows, 1), data.TopScores)
	if w.Height >= tallWindow && len(s.rows) == data.TopScores {
		tableRows = 2*data.TopScores - 1 // The menu then has room for its gaps.
	}
	if spare := rows - tableRows - 3; spare > 0 && len(s.rows) > 0 {
		top = slices.Concat(top, []string{""}, s.champion(width, spare))
	}
	if rows > data.TopScores {
		top = append(top, "")
	}
	header := "  " + w.Muted.Render(s.line(columns, func(c column) string { return c.title }))
	lines := slices.Concat(top, []string{header}, s.table(columns, width, tableRows), bottom)
	return widget.Page{Body: layout.Block{Lines: lines, Width: width}, Hints: hints}
}

// title names the table, under the arrows that lead to the others.
func (s *screen) title(width int) []string {
	w, levelName := s.window, ""
	if len(s.rows) > 0 {
		levelName = s.rows[0].LevelName
	}
	place := fmt.Sprintf("%s %d/%d %s",
		layout.Zone(zonePrevious, " "+w.Signs.Left), slices.Index(s.tables, s.rules)+1, len(s.tables),
		layout.Zone(zoneNext, w.Signs.Right+" "))
	heading := w.Heading(w.Say(text.HighScores), width-ansi.StringWidth(place)) + place
	return append([]string{heading}, widget.Paragraph(w.Strong, describe.Rules(w, s.rules, levelName), width)...)
}

// champion draws the best score in large digits, beside its holder.
func (s *screen) champion(width, rows int) []string {
	const gap = 2
	w, best := s.window, s.rows[0]
	number := w.LargeNumber(best.Score, width-text.NameWidth-2*gap, min(rows, w.Height/6), theme.GoldShades)
	about := []string{w.Prize.Render(w.Signs.Star + " " + s.name(best)), w.Muted.Render(w.Say(text.ScoreToBeat))}
	about = append(make([]string, max(0, (number.Height()-1)/2)), about[:min(len(about), number.Height())]...)
	return number.Beside(gap, layout.Measure(strings.Join(about, "\n"))).Centered(width).Lines
}

// table returns the scores, and after them the places that are still free.
func (s *screen) table(columns []column, width, rows int) (lines []string) {
	w := s.window
	if len(s.rows) == 0 {
		lines = []string{w.Muted.Render(fmt.Sprintf("%4d  %s", 1, w.Say(text.NoScores)))}
	} else {
		items := s.items(columns)
		for i := range items {
			items[i].Gap = rows > data.TopScores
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
		parts = append(parts, c.title+" "+ansi.Strip(c.cell(s.menu.Cursor, s.rows[s.menu.Cursor])))
	}
	return widget.Paragraph(s.window.Muted, s.window.Dotted(parts...), width)
}
