package stage

import (
	"image"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/layout"
	"snake/ui/internal/text"
	"snake/ui/internal/theme"
	"snake/ui/internal/widget"
)

// banner is a strip across the board that says how a round or a game has ended.
type banner struct {
	title   string
	details []string
	color   theme.Color
}

func (s *Stage) banner() banner {
	w, g := s.window, s.Game()
	switch first := g.Snakes()[0]; {
	case len(g.Snakes()) > 1:
		return s.roundBanner()
	case g.Status() == game.Won:
		return banner{title: w.Say(text.YouWin), color: theme.Gold}
	case LevelCleared(g):
		return banner{title: w.Say(text.LevelCleared)}
	default:
		return banner{w.Say(text.LifeLost), []string{w.Say(text.Causes[first.Cause()])}, theme.Food}
	}
}

// drawOver lays the banner across the middle of a frame, or beside the middle if it would cover the spot.
func (b banner) drawOver(w *widget.Window, frame layout.Block, spot image.Rectangle) {
	width := frame.Width - 2
	strip := w.On(b.color).Foreground(w.In(theme.Eye).GetForeground()).Reverse(!w.Colored)
	title := b.title
	if starred := w.Signs.Star + "  " + title + "  " + w.Signs.Star; b.color == theme.Gold && ansi.StringWidth(starred) <= width {
		title = starred
	}
	var lines []string
	for i, part := range append([]string{title}, b.details...) {
		for line := range strings.SplitSeq(ansi.Wrap(part, width, ""), "\n") {
			lines = append(lines, strip.Bold(i == 0).Render(w.Center(line, width)))
		}
	}
	blank := strip.Render(layout.Spaces(width))
	for range min(frame.Height()/12+1, (frame.Height()/2-len(lines))/2) {
		lines = append(append([]string{blank}, lines...), blank)
	}
	lines = lines[:min(len(lines), frame.Height()-2)]

	top := (frame.Height() - len(lines)) / 2
	if spot.Min.Y <= top+len(lines) && top <= spot.Max.Y {
		if top = spot.Max.Y + 1; spot.Min.Y >= frame.Height()/2 {
			top = spot.Min.Y - 1 - len(lines)
		}
	}
	top = max(1, min(top, frame.Height()-1-len(lines)))
	for i, line := range lines {
		frame.Lines[top+i] = layout.Cover(frame.Lines[top+i], 1, ansi.ResetStyle+line, width)
	}
}
