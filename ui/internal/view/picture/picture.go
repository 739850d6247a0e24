// Package picture draws a recorded game as a PNG or a GIF, with the board's own pixels.
package picture

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"strings"

	"github.com/muesli/termenv"
	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"

	"snake/game"
	"snake/game/match"
	"snake/game/plaintext"
	"snake/game/replay"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/view/board"
	"snake/ui/internal/view/stage"
)

// These are in pixels.
const (
	largestBoard, leastWidth = 640, 280
	margin, header           = 8, 28
)

var face = inconsolata.Bold8x16

// Subject is a game to be drawn.
type Subject struct {
	recording *replay.Recording
	player    *replay.Player
	stage     *stage.Stage
	look      *theme.Look
	painter   board.Painter
	side      int // A cell has this many pixels.
	canvas    *image.Paletted
}

// Of prepares a game in the player's theme. The lineup may be nil.
func Of(recording *replay.Recording, lineup *match.Lineup, choice theme.Choice) *Subject {
	if choice.Theme == theme.Mono || choice.Theme == theme.Terminal {
		choice.Theme = theme.Default // These have no colours of their own.
	}
	s := &Subject{recording: recording, player: recording.Player()}
	s.look = theme.New(theme.Choice{Theme: choice.Theme, Skin: choice.Skin, Glyphs: theme.ASCII}, termenv.TrueColor)
	seats := cmp.Or(lineup, new(match.LineupOf(len(recording.Game().Snakes())))).Named(recording.SeatNames())
	s.stage = stage.New(&widget.Window{Look: s.look}, nil, &prefs.Settings{}, s.player, seats)
	size := recording.Game().Size()
	for _, l := range recording.Game().Config().Levels {
		size = game.Size{Width: max(size.Width, l.Size.Width), Height: max(size.Height, l.Size.Height)}
	}
	s.side = min(largestBoard/max(size.Width, size.Height), board.MaxPixels)
	bounds := image.Rect(0, 0, max(leastWidth, size.Width*s.side+2*margin), header+size.Height*s.side+margin)
	s.canvas = image.NewPaletted(bounds, s.look.Palette())
	return s
}

// PNG returns the last position.
func (s *Subject) PNG() []byte {
	s.seek(s.player.Len())
	s.draw(0, 0)
	var file bytes.Buffer
	_ = png.Encode(&file, s.canvas) // A buffer takes every write.
	return file.Bytes()
}

func (s *Subject) seek(move int) {
	s.player.Seek(move)
	s.stage.Rest()
}

// draw puts one of the frames before the next move on the canvas.
func (s *Subject) draw(frame, frames int) {
	clear(s.canvas.Pix)
	g, whole := s.player.Game(), s.canvas.Rect
	size := image.Pt(g.Size().Width, g.Size().Height).Mul(s.side)
	corner := image.Pt((whole.Dx()-size.X)/2, header+(whole.Dy()-header-margin-size.Y)/2)
	area := s.canvas.SubImage(image.Rectangle{corner, corner.Add(size)}).(*image.Paletted)
	for _, label := range s.painter.DrawImage(s.look, s.stage.SceneAt(frame, frames, s.side), s.side, area) {
		if width := len(label.Text) * face.Advance; s.side == board.MaxPixels {
			s.write(label.Text, label.Area.Min.Add(image.Pt((s.side-width)/2, -1)), label.Color)
		}
	}
	at := image.Pt(margin, (header-face.Height)/2)
	if len(g.Snakes()) == 1 {
		s.write(cmp.Or(legible(s.recording.Credit().Player), "Snake"), at, theme.Metal)
		score := fmt.Sprint("Score ", g.Score())
		s.write(score, image.Pt(whole.Dx()-margin-len(score)*face.Advance, at.Y), theme.Gold)
		return
	}
	room := (whole.Dx() - 2*margin) / len(g.Snakes())
	for i := range g.Snakes() {
		name := cmp.Or(legible(s.stage.Player(i)), fmt.Sprint("P", i+1))
		s.write(fmt.Sprintf("%.*s:%d", max(1, room/face.Advance-3), name, g.Wins(i)), at.Add(image.Pt(i*room, 0)), s.stage.Skin(i).Body(0))
	}
}

// legible returns a name, or "" if the font lacks any of its letters.
func legible(name string) string {
	name = plaintext.Name(name)
	if strings.ContainsFunc(name, func(r rune) bool { _, known := face.GlyphAdvance(r); return !known }) {
		return ""
	}
	return name
}

func (s *Subject) write(line string, corner image.Point, c theme.Color) {
	pen := font.Drawer{Dst: s.canvas, Src: image.NewUniform(s.canvas.Palette[c]), Face: face, Dot: fixed.P(corner.X, corner.Y+face.Ascent)}
	pen.DrawString(line)
}
