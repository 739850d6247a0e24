package picker

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/nav"
	"snake/ui/internal/view/board"
)

const (
	// The widths of the menu beside a preview, in windows of growing width.
	narrowList, standardList, wideList = 30, 36, 44
	// loneList is the greatest width of a menu without a preview.
	loneList = 52
	// The smallest window that shows a preview.
	previewWindowWidth, previewWindowHeight = 60, 16
	// From wideWindow columns on the menu is wide, and from tallWindow rows on the wordmark has more room under it.
	wideWindow, tallWindow = 110, 40
	fewestListRows         = 3
)

// SmallBoard fits beside a menu, in cells that are large enough to show their glyphs.
var SmallBoard = game.Size{Width: 18, Height: 14}

// MastheadBoard fits beside a menu under the wordmark.
var MastheadBoard = game.Size{Width: 18, Height: 10}

// showsPreview reports whether the window is large enough for a preview.
func (l *List) showsPreview() bool {
	return l.Window.Width >= previewWindowWidth && l.Window.Height >= previewWindowHeight
}

// frame holds the columns of the menu, the gap and the preview, and the rows of all three. It does not depend on the
// cursor, so nothing jumps when that moves.
type frame struct {
	list, gap, preview, rows int
}

func (f frame) width() int { return f.list + f.gap + f.preview }

// frameFor divides the window between the menu and the preview, using at most the given number of rows. The preview
// gets as much room as the largest picture of any of the boards takes.
func (l *List) frameFor(rows, menuRows int, boards ...game.Size) frame {
	w := l.Window
	if !l.showsPreview() {
		return frame{list: min(loneList, w.Width), rows: min(rows, menuRows)}
	}
	f := frame{list: min(standardList, max(narrowList, w.Width-32)), gap: min(3, w.Width/24), rows: menuRows}
	if w.Width >= wideWindow {
		f.list, f.gap = wideList, w.Width/30
	}

	// Each board is drawn at the largest whole number of pixels to a cell that fits, with two pixels to a row.
	columns := w.Width - f.list - f.gap
	for _, size := range boards {
		scale := max(1, min((columns-2)/size.Width, (rows-2)*2/size.Height))
		f.preview, f.rows = max(f.preview, scale*size.Width+2), max(f.rows, (scale*size.Height+1)/2+2)
	}
	f.rows = min(f.rows, rows)
	// Spare columns go to the list, up to the width of a standard window.
	f.list = max(f.list, min(standardList, w.Width-f.gap-f.preview-2))
	return f
}

// detailRows returns how many lines to reserve for the detail under the list. That is enough for nearly every entry,
// so that the layout stays still. An unusually long detail takes more only while it is shown.
func (l *List) detailRows(entries []Entry, width int) int {
	const usual, longWord = 3, 12
	rows := 1
	for _, entry := range entries {
		// Wrapping is slow, so it is left out for a detail that plainly fits the rows so far.
		// Wrapping can waste up to longWord columns at the end of each line but the last.
		if rows < usual && ansi.StringWidth(entry.Detail) > rows*width-(rows-1)*longWord {
			rows = max(rows, min(usual, len(widget.Wrap(entry.Detail, width))))
		}
	}
	return max(rows, len(widget.Wrap(l.current(entries).Detail, width)))
}

// Page draws the list under a title, with a note at the title's far end if there is room.
func (l *List) Page(title, note string, entries []Entry, hints []key.Binding) widget.Page {
	w := l.Window
	space := l.spacing()
	rows := l.rows(hints) - 1 - 3*len(space) // The heading takes a line, and each of the three parts has a space below it.
	f, detailRows := l.arrange(entries, rows, SmallBoard, game.DefaultConfig().Size)
	heading := w.Heading(title, f.width())
	if room := f.width() - ansi.StringWidth(note) - 1; note != "" && room > ansi.StringWidth(title) {
		heading = w.Heading(title, room) + " " + note
	}
	middle := l.middle(entries, f, false)
	detail := l.detail(entries, f.width(), detailRows, false)
	lines := slices.Concat([]string{heading}, space, middle, space, detail)
	return l.Question.Over(w, widget.Page{Body: layout.Block{Lines: lines, Width: f.width()}, Hints: hints})
}

