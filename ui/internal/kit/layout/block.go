// Package layout places styled text in a window.
//
// It covers what Lip Gloss does not: a block that knows its width and so is
// never measured again, one block laid over another, and finding what a click hit.
package layout

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
)

// Block is a rectangle of styled text that knows its width in columns. A line may be shorter than Width.
type Block struct {
	Lines []string
	Width int
}

// Measure makes a block of a string.
func Measure(s string) Block { return Block{Lines: strings.Split(s, "\n"), Width: lipgloss.Width(s)} }

// Height returns the number of lines.
func (b Block) Height() int { return len(b.Lines) }

// String returns the lines, joined by newlines.
func (b Block) String() string { return strings.Join(b.Lines, "\n") }

// Beside returns b with right next to it, aligned at the top. Each line of b must be Width columns wide.
func (b Block) Beside(gap int, right Block) Block {
	lines := make([]string, max(b.Height(), right.Height()))
	copy(lines, b.Lines)
	for y, line := range right.Lines {
		switch {
		case line == "":
			// Nothing is added, so that the line gets no trailing spaces.
		case y < b.Height():
			lines[y] += Spaces(gap) + line
		default:
			lines[y] = Spaces(b.Width+gap) + line
		}
	}
	return Block{Lines: lines, Width: b.Width + gap + right.Width}
}

// Centered returns the block in the middle of a greater width.
func (b Block) Centered(width int) Block {
	lines := make([]string, b.Height())
	for y, line := range b.Lines {
		lines[y] = Spaces((width-b.Width)/2) + line
	}
	return Block{Lines: lines, Width: max(width, b.Width)}
}

// Spaces returns n spaces, or none if n is negative.
func Spaces(n int) string { return strings.Repeat(" ", max(0, n)) }

// Spread puts left and right at the two ends of a line. If they do not both fit, left is cut and ends in the
// ellipsis.
func Spread(left, right string, width int, ellipsis string) string {
	room := width - ansi.StringWidth(right)
	if room < width { // right is not empty, so keep one space before it.
		left = ansi.Truncate(left, room-1, ellipsis)
	} else {
		left = ansi.Truncate(left, room, ellipsis)
	}
	return left + Spaces(room-ansi.StringWidth(left)) + right
}
