package replay

import (
	"cmp"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/remote/bot"
	"snake/ui/internal/view/describe"
)

// The column of notes takes a third of the window, within these widths. It also gets what the stage leaves over.
const (
	notesGap      = 2
	minNotesWidth = 20
	maxNotesWidth = 72
)

// notesColumn shows, beside the stage, what each bot printed and answered for the moves up to the one on the board.
//
//	mine.py ──────────────────
//	move 11 → 0.4 ms
//	food is to the right
//	move 12 ↑ 0.3 ms
//	trapped, going up
type notesColumn struct {
	bots []*bot.Seat
	// needed is set once a bot has printed something, sent a shout (the message in a Battlesnake reply) or had a problem.
	// The stage then makes room for the column. Until then, the column appears only where there is room anyway.
	needed bool
}

// fitStage sets the window that the stage draws in: all of the real one, or what the column leaves of it.
func (v *viewer) fitStage() {
	if len(v.notes.bots) == 0 {
		return // The stage has the real window.
	}
	*v.stageWindow = *v.window
	if !v.notes.needed {
		return
	}
	v.stageWindow.Width -= notesGap + min(max(v.window.Width/3, minNotesWidth), maxNotesWidth)
	if !v.stage.Fits() {
		v.stageWindow.Width = v.window.Width - notesGap - minNotesWidth
	}
	if !v.stage.Fits() {
		v.stageWindow.Width = v.window.Width
	}
}

// checkNeeded sets needed if a bot has any output for the last moves.
func (c *notesColumn) checkNeeded(move int) {
	const recentMoves = 2
	hasWords := func(n bot.Note) bool { return len(n.Lines) > 0 || n.Shout != "" || n.Problem != "" }
	for _, seat := range c.bots {
		c.needed = c.needed || slices.ContainsFunc(seat.Notes(move, recentMoves), hasWords)
	}
}

// addNotes puts the column beside a page's body. In a window that has no room for it, the latest line of a bot's output
// takes the place of the status line.
func (v *viewer) addNotes(page widget.Page) widget.Page {
	w, move := v.window, v.Game().Moves()
	if len(v.notes.bots) == 0 || !v.stage.Fits() {
		return page
	}
	width := min(w.Width-page.Body.Width-notesGap, maxNotesWidth)
	if width < minNotesWidth {
		if v.notes.needed && v.paused {
			page.Status = cmp.Or(v.latestOutput(move), page.Status)
		}
		return page
	}
	rows := max(page.Body.Height(), min(w.Height, widget.StandardHeight)-2)
	column := layout.Block{Width: width}
	for _, seat := range v.notes.bots {
		height := rows / len(v.notes.bots)
		section := []string{w.Heading(describe.Seat(w, v.stage.Lineup, seat.Snake()), width)}
		section = append(section, drawNotes(w, seat.Notes(move, height), width, height-1)...)
		column.Lines = append(column.Lines, section...)
		column.Lines = append(column.Lines, make([]string, height-len(section))...)
	}
	page.Body = padded(page.Body).Beside(notesGap, column)
	return page
}

// padded returns a copy of a block in which every line has the block's full width.
func padded(block layout.Block) layout.Block {
	lines := make([]string, len(block.Lines))
	for y, line := range block.Lines {
		lines[y] = line + layout.Spaces(block.Width-ansi.StringWidth(line))
	}
	return layout.Block{Lines: lines, Width: block.Width}
}

// latestOutput returns the move's number and the last line of the first bot that has said something about it.
func (v *viewer) latestOutput(move int) string {
	w := v.window
	for _, seat := range v.notes.bots {
		for _, note := range seat.Notes(move, 1) {
			words := cmp.Or(note.Problem, note.Shout)
			if len(note.Lines) > 0 {
				words = note.Lines[len(note.Lines)-1]
			}
			if words != "" {
				line := w.Strong.Render(w.Say(text.NoteMove, note.Move)) + " " + w.Sanitize(words)
				return ansi.Truncate(line, w.Width, w.Signs.Ellipsis)
			}
		}
	}
	return ""
}

// drawNotes fills at most height lines with the latest notes, the newest at the bottom.
func drawNotes(w *widget.Window, notes []bot.Note, width, height int) (lines []string) {
	for i, note := range slices.Backward(notes) {
		drawn := drawNote(w, note, width, max(height, 1), i == len(notes)-1)
		if len(drawn)+len(lines) > height {
			break
		}
		lines = append(drawn, lines...)
	}
	return lines
}

// drawNote draws a note's heading and as many of its last lines as fit. Only the newest note is drawn bright.
func drawNote(w *widget.Window, note bot.Note, width, height int, isNewest bool) []string {
	headingStyle, textStyle, shoutStyle := w.Muted, w.Muted, w.Muted
	if isNewest {
		headingStyle, textStyle, shoutStyle = w.Strong, w.Plain, w.Prize
	}
	var body []string
	add := func(style lipgloss.Style, words string) {
		if words == "" {
			return
		}
		for line := range strings.SplitSeq(ansi.Hardwrap(w.Sanitize(words), width, true), "\n") {
			body = append(body, style.Render(line))
		}
	}
	shown := note.Lines[max(0, len(note.Lines)-height):]
	for _, line := range shown {
		add(textStyle, ansi.Truncate(line, width*height, ""))
	}
	add(shoutStyle, note.Shout)
	add(w.Danger, note.Problem)

	room := height - 1
	if len(body) > room && room > 1 {
		// The first visible line is replaced with the number of hidden lines.
		hidden := note.Skipped + len(note.Lines) - len(shown) + len(body) - room + 1
		body = body[len(body)-room:]
		body[0] = w.Muted.Render(w.Say(text.NoteSkipped, hidden))
	}
	heading := ansi.Truncate(noteHeading(w, note, headingStyle), width, "")
	return append([]string{heading}, body[max(0, len(body)-room):]...)
}

// noteHeading returns the move's number, the direction that the bot chose, and how long it took.
func noteHeading(w *widget.Window, note bot.Note, style lipgloss.Style) string {
	heading := w.Say(text.NoteMove, note.Move)
	arrows := map[game.Direction]string{game.Up: w.Signs.Up, game.Down: w.Signs.Down, game.Left: w.Signs.Left, game.Right: w.Signs.Right}
	switch {
	case !note.Answered:
		return style.Render(heading)
	case note.Late:
		return style.Render(heading) + " " + w.Danger.Render(w.Say(text.LateAnswers))
	case note.Turn != game.Straight:
		heading += " " + arrows[note.Turn]
	}
	return style.Render(heading + " " + milliseconds(w, note))
}

func milliseconds(w *widget.Window, note bot.Note) string {
	return w.Say(text.Milliseconds, note.Took.Seconds()*1000)
}
