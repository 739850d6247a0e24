// Package vttest compares what an emulated terminal shows with a frame. Only tests import it.
package vttest

import (
	"fmt"
	"strings"
	"unicode"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/mattn/go-runewidth"

	"snake/ui/internal/term/paint"
)

// Screen is an emulated terminal that a painter draws on.
type Screen struct {
	painter  paint.Painter
	emulator *vt.Emulator
}

// Show paints a frame. It returns the update, and an error if the screen then
// differs from one on which the frame's text was printed whole.
func (s *Screen) Show(frame paint.Frame) (update string, err error) {
	if s.emulator == nil {
		s.emulator = newEmulator(frame)
	}
	if s.emulator.Width() != frame.Width || s.emulator.Height() != frame.Height {
		s.emulator.Resize(frame.Width, frame.Height)
	}
	update = string(s.painter.Append(nil, frame))
	write(s.emulator, update, frame)

	want := newEmulator(frame)
	for y, line := range strings.Split(frame.Text, "\n") {
		if y < frame.Height {
			line = ansi.Truncate(widen(line, frame), frame.Width, "")
			write(want, ansi.ResetStyle+ansi.CursorPosition(1, y+1)+line, frame)
		}
	}
	for y := range frame.Height {
		for x := range frame.Width {
			if got, wanted := visible(s.emulator.CellAt(x, y)), visible(want.CellAt(x, y)); !got.Equal(&wanted) {
				return update, fmt.Errorf("cell %d,%d is %+v, want %+v, after %q\ngot:\n%s\nwant:\n%s", x, y, got, wanted, update, s.emulator, want)
			}
		}
	}
	return update, nil
}

// newEmulator returns a blank terminal of the frame's size, set up as a painter expects.
func newEmulator(frame paint.Frame) *vt.Emulator {
	emulator := vt.NewEmulator(frame.Width, frame.Height)
	write(emulator, ansi.ResetModeAutoWrap, frame)
	return emulator
}

func write(emulator *vt.Emulator, text string, frame paint.Frame) {
	// The error is ignored, because a failed write shows up as a difference between the screens.
	_, _ = emulator.WriteString(widen(text, frame))
}

// widen imitates a terminal with wide symbols, which the emulator has no setting
// for. It moves each ambiguous character to a range that is always wide.
func widen(text string, frame paint.Frame) string {
	const wideRange, rangeSize = 0x3c000, 0x3000
	return strings.Map(func(r rune) rune {
		if frame.WideSymbols && r < rangeSize && runewidth.IsAmbiguousWidth(r) && !unicode.IsMark(r) {
			return wideRange + r
		}
		return r
	}, text)
}

// visible drops the part of a space's style that cannot be seen.
func visible(cell *uv.Cell) uv.Cell {
	c := *cell
	if c.Content == " " && c.Style.Attrs&(uv.AttrReverse|uv.AttrStrikethrough) == 0 && c.Style.Underline == uv.UnderlineNone {
		c.Style = uv.Style{Bg: c.Style.Bg}
	}
	return c
}
