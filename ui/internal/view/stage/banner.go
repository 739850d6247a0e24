package stage

import (
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
)

// banner is a strip across the board that says how a round or a game has ended.
type banner struct {
	title   string
	details []string
	color   theme.Color
}

// banner returns the banner for the round or game that has just ended.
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

// drawOver draws the banner across the middle of a frame. If it would cover spot there, which is where the player is
// looking, it goes above or below that.
func (b banner) drawOver(w *widget.Window, frame layout.Block, spot image.Rectangle) {
	width := frame.Width - 2
	style, shades := w.In(b.color), theme.Shades{w.In(b.color).GetForeground()}
	if b.color == theme.Gold {
		style, shades = w.Prize, theme.GoldShades
	}

	// The title is in large letters if they fit a fifth of the board, and otherwise in bold.
	title, large := w.LargeText(b.title, width, frame.Height()/5, shades)
	if !large {
		title = layout.Measure(ansi.Wrap(w.Strong.Render(b.title), width, ""))
	}

	// The text stands between two rules. A small title gets a blank line on each side, if the board is high enough.
	rule := style.Render(strings.Repeat(w.Signs.Track, width))
	lines := append([]string{rule}, title.Lines...)
	for _, detail := range b.details {
		lines = append(lines, widget.Wrap(detail, width)...)
	}
	if !large && len(lines)+3 <= frame.Height()/3 {
		lines = append(slices.Insert(lines, 1, ""), "")
	}
	lines = append(lines, rule)
	lines = lines[:min(len(lines), frame.Height()-2)]

	// If the middle would cover the spot, go to the side of it that has more room.
	top := (frame.Height() - len(lines)) / 2
	if spot.Min.Y <= top+len(lines) && top <= spot.Max.Y {
		top = spot.Max.Y + 1
		if spot.Min.Y >= frame.Height()/2 {
			top = spot.Min.Y - 1 - len(lines)
		}
	}
	top = max(1, min(top, frame.Height()-1-len(lines)))
	for i, line := range lines {
		frame.Lines[top+i] = layout.Cover(frame.Lines[top+i], 1, ansi.ResetStyle+w.Center(line, width), width)
	}
}
