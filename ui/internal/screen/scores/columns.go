package scores

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/widget"
)

const (
	columnGap = 2
	widest    = 112
)

// column is one column of a table.
type column struct {
	title string
	left  bool // It is aligned to the left.
	// In a narrow window, the column with the highest dispensability goes first. One with 0 stays.
	dispensability int
	cell           func(row) string
	width          int
}

func pageWidth(w *widget.Window) int { return min(w.Width, max(76, min(widest, w.Width*4/5))) }

// fit widens the columns to hold the rows, and drops those that a width has no room for.
func fit(columns []column, rows []row, width int) (shown, dropped []column, spare int) {
	shown, spare = columns, width+columnGap
	for i, c := range shown {
		c.width = max(c.width, ansi.StringWidth(c.title))
		for _, r := range rows {
			c.width = max(c.width, ansi.StringWidth(c.cell(r)))
		}
		shown[i], spare = c, spare-c.width-columnGap
	}
	for spare < 0 {
		worst := slices.MaxFunc(shown, func(a, b column) int { return a.dispensability - b.dispensability })
		if worst.dispensability == 0 {
			return shown, dropped, 0
		}
		shown = slices.DeleteFunc(shown, func(c column) bool { return c.title == worst.title })
		dropped, spare = slices.Insert(dropped, 0, worst), spare+worst.width+columnGap
	}
	return shown, dropped, spare
}

func line(w *widget.Window, columns []column, cell func(column) string) string {
	var cells []string
	for _, c := range columns {
		if c.left {
			cells = append(cells, w.Spread(cell(c), "", c.width))
		} else {
			cells = append(cells, w.Spread("", cell(c), c.width))
		}
	}
	return strings.Join(cells, layout.Spaces(columnGap))
}

func header(w *widget.Window, columns []column) string {
	return "  " + w.Muted.Render(line(w, columns, func(c column) string { return c.title }))
}
