package widget

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"
)

// Wrap breaks text into lines of at most width, by Unicode's rules, which also suit Chinese.
// A line that needs breaking loses its styles, so style the result.
func Wrap(s string, width int) (lines []string) {
	for paragraph := range strings.SplitSeq(s, "\n") {
		if ansi.StringWidth(paragraph) <= width {
			lines = append(lines, paragraph)
			continue
		}
		var line, word string
		end := func() {
			lines = append(lines, strings.Split(ansi.Hardwrap(strings.TrimRight(line, " "), width, true), "\n")...)
			line = ""
		}
		for rest, state := ansi.Strip(paragraph), -1; rest != ""; line += word {
			word, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
			if line != "" && ansi.StringWidth(line+strings.TrimRight(word, " ")) > width {
				end()
			}
		}
		end()
	}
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
