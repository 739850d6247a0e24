package editor

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/view/board"
)

// viewport is where the board is in the window, and how much of it is shown.
type viewport struct {
	form     board.Form      // form is how large a cell is drawn.
	view     board.View      // view is the cells that are shown.
	frame    image.Rectangle // frame is the part of the window that the board takes, with its border.
	overview bool            // overview is true if a large board is shrunk to fit.
}

func (e *editor) hints() []key.Binding {
	w := e.window
	return []key.Binding{
		w.Hint(text.HintMove, keymap.Up, keymap.Down, keymap.Left, keymap.Right), w.Hint(text.HintDraw, keyDraw), w.Hint(text.HintHold, keyHold),
		w.Hint(text.HintErase, keyErase), w.Hint(text.HintCommands, keyMenu), w.Hint(text.HintBack, keymap.Escape),
	}
}

// rows returns the height above the status line.
func (e *editor) rows() int { return e.window.Rows(e.hints()) - 1 }

// boardArea returns the part of the window that the toolbar leaves for the board.
func (e *editor) boardArea() image.Rectangle {
	if bar, beside := e.panelShape(); beside {
		return image.Rect(0, 0, e.window.Width-bar.width()-bar.margin-panelGap, e.rows())
	}
	return image.Rect(0, 1, e.window.Width, e.rows())
}

// fits reports whether all of the board can be shown in cells that are large enough to click on.
func (e *editor) fits() bool {
	room := e.boardArea()
	return board.Wide.Fits(e.shown.Size, room.Dx(), room.Dy())
}

// viewport lays the board out in the middle of its area, in the largest cells that fit.
func (e *editor) viewport() viewport {
	room, size := e.boardArea(), e.shown.Size
	p := viewport{form: board.Wide, view: board.View{Size: size}, overview: e.overview && !e.fits()}
	if form, ok := board.LargestForm(e.window.Look, size, room.Dx(), room.Dy()); ok {
		p.form = form
	} else {
		// The board scrolls. A cell takes two columns, and the frame takes two columns and two rows.
		p.view.Size = game.Size{Width: min(size.Width, max(1, room.Dx()/2-1)), Height: min(size.Height, max(1, room.Dy()-2))}
		p.view.Corner = game.Point{
			X: min(max(e.corner.X, 0), size.Width-p.view.Size.Width),
			Y: min(max(e.corner.Y, 0), size.Height-p.view.Size.Height),
		}
	}
	span := image.Pt(p.form.Span(p.view.Size))
	if p.overview {
		span = image.Pt(board.ShrunkSpan(e.window.Look, size, room.Dx(), room.Dy()))
	}
	margin := room.Size().Sub(span).Div(2)
	p.frame = image.Rectangle{Max: span}.Add(room.Min.Add(margin))
	return p
}

// page fills the window, so a place in its body is the same place in the window.
//
//	╭─ Maze ───── 3,4 ─╮  Draw ─────────
//	│ ████  []         │  1 Pen  2 Erase
//	╰──────────────────╯  ...
//	    status line
func (e *editor) page() widget.Page {
	w, place := e.window, e.viewport()
	lines := make([]string, e.rows(), e.rows()+1)
	picture := e.picture(place)
	bar, beside := e.panelShape()
	for y := range lines {
		if row := y - place.frame.Min.Y; 0 <= row && row < picture.Height() {
			lines[y] = layout.Spaces(place.frame.Min.X) + picture.Lines[row]
		}
	}
	if beside {
		panel, left := e.panel(bar), w.Width-bar.width()-bar.margin
		for i, line := range panel {
			y, used := (e.rows()-len(panel))/2+i, 0
			if lines[y] != "" {
				used = place.frame.Max.X
			}
			lines[y] += layout.Spaces(left-used) + line
		}
	} else {
		lines[0] = e.toolStrip()
	}
	lines = append(lines, w.Center(e.status(beside), w.Width))
	return widget.Page{Body: layout.Block{Lines: lines, Width: w.Width}, Hints: e.hints()}
}

