package together

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/view/board"
)

// The measures of an entry in large letters. A digit is 4 columns wide with the space after it.
const (
	largeRows       = 3
	largeRankWidth  = 9
	largeNoteWidth  = 17
	largeValueWidth = 17
)

// entry is one item of the big screen's sidebar. Its texts are safe to show, and have no style.
type entry struct {
	kind              entryKind
	rank              int // rank is 0 for an entry that has none.
	name, note, value string
	skin              theme.Skin // skin is that of a snakeEntry.
	won, toWin        int        // For a snake in a match: the rounds that it has won, and how many win the match.
	isFaded           bool
}

type entryKind uint8

const (
	headingEntry entryKind = iota
	snakeEntry
	personEntry
	noteEntry // A note is always plain text.
)

// sidebar draws the list beside the big screen's board. It caches its drawing, which most frames do not change.
type sidebar struct {
	look    *theme.Look
	area    game.Size
	isLarge bool
	entries []entry
	block   layout.Block
}

// hasLargeLetters reports whether the terminal can draw the letters of a large entry, which need colour and half blocks.
func hasLargeLetters(w *widget.Window) bool { return w.Colored && w.HasBlocks }

// draw lists as many entries as fit the area, in large letters or one to a line.
func (b *sidebar) draw(w *widget.Window, entries []entry, area game.Size, isLarge bool) layout.Block {
	if w.Look == b.look && area == b.area && isLarge == b.isLarge && slices.Equal(entries, b.entries) {
		return b.block
	}
	var lines []string
	for i, e := range entries {
		var drawn []string
		switch {
		case e.kind == noteEntry:
			drawn = widget.Paragraph(w.Muted, e.name, area.Width)
			drawn = drawn[:min(len(drawn), 2)]
		case isLarge:
			drawn = e.large(w, area.Width)
		default:
			drawn = []string{e.plain(w, area.Width)}
		}
		if e.kind == headingEntry && (i > 0 || isLarge) {
			drawn = slices.Insert(drawn, 0, "")
		}
		if len(lines)+len(drawn) > area.Height {
			break
		}
		lines = append(lines, drawn...)
	}
	*b = sidebar{look: w.Look, area: area, isLarge: isLarge, entries: entries, block: layout.Block{Lines: lines, Width: area.Width}}
	return b.block
}

// plain draws the entry on one line.
func (e entry) plain(w *widget.Window, width int) string {
	style := w.Strong
	switch {
	case e.isFaded:
		style = w.Muted
	case e.rank == 1:
		style = w.Prize
	}

	switch {
	case e.kind == headingEntry:
		return w.Heading(e.name, width)
	case e.kind == snakeEntry:
		value := e.value
		if e.toWin > 0 {
			value = strconv.Itoa(e.won) + w.Signs.Star
		}
		return w.Spread(board.ShortSwatch(w.Look, e.skin)+" "+style.Render(e.name), w.Prize.Render(value), width)
	case e.rank > 0:
		return w.Spread(style.Render(fmt.Sprintf("%2d %s", e.rank, e.name)), e.value, width)
	case ansi.StringWidth(e.name+" "+e.note) <= width:
		return w.Spread(style.Render(e.name), w.Muted.Render(e.note), width)
	}
	return style.Render(e.name)
}

// large draws the entry in large letters, with the name also as text, since those letters are only capitals:
//
//	█    █ █ █ █▄█     Kim             █ █▀▀ █ ▀▀█
//	█    █▀▄ █ █ █     won 5 of 12     █ █▄█ █ █▄▄
func (e entry) large(w *widget.Window, width int) []string {
	shades := e.shades(w)
	if e.kind == headingEntry {
		title := largeCell(w, e.name, width-largeNoteWidth, shades)
		lines := title.Beside(0, layout.Block{Lines: []string{w.Muted.Render(e.name), w.Muted.Render(e.note)}}).Lines
		return append(lines, w.Muted.Render(strings.Repeat(w.Signs.Border.Top, width)))
	}

	mark := largeCell(w, "", largeRankWidth, shades)
	if e.rank > 0 {
		mark = largeCell(w, strconv.Itoa(e.rank), largeRankWidth, shades)
	} else if e.kind == snakeEntry {
		mark.Lines[1] = w.Spread(board.Swatch(w.Look, e.skin), "", largeRankWidth)
	}
	name := largeCell(w, e.name, width-largeRankWidth-largeValueWidth-largeNoteWidth, shades)
	value := largeCell(w, e.value, largeValueWidth, shades)
	if e.toWin > 0 {
		value = e.largeRounds(w)
	}
	note := layout.Block{Lines: []string{e.name, w.Muted.Render(e.note)}, Width: largeNoteWidth}
	return mark.Beside(0, name).Beside(0, value).Beside(0, note).Lines
}

// largeRounds draws a box for each round that a snake needs, and fills those that it has won. Too many become a number.
func (e entry) largeRounds(w *widget.Window) layout.Block {
	const boxWidth = 5 // This includes the space after a box.
	if e.toWin*boxWidth > largeValueWidth {
		return largeCell(w, strconv.Itoa(e.won), largeValueWidth, theme.GoldShades)
	}
	row := func(won, open string) string {
		boxes := w.Prize.Render(strings.Repeat(won, e.won)) + w.Muted.Render(strings.Repeat(open, max(0, e.toWin-e.won)))
		return w.Spread(boxes, "", largeValueWidth)
	}
	return layout.Block{Lines: []string{row("████ ", "█▀▀█ "), row("████ ", "█▄▄█ "), row("", "")}, Width: largeValueWidth}
}

// shades returns the colour of the entry's large letters.
func (e entry) shades(w *widget.Window) theme.Shades {
	switch {
	case e.kind == headingEntry:
		return theme.Shades{w.Accent.GetForeground()}
	case e.isFaded:
		return theme.Shades{w.Muted.GetForeground()}
	case e.kind == snakeEntry:
		return theme.Shades{w.In(e.skin.Body(0)).GetForeground()}
	case e.rank == 1:
		return theme.GoldShades
	}
	return w.SnakeShades()
}

// largeCell draws words in large letters, cut to fit, in a block of exactly
// the given width. Words that those letters cannot spell are drawn as bold text.
func largeCell(w *widget.Window, words string, width int, shades theme.Shades) layout.Block {
	block := layout.Measure(w.Strong.Foreground(shades[0]).Render(ansi.Truncate(words, width-1, w.Signs.Ellipsis)))
	block.Lines = slices.Insert(block.Lines, 0, "")
	if letters := spellLarge(words); letters != "" {
		for end := len(letters); end > 0; end-- {
			if large, fits := w.LargeText(letters[:end], width-1, largeRows, shades); fits {
				block = large
				break
			}
		}
	}

	lines := make([]string, largeRows)
	copy(lines, block.Lines)
	for y, line := range lines {
		lines[y] = line + layout.Spaces(width-ansi.StringWidth(line))
	}
	return layout.Block{Lines: lines, Width: width}
}

// spellLarge returns words without their accents and with spaces in place of punctuation, as large letters
// can show them. It returns "" for words that have a letter of another script.
func spellLarge(words string) string {
	isOtherScript := func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }
	if strings.ContainsFunc(words, isOtherScript) {
		return ""
	}
	isSign := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(text.ASCII(words), isSign), " ")
}
