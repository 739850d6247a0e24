package widget

import (
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"
)

// Wrap breaks text into lines of at most width, by Unicode's rules, which also suit Chinese.
// A list with dots breaks at a dot, unless that takes more lines.
// A line that needs breaking loses its styles, so style the result.
func Wrap(s string, width int) (lines []string) {
	for paragraph := range strings.SplitSeq(s, "\n") {
		if ansi.StringWidth(paragraph) <= width {
			lines = append(lines, paragraph)
			continue
		}
		plain := ansi.Strip(paragraph)
		filled := fillLines(words(plain), width)

		// Prefer to break between the parts of a dotted list, if each fits a line and that takes no more lines.
		parts := strings.SplitAfter(plain, " · ")
		if !slices.ContainsFunc(parts, func(part string) bool { return ansi.StringWidth(part) > width }) {
			if byParts := fillLines(parts, width); len(byParts) <= len(filled) {
				filled = byParts
			}
		}
		lines = append(lines, filled...)
	}
	return lines
}

// words cuts text wherever a line may end.
func words(s string) (all []string) {
	state := -1 // uniseg starts from this state.
	for s != "" {
		var word string
		word, s, _, state = uniseg.FirstLineSegmentInString(s, state)
		all = append(all, word)
	}
	return all
}

// fillLines puts as many pieces on each line as fit, and cuts a piece that is wider than a line.
func fillLines(pieces []string, width int) (lines []string) {
	var line string
	end := func() {
		lines = append(lines, strings.Split(ansi.Hardwrap(strings.TrimRight(line, " "), width, true), "\n")...)
		line = ""
	}
	for _, piece := range pieces {
		if line != "" && ansi.StringWidth(line+strings.TrimRight(piece, " ")) > width {
			end()
		}
		line += piece
	}
	end()
	return lines
}

// Paragraph wraps text and styles each line.
func Paragraph(style lipgloss.Style, s string, width int) []string {
	lines := Wrap(s, width)
	for i, line := range lines {
		lines[i] = style.Render(line)
	}
	return lines
}
