package layout

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Canvas is a window being drawn. Whatever falls outside it is cut off.
type Canvas struct {
	width int
	lines []string
}

// NewCanvas returns a blank window.
func NewCanvas(width, height int) Canvas { return Canvas{width: width, lines: make([]string, height)} }

// Put draws a block with its top left at (x, y). Over what is already there,
// each line of the block must be full.
func (c Canvas) Put(x, y int, b Block) {
	x = max(0, min(x, c.width-b.Width))
	for i, line := range b.Lines {
		if y+i < 0 || y+i >= len(c.lines) || line == "" {
			continue
		}
		if b.Width > c.width {
			line = ansi.Truncate(line, c.width, "")
		}
		c.lines[y+i] = Cover(c.lines[y+i], x, line, b.Width)
	}
}

// PutLine replaces row y with a centred line.
func (c Canvas) PutLine(y int, line string) {
	if y >= 0 && y < len(c.lines) {
		c.lines[y] = ""
		width := ansi.StringWidth(line)
		c.Put((c.width-width)/2, y, Block{Lines: []string{line}, Width: width})
	}
}

// Cover replaces width columns of under, from x on. A wide character that is
// cut in two leaves a space.
func Cover(under string, x int, over string, width int) string {
	if under == "" {
		return Spaces(x) + over
	}
	left := ansi.Truncate(under, x, "")
	left += Spaces(x - ansi.StringWidth(left))
	right := ansi.TruncateLeft(under, x+width, "")
	if rest := ansi.StringWidth(under) - x - width; ansi.StringWidth(right) > max(0, rest) {
		right = " " + ansi.TruncateLeft(under, x+width+1, "")
	}
	return left + over + right
}

// String returns the window as the terminal gets it, without its marks.
func (c Canvas) String() string { return unmark(strings.Join(c.lines, "\n")) }
