package board

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/layout"
	"snake/ui/internal/theme"
)

// Caption is the text in the top of the frame. Where both parts do not fit, News wins.
type Caption struct {
	Title string
	News  string // also lights the frame up
}

// Span returns the columns and rows that a board takes with its frame.
func Span(cells game.Size, form theme.Form) (columns, rows int) {
	columns, rows = form.Span(cells)
	return columns + 2, rows + 2
}

// Place returns where in the frame a cell begins.
func Place(cell game.Point, form theme.Form) (column, row int) {
	column, row = form.Span(game.Size{Width: cell.X, Height: cell.Y})
	if form == theme.Half {
		row = cell.Y / 2
	}
	return column + 1, row + 1
}

// Draw returns the picture in its frame:
//
//	╭─ Title ───── News ─╮
//	│    ████ :     ●    │
//	╰────────────────────╯
func (p Picture) Draw(look *theme.Look, form theme.Form, caption Caption) layout.Block {
	border, style := look.Signs.Border, look.Muted
	if p.wraps {
		border = look.Signs.OpenBorder
	}
	if caption.News != "" {
		style = look.Prize.UnsetBold()
	}
	width, height := Span(p.size, form)
	left, right := style.Render(border.Left), style.Render(border.Right)

	lines := append(make([]string, 0, height), topLine(look, border, style, caption, width))
	for _, row := range p.rows(look, form) {
		lines = append(lines, left+row+right)
	}
	lines = append(lines, style.Render(border.BottomLeft+strings.Repeat(border.Bottom, width-2)+border.BottomRight))
	return p.markBorder(look, form, layout.Block{Lines: lines, Width: width})
}

func topLine(look *theme.Look, border lipgloss.Border, style lipgloss.Style, caption Caption, width int) string {
	room := width - 4
	label := func(s string, style lipgloss.Style) string {
		const shortest = 5 // a label cut below this says nothing
		if s == "" || room < min(shortest, ansi.StringWidth(s)+2) {
			return ""
		}
		s = " " + ansi.Truncate(s, room-2, look.Signs.Ellipsis) + " "
		room -= ansi.StringWidth(s)
		return style.Render(s)
	}
	if room < 0 {
		return style.Render(border.TopLeft + strings.Repeat(border.Top, width-2) + border.TopRight)
	}
	news := label(caption.News, look.Prize)
	title := label(caption.Title, look.Strong)
	return style.Render(border.TopLeft+border.Top) + title + style.Render(strings.Repeat(border.Top, room)) +
		news + style.Render(border.Top+border.TopRight)
}

// markBorder marks each crash that hit the frame.
func (p Picture) markBorder(look *theme.Look, form theme.Form, frame layout.Block) layout.Block {
	for _, at := range p.crashes {
		if p.size.Contains(at) {
			continue
		}
		x, y := Place(at, form)
		columns, rows := form.Span(game.Size{Width: 1, Height: 1})
		switch {
		case at.X < 0 || at.X == p.size.Width:
			x, columns = max(0, x), 1
		case at.Y < 0:
			y, rows = 0, 1
		default:
			y, rows = frame.Height()-1, 1
		}
		mark := look.Danger.Reverse(true).Render(strings.Repeat("X", columns))
		for row := range rows {
			frame.Lines[y+row] = layout.Cover(frame.Lines[y+row], x, mark, columns)
		}
	}
	return frame
}

// Thumbnail draws the picture as large as fits, shrunk if need be.
func (p Picture) Thumbnail(look *theme.Look, columns, rows int) layout.Block {
	fits := func(p Picture, form theme.Form) bool {
		width, height := Span(p.size, form)
		return width <= columns && height <= rows
	}
	if fits(p, theme.Wide) {
		return p.Draw(look, theme.Wide, Caption{})
	}
	form, cellHeight := theme.Half, 1
	if !look.Supports(form) {
		form, cellHeight = theme.Narrow, 2 // two rows in one keep the proportions
	}
	for by := 1; ; by++ {
		small := p.shrunk(game.Size{Width: by, Height: by * cellHeight})
		if fits(small, form) || by == game.MaxSide {
			return small.Draw(look, form, Caption{})
		}
	}
}