// picture draws the board in its frame, with the cursor and the problems.
func (e *editor) picture(place viewport) layout.Block {
	w, l := e.window, e.shown
	sketch := board.Sketch{
		Level:   l,
		Sealed:  e.problems.Sealed,
		Faults:  slices.Concat(e.problems.Starts, e.problems.Warps),
		Cursors: []game.Point{e.cursor},
	}
	if e.tool.Mirrors() {
		sketch.Cursors = e.mirror.Images(l.Size, e.cursor)
	}
	if e.stroke != nil && e.stroke.Tool.NeedsTwoCells() {
		sketch.Cursors = append(sketch.Cursors, e.stroke.Path[0])
	}
	caption := board.Caption{Title: cmp.Or(w.Sanitize(l.Name), w.Say(text.Untitled))}
	if e.HasDraft() {
		caption.Title += " *"
	}
	// If the caption is too wide, drop the cursor's position and then the size, but keep the name.
	for _, note := range []string{w.Dotted(fmt.Sprint(e.cursor.X+1, ",", e.cursor.Y+1), l.Size.String()), l.Size.String(), ""} {
		const decoration = 8 // The frame's corners, and the lines and spaces around the two texts.
		caption.News = note
		if ansi.StringWidth(caption.Title+note)+decoration <= place.frame.Dx() {
			break
		}
	}
	if place.overview {
		return e.painter.DrawWholeSketch(w.Look, sketch, caption, e.boardArea().Dx(), e.boardArea().Dy())
	}
	return e.painter.DrawSketch(w.Look, place.form, sketch, place.view, caption)
}

// notice is what the editor has to say about the last thing that the player did. The zero value is none.
type notice struct {
	tone tone
	line string
}

// tone chooses the colour of a notice.
type tone uint8

const (
	plain tone = iota
	good
	bad
)

// showNotice puts a message in the status line until the next key or click.
func (e *editor) showNotice(t tone, m text.Message, args ...any) {
	e.notice = notice{t, e.window.Say(m, args...)}
}

// status returns the status line: the notice, or what would go wrong in a game, or how to go on. panel is true if the
// toolbar beside the board explains the tool already.
func (e *editor) status(panel bool) string {
	w := e.window
	banner := func(style lipgloss.Style, line string) string {
		return style.Reverse(w.Colored).Render(" " + ansi.Truncate(line, w.Width-2, w.Signs.Ellipsis) + " ")
	}
	switch problems := e.problemList(); {
	case e.notice.line != "":
		return banner([...]lipgloss.Style{plain: w.Prize, good: w.Accent, bad: w.Danger}[e.notice.tone], e.notice.line)
	case e.awaitsSecondCell():
		return banner(w.Prize, w.Say(text.ChooseOther))
	case len(problems) > 0:
		for len(problems) > 1 && ansi.StringWidth(w.Dotted(problems...))+4 > w.Width {
			problems = problems[:len(problems)-1]
		}
		return banner(w.Danger, "! "+w.Dotted(problems...))
	case e.stroke != nil && e.held == notHeld:
		return banner(w.Prize, w.Say(text.KeysHoldTool))
	case !panel && ansi.StringWidth(w.Say(tools[e.tool].About)) <= w.Width:
		return w.Say(tools[e.tool].About)
	}
	return w.Logo.Render(w.Say(text.LevelIsFine))
}

// problemList puts the level's problems into words, the worst first.
func (e *editor) problemList() (lines []string) {
	w := e.window
	if len(e.problems.Starts) > 0 {
		lines = append(lines, w.Say(text.StartBlocked))
	}
	if len(e.problems.Warps) > 0 {
		lines = append(lines, w.Say(text.WarpBlocked))
	}
	switch sealed := len(e.problems.Sealed); {
	case sealed == 1:
		lines = append(lines, w.Say(text.OneSealed))
	case sealed > 1:
		lines = append(lines, w.Say(text.ManySealed, sealed))
	}
	return lines
}
