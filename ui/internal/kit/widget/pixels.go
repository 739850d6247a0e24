package widget

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/theme"
)

// sprite is a picture in rows of equal length. A dot is transparent, # has the shades that the sprite is drawn
// in from top to bottom, @ is the lightest of them, * is fruit and e is an eye.
type sprite []string

func newSprite(rows string) sprite { return strings.Fields(rows) }

// size returns the columns and rows that the sprite takes when each of its pixels is scale columns wide.
func (s sprite) size(scale int) (width, height int) { return len(s[0]) * scale, (len(s)*scale + 1) / 2 }

// color returns the colour of a pixel, or nil if it is clear.
func (s sprite) color(x, y int, shades theme.Shades) lipgloss.TerminalColor {
	if y >= len(s) {
		return nil
	}
	switch s[y][x] {
	case '#':
		return shades.At(y, len(s))
	case '@':
		return shades[0]
	case '*':
		return theme.FruitShades.At(y-len(s)/2, len(s)/2+1)
	case 'e':
		return theme.EyeShades[0]
	}
	return nil
}

// halfBlock returns the lower half block, and reports whether it can be drawn. An odd scale needs it.
func (w *Window) halfBlock() (string, bool) {
	const eighths = 8
	return w.Signs.Bars[len(w.Signs.Bars)/2], w.Colored && len(w.Signs.Bars) > eighths
}

// paintSprite draws a sprite at a scale, with two square pixels in each character.
func (w *Window) paintSprite(s sprite, scale int, shades theme.Shades) layout.Block {
	type cell struct{ top, bottom lipgloss.TerminalColor }
	width, height := s.size(scale)
	half, _ := w.halfBlock()

	// draw returns a run of equal characters, each of which shows a top and a bottom pixel.
	draw := func(c cell, count int) string {
		switch {
		case c == cell{}:
			return layout.Spaces(count)
		case !w.Colored:
			return strings.Repeat(w.Signs.Bars[len(w.Signs.Bars)-1], count)
		case c.top == c.bottom:
			return w.Plain.Background(c.top).Render(layout.Spaces(count))
		case c.top == nil:
			return w.Plain.Foreground(c.bottom).Render(strings.Repeat(half, count))
		case c.bottom == nil: // Reverse video paints with the terminal's own background.
			return w.Plain.Foreground(c.top).Reverse(true).Render(strings.Repeat(half, count))
		}
		return w.Plain.Background(c.top).Foreground(c.bottom).Render(strings.Repeat(half, count))
	}

	// Styling is slow, so each row is styled in runs of equal characters.
	block := layout.Block{Width: width}
	for row := range height {
		at := func(x int) cell {
			return cell{s.color(x/scale, 2*row/scale, shades), s.color(x/scale, (2*row+1)/scale, shades)}
		}
		var line strings.Builder
		for start, x := 0, 1; x <= width; x++ {
			if x == width || at(x) != at(start) {
				line.WriteString(draw(at(start), x-start))
				start = x
			}
		}
		block.Lines = append(block.Lines, line.String())
	}
	return block
}

// fitSprite draws a sprite at the largest scale, up to maxScale, that fits the columns and rows. It reports false if
// none does.
func (w *Window) fitSprite(s sprite, maxScale, columns, rows int, shades theme.Shades) (layout.Block, bool) {
	_, hasHalfBlock := w.halfBlock()
	for scale := maxScale; scale > 0; scale-- {
		if width, height := s.size(scale); width <= columns && height <= rows && (hasHalfBlock || scale%2 == 0) {
			return w.paintSprite(s, scale, shades), true
		}
	}
	return layout.Block{}, false
}
