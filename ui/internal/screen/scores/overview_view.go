package scores

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/view/describe"
)

const (
	minRulesWidth    = 22 // Other columns are dropped until the column of rules has this width.
	maxOverviewWidth = 84 // In a wider list, the eye would lose its row on the way to the score.
)

func (o *overview) hints() []key.Binding {
	w := o.window
	hints := []key.Binding{w.Hint(text.HintMove, keymap.Up, keymap.Down), w.Hint(text.HintOpenTable, keymap.Choose)}
	switch {
	case o.typing:
		return append(hints, w.Hint(text.HintCancel, keymap.Escape))
	case o.filtered():
		hints = append(hints, w.Hint(text.HintShowAll, keyShowAll))
	}
	return append(hints, w.Hint(text.HintBack, keymap.Back))
}

// View draws the list.
//
//	All tables ─────────────────────── 2 of 9
//	m Mode all   t Twist Fog   p Player all
//	  Rules             Best  Name  Played
//	► Classic · Fog      380  Dad   2026-03-14
func (o *overview) View() widget.Page {
	if !o.loaded {
		return widget.Page{}
	}
	w, hints := o.window, o.hints()
	width, count := min(pageWidth(w), maxOverviewWidth), " "+w.Say(text.TablesShown, len(o.shown), len(o.all))
	var space []string // This is an empty line, if the window has room for one.
	if w.Height >= widget.StandardHeight-4 {
		space = []string{""}
	}
	top := slices.Concat([]string{w.HeadingWith(w.Say(text.AllTables), count, width)}, o.filterLines(width), space)
	bottom := slices.Concat(space, o.detail(width))
	margin := max(0, w.Height-widget.StandardHeight) / 3 // A tall window keeps a third of its extra rows empty.
	rows := max(2, w.Rows(hints)-margin-len(top)-len(bottom)-len(space))
	list := o.list(width, rows-1)
	lines := slices.Concat(top, list, make([]string, max(0, rows-len(list))), bottom)

	return o.question.Over(w, widget.Page{Body: layout.Block{Lines: lines, Width: width}, Hints: hints})
}

// filterLines shows each filter with its key and its value.
func (o *overview) filterLines(width int) (lines []string) {
	const gap = "   "
	w := o.window
	add := func(i int, k key.Binding, name text.Message, value string) {
		chip := layout.Zone(filterZone(i), strings.TrimSpace(w.Strong.Render(k.Keys()[0])+" "+w.Muted.Render(w.Say(name))+" "+value))
		if last := len(lines) - 1; last >= 0 && ansi.StringWidth(lines[last]+gap+chip) <= width {
			lines[last] += gap + chip
		} else {
			lines = append(lines, chip)
		}
	}
	for i, f := range o.filters {
		value := w.Say(text.FilterAny)
		if f.chosen != "" {
			value = w.Accent.Render(f.chosen)
		}
		add(i, f.key, f.name, value)
	}
	typed := ""
	if o.typing {
		typed = o.search.View(w)
	} else if o.search != nil {
		typed = w.Accent.Render(w.Sanitize(o.search.Value()))
	}
	add(len(o.filters), keySearch, text.FilterText, typed)
	return lines
}

// list returns a header, and at most the given number of rows.
func (o *overview) list(width, rows int) []string {
	w := o.window
	switch {
	case len(o.all) == 0:
		return []string{w.Muted.Render("  " + w.Say(text.NoScores))}
	case len(o.shown) == 0:
		return []string{w.Muted.Render("  " + w.Say(text.NoTableFits))}
	}
	first := o.firstListed()
	var listed []row
	for _, t := range o.shown[first:min(len(o.shown), o.cursor+w.Height+1)] {
		best := t.Best
		best.Date = t.Latest
		listed = append(listed, row{Result: best})
	}
	columns := o.columns(listed, width-nav.MenuMargins)
	var items []nav.Item
	for _, r := range listed {
		items = append(items, nav.Item{Label: formatLine(w, columns, func(c column) string { return c.cell(r) }), Choose: nav.Stay.Do})
	}
	menu := nav.Menu{Cursor: o.cursor - first}
	return append([]string{header(w, columns)}, strings.Split(menu.View(w, items, width, rows), "\n")...)
}

// columns returns the columns that fit a width. What is left over goes to the description of the table.
func (o *overview) columns(rows []row, width int) []column {
	w := o.window
	columns, _, spare := fitColumns([]column{
		{title: w.Say(text.TableRules), left: true, width: minRulesWidth, cell: func(row) string { return "" }}, // Its cell is set below.
		{title: w.Say(text.Best), width: 5, cell: func(r row) string { return w.Prize.Render(strconv.Itoa(r.Score)) }},
		{title: w.Say(text.NameTitle), left: true, dropOrder: 1, cell: func(r row) string { return w.PlayerName(r.Name) }},
		{title: w.Say(text.LastPlayed), left: true, dropOrder: 2, cell: func(r row) string {
			return w.Muted.Render(r.Date.In(o.now().Location()).Format(time.DateOnly))
		}},
	}, rows, width)
	rules := &columns[0]
	rules.width += spare
	rules.cell = func(r row) string { return describe.TableWithin(w, r.Table, r.LevelName, rules.width) }
	return columns
}

// detail describes the table under the cursor in full. It always takes two lines or more, so that the list does not jump.
func (o *overview) detail(width int) []string {
	const usual = 2
	var lines []string
	if w := o.window; len(o.shown) > 0 {
		t := o.shown[o.cursor]
		holder := w.Signs.Star + " " + w.PlayerName(t.Best.Name)
		lastPlayed := t.Latest.In(o.now().Location()).Format(time.DateOnly)
		facts := w.Dotted(holder, w.Say(text.ScoreCount, t.Scores), lastPlayed)
		lines = widget.Wrap(describe.Table(w, t.Best.Table, t.Best.LevelName), width)
		lines = append(lines, widget.Paragraph(w.Muted, facts, width)...)
	}
	return append(lines, make([]string, max(0, usual-len(lines)))...)
}
