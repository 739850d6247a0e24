package stage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/view/board"
)

// The panel's size depends on the board's alone, so that the board never shifts when a line comes or goes.
const (
	panelWidth     = 22
	minPanelHeight = 15
	panelGap       = 2
	// tallPanel is the height from which the panel has room for the score in large digits.
	tallPanel = 20
)

// panel draws the facts, the legend and the keys beside the board. It keeps its last drawing and what that was made
// from, because most frames change nothing in it.
type panel struct {
	layout panelLayout
	facts  []Fact
	keys   []key.Binding
	legend legend
	// overflow holds the entries of the legend that did not fit.
	overflow legend
	// score is the score in large digits.
	score []string
	block layout.Block
}

// panelLayout is what a panel depends on, besides its facts and keys.
type panelLayout struct {
	look   *theme.Look
	form   board.Form
	height int
	// scoreRows is the height of the score's large digits, or 0 if the score is a line like the others.
	scoreRows int
}

// panelLayout works out the panel's height beside a frame, and whether the score can be large.
func (s *Stage) panelLayout(form board.Form, frameHeight int) panelLayout {
	g, look := s.Game(), s.window.Look

	// The panel is as high as the board. A legend or a list of seats may make it higher.
	height := max(frameHeight, minPanelHeight)
	if len(s.legend) > 0 || len(g.Snakes()) > 1 {
		height = max(height, min(s.window.Height, widget.StandardHeight)-2)
	}
	l := panelLayout{look: look, form: form, height: height}

	// Large digits need block characters and colour, and rows that the legend does not need.
	switch spare := height - tallPanel; {
	case !look.HasBlocks || !look.Colored || len(g.Snakes()) > 1:
		// The score stays an ordinary line.
	case spare >= tallPanel:
		l.scoreRows = 5
	case spare >= 0 && len(s.legend) == 0:
		l.scoreRows = 3
	}
	return l
}

// draw returns the panel. The facts come first, then as much of the legend as fits, and the keys at the bottom if
// there is still room for all of them.
func (p *panel) draw(w *widget.Window, l panelLayout, facts []Fact, entries legend, keys []key.Binding) layout.Block {
	// Most frames change nothing in the panel.
	if l == p.layout && slices.Equal(entries, p.legend) && slices.Equal(facts, p.facts) && slices.EqualFunc(p.keys, keys, widget.SameHint) {
		return p.block
	}

	// Large digits are slow to draw, so they are redrawn only when the score, which is the first fact, has changed.
	if l.scoreRows > 0 && (l != p.layout || facts[0] != p.facts[0]) {
		p.score = w.LargeNumber(facts[0].part, panelWidth, l.scoreRows, w.SnakeShades()).Lines
	}
	p.layout, p.facts, p.legend, p.keys = l, facts, entries, keys

	// The first line is blank, and level with the top border of the board.
	lines := []string{""}
	for i, f := range facts {
		if i == 0 && l.scoreRows > 0 {
			lines = append(lines, f.label(w))
			lines = append(lines, p.score...)
			continue
		}
		lines = append(lines, f.line(w))
	}
	if lines[len(lines)-1] != "" {
		lines = append(lines, "")
	}
	explained, rest := entries.draw(w, l.form, l.height-len(lines))
	lines, p.overflow = append(lines, explained...), rest

	// The keys end level with the last row of the board.
	blankLines := l.height - 1 - len(keys) - len(lines)
	lines = append(lines, make([]string, max(0, blankLines))...)
	for _, k := range keys {
		if blankLines >= 0 {
			lines = append(lines, w.Muted.Render(ansi.Truncate(fmt.Sprintf("%-6s %s", k.Help().Key, k.Help().Desc), panelWidth, "")))
		}
	}
	// Pad or cut the lines to exactly the panel's height.
	p.block = layout.Block{Lines: append(lines, make([]string, l.height)...)[:l.height], Width: panelWidth}
	return p.block
}

// joiner puts the panel next to a frame. It keeps the joined lines, since a frame changes few of them.
type joiner struct{ left, right, joined layout.Block }

// join returns the two blocks side by side. If only lines of left have changed, it replaces just those.
func (j *joiner) join(left, right layout.Block) layout.Block {
	if left.Width != j.left.Width || left.Height() != j.left.Height() || !slices.Equal(right.Lines, j.right.Lines) {
		*j = joiner{left, right, left.Beside(panelGap, right)}
	}
	for y, line := range left.Lines {
		if line != j.left.Lines[y] {
			j.joined.Lines[y] = line + strings.TrimPrefix(j.joined.Lines[y], j.left.Lines[y])
		}
	}
	j.left = left
	return j.joined
}

// style returns the window's style for the tone.
func (t tone) style(w *widget.Window) lipgloss.Style {
	return [...]*lipgloss.Style{plain: &w.Plain, strong: &w.Strong, good: &w.Accent, bad: &w.Danger, prize: &w.Prize, quiet: &w.Muted}[t].Inline(true)
}

// label returns the left part of the fact, styled.
func (f Fact) label(w *widget.Window) string {
	switch {
	case f.swatch:
		return board.Swatch(w.Look, f.skin) + " " + f.Label
	case f.faint:
		return w.Muted.Render(f.Label)
	case f.gain != 0:
		return f.Label + w.Prize.Render(fmt.Sprintf(" %+d", f.gain))
	}
	return f.Label
}

// value returns the right part of the fact, styled.
func (f Fact) value(w *widget.Window) string {
	if f.tone == plain {
		return f.Value
	}
	return f.tone.style(w).Render(f.Value)
}

// line returns the fact as a line of the panel.
func (f Fact) line(w *widget.Window) string {
	switch {
	case f == Fact{}:
		return ""
	case f.whole == 0:
		return w.Spread(f.label(w), f.value(w), panelWidth)
	case f.tone == prize || f.tone == bad:
		return w.Spread(f.Label+" "+f.value(w), w.Gauge(f.tone.style(w), f.part, f.whole), panelWidth)
	}
	return w.Spread(f.Label+" "+f.Value, w.Gauge(w.Logo, f.part, f.whole), panelWidth)
}

// statusLine returns as many facts as fit in one line, by their rank. It replaces the panel in a narrow window. It
// sorts facts in place.
func statusLine(w *widget.Window, facts []Fact) (line string) {
	slices.SortStableFunc(facts, func(a, b Fact) int { return cmp.Compare(a.rank, b.rank) })
	for _, f := range facts {
		if f.Label == "" || f.rank == rankHidden {
			continue
		}
		f.gain = 0
		shown := f.label(w) + " " + f.value(w)

		// Keep the first two columns of the swatch, and put the short text after them.
		if f.short != "" {
			shown = ansi.Truncate(shown, 2, "") + ansi.ResetStyle + w.Prize.Render(f.short)
		}
		// The first fact is always shown, and each later one only if it fits.
		longer := strings.TrimPrefix(line+"  "+shown, "  ")
		if line == "" || ansi.StringWidth(longer) <= w.Width {
			line = longer
		}
	}
	return line
}
