package nav

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/widget"
)

// MenuMargins is how many columns of a menu's width its items cannot use.
const MenuMargins = 3

// menuRow is a line of a menu: an item, its heading, or the gap above it.
type menuRow struct {
	item int
	kind rowKind
}

type rowKind uint8

const (
	itemRow rowKind = iota
	headingRow
	gapRow
)

// rowsOf returns the lines of a menu, with or without its gaps.
func rowsOf(items []Item, gaps bool) (rows []menuRow) {
	for i, it := range items {
		if gaps && i > 0 && (it.Gap || it.Heading != "") {
			rows = append(rows, menuRow{i, gapRow})
		}
		if it.Heading != "" {
			rows = append(rows, menuRow{i, headingRow})
		}
		rows = append(rows, menuRow{i, itemRow})
	}
	return rows
}

// MenuHeight returns the lines that a whole menu takes, with its headings and gaps.
func MenuHeight(items []Item) int { return len(rowsOf(items, true)) }

// View draws the menu in at most height lines, each width columns wide. A longer menu scrolls to keep the cursor in
// the middle, and arrows in the margin show that there is more.
func (m *Menu) View(w *widget.Window, items []Item, width, height int) string {
	// A menu that is too high drops its gaps, unless it would scroll anyway and has at least roomy lines.
	const roomy = 12
	rows := rowsOf(items, true)
	if tight := rowsOf(items, false); len(rows) > height && (len(tight) <= height || height < roomy) {
		rows = tight
	}

	// Scroll so that the row where the last key left the cursor is in the middle, but keep the cursor in sight.
	cursor := slices.Index(rows, menuRow{item: m.Cursor})
	middle := slices.Index(rows, menuRow{item: m.Cursor - m.scrollLag})
	first := min(max(middle-height/2, cursor-height+1), cursor)
	first = max(0, min(first, len(rows)-height))
	end := min(first+height, len(rows))

	var lines []string
	for y := first; y < end; y++ {
		// The first and the last line show an arrow if there is more beyond them.
		margin := " "
		switch {
		case y == first && first > 0:
			margin = w.Muted.Render(w.Signs.Up)
		case y == end-1 && end < len(rows):
			margin = w.Muted.Render(w.Signs.Down)
		}
		switch row, it := rows[y], items[rows[y].item]; {
		case row.kind == gapRow:
			lines = append(lines, margin+layout.Spaces(width-1))
		case row.kind == headingRow:
			lines = append(lines, margin+" "+w.Spread(w.Subheading(it.Heading, width-MenuMargins), "", width-2))
		case y == cursor:
			lines = append(lines, layout.Zone(row.item, layout.Focus(it.selected(w, width))))
		default:
			lines = append(lines, layout.Zone(row.item, margin+it.plain(w, width-2)+" "))
		}
	}
	return strings.Join(lines, "\n")
}

func (it Item) disabled() bool { return it.Choose == nil && it.Adjust == nil }

// note returns the text on the right of an item that cannot be adjusted: its value, or else its shortcut. It is
// left out if the label needs the room.
func (it Item) note(width int) string {
	switch {
	case ansi.StringWidth(it.Label+" "+it.Value) > width:
		return ""
	case it.Value == "" && it.Shortcut.Enabled():
		return it.Shortcut.Keys()[0]
	}
	return it.Value
}

// plain draws an item that is not under the cursor. A disabled one is put in parentheses.
func (it Item) plain(w *widget.Window, width int) string {
	label := " " + it.Label
	if it.disabled() {
		// In some colour schemes, muted text looks like any other.
		label = w.Muted.Render("(" + ansi.Strip(it.Label) + ")")
	}
	if it.Icon != "" {
		label = " " + it.Icon + label
	}
	if it.Adjust != nil {
		return w.Spread(label, w.Strong.Render(it.Value)+"  ", width)
	}
	return w.Spread(label, w.Muted.Render(it.note(width-1)), width)
}

// selected draws the item under the cursor as a bar.
func (it Item) selected(w *widget.Window, width int) string {
	style, value := w.Selected, it.note(width-MenuMargins)
	if it.disabled() {
		style = w.Muted.Reverse(w.Colored)
	}
	if it.Adjust != nil {
		value = w.Signs.Left + " " + it.Value + " " + w.Signs.Right
	}
	if it.Icon != "" {
		rest := w.Spread(" "+it.Label, value, width-MenuMargins-ansi.StringWidth(it.Icon))
		return style.Render(w.Signs.Cursor+" ") + it.Icon + style.Render(ansi.Strip(rest)+" ")
	}
	return style.Render(w.Signs.Cursor + " " + ansi.Strip(w.Spread(it.Label, value, width-MenuMargins)) + " ")
}

// Page returns a whole page: the lines of top, the menu, and the detail of the item under the cursor.
func (m *Menu) Page(w *widget.Window, top []string, items []Item, width int) widget.Page {
	const detailRows, blankRows = 2, 2
	hints := w.BackHints()
	detail := widget.Wrap(items[min(m.Cursor, len(items)-1)].Detail, width)
	detail = append(detail, make([]string, max(0, detailRows-len(detail)))...)
	// If there is room, a blank line goes above the menu and another below it.
	spare := w.Rows(hints) - len(top) - len(detail) - MenuHeight(items)
	if spare >= blankRows || w.Height >= widget.StandardHeight {
		top = append(top, "")
		detail = slices.Insert(detail, 0, "")
	}
	menu := m.View(w, items, width, max(1, w.Rows(hints)-len(top)-len(detail)))
	return widget.Page{Body: layout.Block{Lines: slices.Concat(top, strings.Split(menu, "\n"), detail), Width: width}, Hints: hints}
}
