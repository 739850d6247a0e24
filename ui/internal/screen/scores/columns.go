package scores

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/widget"
)

const (
	columnGap    = 2
	minPageWidth = 76
	maxPageWidth = 112
)

// column is one column of a table.
type column struct {
	title string
	left  bool // left aligns the column to the left, and not to the right.

	// dropOrder decides which columns a narrow window drops. The highest is dropped first, and 0 is never dropped.
	dropOrder int

	cell  func(row) string // cell returns the column's text for a row.
	width int              // width is the least width, until fitColumns has worked out the real one.
}

// pageWidth returns four fifths of the window, kept between minPageWidth and maxPageWidth, but never more than the
// window.
func pageWidth(w *widget.Window) int {
	return min(w.Width, max(minPageWidth, min(maxPageWidth, w.Width*4/5)))
}

// fitColumns widens the columns to hold the rows, and drops those that a width has no room for.
// spare is the width that is left over.
func fitColumns(columns []column, rows []row, width int) (shown, dropped []column, spare int) {
	shown, spare = columns, width+columnGap
	for i, c := range shown {
		c.width = max(c.width, ansi.StringWidth(c.title))
		for _, r := range rows {
			c.width = max(c.width, ansi.StringWidth(c.cell(r)))
		}
		shown[i], spare = c, spare-c.width-columnGap
	}
	for spare < 0 {
		worst := slices.MaxFunc(shown, func(a, b column) int { return a.dropOrder - b.dropOrder })
		if worst.dropOrder == 0 {
			return shown, dropped, 0
		}
		shown = slices.DeleteFunc(shown, func(c column) bool { return c.title == worst.title })
		dropped, spare = slices.Insert(dropped, 0, worst), spare+worst.width+columnGap
	}
	return shown, dropped, spare
}

// formatLine pads the text of each column to its width, and joins them.
func formatLine(w *widget.Window, columns []column, cell func(column) string) string {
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

// header returns the line of column titles.
func header(w *widget.Window, columns []column) string {
	return "  " + w.Muted.Render(formatLine(w, columns, func(c column) string { return c.title }))
}
