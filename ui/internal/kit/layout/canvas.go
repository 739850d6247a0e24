package layout

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Canvas is a window being drawn. Whatever falls outside it is cut off.
type Canvas struct {
	width int
	rows  []row
}

// row is one line of a canvas. Its indent is kept apart from its text, so that placing a line does not copy it.
type row struct {
	indent int
	text   string
}

func (r row) String() string { return Spaces(r.indent) + r.text }

// NewCanvas returns a blank window.
func NewCanvas(width, height int) Canvas { return Canvas{width: width, rows: make([]row, height)} }

// Put draws a block with its top left at (x, y), moved sideways if it would not fit. Where it covers something, each
// of its lines must be as wide as the block.
func (c Canvas) Put(x, y int, b Block) {
	x = max(0, min(x, c.width-b.Width))
	for i, line := range b.Lines {
		if y+i < 0 || y+i >= len(c.rows) || line == "" {
			continue
		}
		if b.Width > c.width {
			line = ansi.Truncate(line, c.width, "")
		}
		if under := c.rows[y+i]; under.text != "" {
			c.rows[y+i] = row{text: Cover(under.String(), x, line, b.Width)}
		} else {
			c.rows[y+i] = row{x, line}
		}
	}
}

// PutLine replaces row y with a centred line.
func (c Canvas) PutLine(y int, line string) {
	if y >= 0 && y < len(c.rows) {
		c.rows[y] = row{}
		width := ansi.StringWidth(line)
		c.Put((c.width-width)/2, y, Block{Lines: []string{line}, Width: width})
	}
}

// Cover returns the line under with width columns from x on replaced by over. A wide character that is cut in two
// leaves a space.
func Cover(under string, x int, over string, width int) string {
	// Pad on the left if under is too short, or if a wide character was cut there.
	left := ansi.Truncate(under, x, "")
	left += Spaces(x - ansi.StringWidth(left))
	right := ansi.TruncateLeft(under, x+width, "")

	// TruncateLeft keeps a wide character that is cut in two, which would make the line one column too long.
	if rest := ansi.StringWidth(under) - x - width; ansi.StringWidth(right) > max(0, rest) {
		right = " " + ansi.TruncateLeft(under, x+width+1, "")
	}
	return left + over + right
}

// String returns the window as the terminal gets it, without its marks.
func (c Canvas) String() string {
	size := 0
	for _, r := range c.rows {
		size += r.indent + len(r.text) + 1
	}
	var window strings.Builder
	window.Grow(size)
	for y, r := range c.rows {
		if y > 0 {
			window.WriteByte('\n')
		}
		window.WriteString(Spaces(r.indent))
		window.WriteString(unmark(r.text))
	}
	return window.String()
}