// Masthead draws the list under the wordmark, which is the game's name in large letters.
func (l *List) Masthead(entries []Entry, hints []key.Binding) widget.Page {
	w := l.Window
	const leastMiddle, around = 11, 4 // These rows are kept for the menu, and for the blank lines and the detail.
	rows := l.rows(hints)
	wordmark := w.Wordmark(min(rows-leastMiddle-around, w.Height/4))
	under := 1 + w.Height/tallWindow
	f, detailRows := l.arrange(entries, rows-wordmark.Height()-under-len(l.spacing()), MastheadBoard)
	width := max(f.width(), wordmark.Width, ansi.StringWidth(l.Byline))
	lines := slices.Concat(wordmark.Centered(width).Lines, make([]string, under))
	if l.Byline != "" {
		lines[len(lines)-1] = w.Center(l.Byline, width)
	}
	lines = append(lines, layout.Block{Lines: l.middle(entries, f, true), Width: f.width()}.Centered(width).Lines...)
	if len(lines)+detailRows < rows {
		lines = append(lines, "")
	}
	lines = append(lines, layout.Block{Lines: l.detail(entries, f.width(), detailRows, true), Width: f.width()}.Centered(width).Lines...)
	return widget.Page{Body: layout.Block{Lines: lines, Width: width}, Hints: hints}
}

// rows returns the height of the body, which in a high window leaves a margin.
func (l *List) rows(hints []key.Binding) int {
	return l.Window.Rows(hints) - max(0, l.Window.Height-widget.StandardHeight)/6
}

// spacing returns the blank line between the parts of a page, unless the window is low.
func (l *List) spacing() []string {
	if l.Window.Height < widget.StandardHeight-3 {
		return nil
	}
	return []string{""}
}

// arrange divides rows between the menu and the detail. Each depends on the other, so it repeats until the detail
// fits.
func (l *List) arrange(entries []Entry, rows int, boards ...game.Size) (f frame, detailRows int) {
	menuRows := nav.MenuHeight(itemsOf(entries))
	for {
		f = l.frameFor(max(fewestListRows, rows-detailRows), menuRows, boards...)
		needed := l.detailRows(entries, f.width())
		if needed <= detailRows {
			return f, detailRows
		}
		detailRows = needed
	}
}

// Preview draws the demo alone, for a screen that has no menu. It is empty in a window that shows none.
func (l *List) Preview(columns, rows int) layout.Block {
	if !l.showsPreview() || l.demo.match == nil {
		return layout.Block{}
	}
	return board.Of(l.demo.match.Game()).Thumbnail(l.Window.Look, columns, rows)
}

// middle draws the menu with the preview beside it, in exactly f.rows lines. With centered, both are centred
// vertically.
func (l *List) middle(entries []Entry, f frame, centered bool) []string {
	w, shown := l.Window, l.current(entries).Position
	if l.demo.match != nil {
		shown = l.demo.match.Game()
	}
	list := layout.Block{Lines: strings.Split(l.View(w, itemsOf(entries), f.list, f.rows), "\n"), Width: f.list}
	for centered && list.Height() < f.rows-1 {
		blank := []string{layout.Spaces(f.list)}
		list.Lines = slices.Concat(blank, list.Lines, blank)
	}
	if f.preview > 0 && shown != nil {
		scene := board.Of(shown).Wearing(l.Skins)
		if len(shown.Snakes()) == 1 {
			scene = scene.Wearing([]theme.Skin{w.Choice.Skin})
		}
		draw := scene.Thumbnail
		if l.current(entries).CloseUp {
			draw = scene.CloseUp
		}
		picture := draw(w.Look, f.preview, f.rows)
		if centered {
			picture.Lines = append(make([]string, max(0, f.rows-picture.Height())/2), picture.Lines...)
		}
		list = list.Beside(f.gap+(f.preview-picture.Width)/2, picture)
	}
	return append(list.Lines, make([]string, max(0, f.rows-list.Height()))...)
}

// detail draws the explanation of the entry under the cursor, in exactly rows lines.
func (l *List) detail(entries []Entry, width, rows int, centered bool) []string {
	w, entry := l.Window, l.current(entries)
	style := w.Plain
	if entry.Warns {
		style = w.Danger
	}
	lines := widget.Paragraph(style, entry.Detail, width)
	for i := range lines {
		if centered {
			lines[i] = w.Center(lines[i], width)
		}
	}
	return append(lines, make([]string, rows-len(lines))...)
}
