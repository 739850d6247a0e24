package board

import (
	"image"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/theme"
)

// Caption is the text in the top border of the frame. If both parts do not fit, only News is shown.
type Caption struct {
	// Title names the game, on the left.
	Title string
	// News says what has just happened, on the right.
	News string
}

// CaptionMargins is how many columns of a frame its caption cannot use.
const CaptionMargins = 6

// frame is the border around a board, as styled text.
type frame struct {
	frameContent
	top, bottom, left, right string
}

// frameContent is all that decides how a frame looks. The painter compares it to see whether it can reuse the last
// frame.
type frameContent struct {
	Caption
	width int
	// wraps selects the dotted border, which shows that the edges lead to the opposite side.
	wraps bool
	// crashArea is where snakes have crashed into the top border. The caption keeps clear of it.
	crashArea image.Rectangle
}

// Draw returns a scene in its frame:
//
//	╭─ Title ───── News ─╮
//	│    ████ :     ●    │
//	╰────────────────────╯
func (p *Painter) Draw(look *theme.Look, form Form, scene Scene, caption Caption) layout.Block {
	p.prepare(look, form)
	scene.fill(&p.cells, form.Steps(look))
	content := frameContent{Caption: caption, wraps: scene.Game.Edges() == game.Wrap}
	marks := borderMarks(scene.Game, form)

	// The caption has to keep clear of a crash into the top border.
	for _, mark := range marks {
		if mark.Min.Y == 0 {
			content.crashArea = content.crashArea.Union(mark)
		}
	}

	// Crash marks are drawn over the finished frame, so that the cached rows stay free of them.
	block := p.framed(content)
	for _, mark := range marks {
		burst := look.Danger.Reverse(scene.CrashAge%2 == 0).Render(strings.Repeat("X", mark.Dx()))
		for y := mark.Min.Y; y < mark.Max.Y; y++ {
			block.Lines[y] = layout.Cover(block.Lines[y], mark.Min.X, burst, mark.Dx())
		}
	}
	return block
}

// framed paints the cells, and puts the frame around them.
func (p *Painter) framed(content frameContent) layout.Block {
	var height int
	content.width, height = p.form.Span(p.cells.size)
	if content != p.frame.frameContent {
		if content.wraps != p.frame.wraps {
			p.drawn = grid{} // The sides are part of each row.
		}
		p.frame = newFrame(p.look, content)
	}
	lines := append(make([]string, 0, height), p.frame.top)
	lines = append(lines, p.paint(p.frame.left, p.frame.right)...)
	return layout.Block{Lines: append(lines, p.frame.bottom), Width: content.width}
}

// newFrame renders the four borders.
func newFrame(look *theme.Look, content frameContent) frame {
	border := look.Signs.Border
	if content.wraps {
		border = look.Signs.OpenBorder
	}
	return frame{
		frameContent: content, top: topLine(look, border, content),
		bottom: look.Muted.Render(border.BottomLeft + strings.Repeat(border.Bottom, content.width-2) + border.BottomRight),
		left:   look.Muted.Render(border.Left), right: look.Muted.Render(border.Right),
	}
}

// topLine draws the top border with the caption in it.
func topLine(look *theme.Look, border lipgloss.Border, content frameContent) string {
	// rule returns a stretch of the top border.
	rule := func(width int) string { return strings.Repeat(border.Top, max(0, width)) }
	// The caption takes the longer stretch beside a crash, if that would hit it.
	from, to, taken := 2, content.width-2, content.crashArea
	missed := taken.Empty() || content.News == "" && taken.Min.X >= from+ansi.StringWidth(content.Title)+2
	switch {
	case to < from:
		return look.Muted.Render(border.TopLeft + rule(content.width-2) + border.TopRight)
	case missed:
		// No crash mark is in the caption's way, so it may use the whole border.
	case taken.Min.X-from >= to-taken.Max.X:
		to = max(from, taken.Min.X)
	default:
		from = min(to, taken.Max.X+1)
	}

	// Each label uses up room. The news goes first, and the title is shown beside it only if all of it fits.
	room := to - from
	label := func(s string, style lipgloss.Style) string {
		const shortest = 5 // A label that is cut below this says nothing.
		if s == "" || room < min(shortest, ansi.StringWidth(s)+2) {
			return ""
		}
		s = " " + ansi.Truncate(s, room-2, look.Signs.Ellipsis) + " "
		room -= ansi.StringWidth(s)
		return style.Render(s)
	}
	news := label(content.News, look.Prize)
	title := ""
	if news == "" || ansi.StringWidth(content.Title)+2 <= room {
		title = label(content.Title, look.Strong)
	}
	return look.Muted.Render(border.TopLeft+rule(from-1)) + title + look.Muted.Render(rule(room)) +
		news + look.Muted.Render(rule(content.width-1-to)+border.TopRight)
}

// borderMarks returns the characters of the border that snakes have crashed into.
func borderMarks(g *game.Game, form Form) (marks []image.Rectangle) {
	for _, snake := range g.Snakes() {
		at, _ := snake.Crash()
		if !crashShows(g, snake) || g.Size().Contains(at) {
			continue
		}
		width, height := form.Span(g.Size())

		// The mark is the part of the border that lies in line with the head.
		mark := form.Area(snake.Head())
		switch {
		case at.X < 0:
			mark.Min.X, mark.Max.X = 0, 1
		case at.Y < 0:
			mark.Min.Y, mark.Max.Y = 0, 1
		case at.X == g.Size().Width:
			mark.Min.X, mark.Max.X = width-1, width
		default:
			mark.Min.Y, mark.Max.Y = height-1, height
		}
		marks = append(marks, mark)
	}
	return marks
}
