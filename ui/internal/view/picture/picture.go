// Package picture exports a recorded game as an animated GIF, or its last position as a PNG. Both use the same pixels
// as the board on the screen.
package picture

import (
	"bytes"
	"image"
	"image/png"

	"github.com/muesli/termenv"
	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"

	"snake/game"
	"snake/game/match"
	"snake/game/replay"
	"snake/ui/internal/kit/theme"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/view/board"
	"snake/ui/internal/view/stage"
)

// The measures of a picture, in pixels.
const (
	// largestBoard limits the longer side of the board.
	largestBoard = 640
	// leastWidth leaves room for the header above a small board.
	leastWidth = 280
	// margin surrounds the board.
	margin = 8
	// headerPadding is the space above and below the text of the header.
	headerPadding = 6
)

// face is the font of all text in a picture. It has only Latin letters.
var face = inconsolata.Bold8x16

// Subject is a recorded game that is ready to be drawn. It is not safe for concurrent use.
type Subject struct {
	recording *replay.Recording
	player    *replay.Player
	stage     *stage.Stage
	look      *theme.Look
	painter   board.Painter
	// side is the width and height of a cell in pixels.
	side   int
	canvas *image.Paletted
	header header
}

// Of prepares a recording for drawing in the player's theme. The lineup gives the seats of a match their names and
// skins, and may be nil.
func Of(recording *replay.Recording, lineup *match.Lineup, choice theme.Choice) *Subject {
	if choice.Theme == theme.Mono || choice.Theme == theme.Terminal {
		choice.Theme = theme.Default // These have no colours of their own.
	}
	s := &Subject{recording: recording, player: recording.Player()}
	s.look = theme.New(theme.Choice{Theme: choice.Theme, Skin: choice.Skin, Glyphs: theme.ASCII}, termenv.TrueColor)
	window := &widget.Window{Look: s.look}
	if lineup == nil {
		lineup = new(match.LineupOf(len(recording.Game().Snakes())))
	}
	seats := lineup.WithSeatNames(recording.SeatNames())
	s.stage = stage.New(window, nil, &prefs.Settings{}, s.player, seats)

	// The canvas has to hold the largest level of a campaign.
	size := recording.Game().Size()
	for _, l := range recording.Game().Config().Levels {
		size = game.Size{Width: max(size.Width, l.Size.Width), Height: max(size.Height, l.Size.Height)}
	}
	s.side = min(largestBoard/max(size.Width, size.Height), board.MaxPixels)
	width := max(leastWidth, size.Width*s.side+2*margin)
	s.header = newHeader(s.names(), width)
	bounds := image.Rect(0, 0, width, s.header.height()+size.Height*s.side+margin)
	s.canvas = image.NewPaletted(bounds, s.look.Palette())
	return s
}

// PNG returns the last position as a PNG file.
func (s *Subject) PNG() []byte {
	s.seek(s.player.Len())
	s.draw(0, 0)
	var file bytes.Buffer
	_ = png.Encode(&file, s.canvas) // The error is ignored, because writing to a buffer cannot fail.
	return file.Bytes()
}

// seek goes to the position after the given number of moves, with the snakes standing still.
func (s *Subject) seek(move int) {
	s.player.Seek(move)
	s.stage.StopAnimation()
}

// draw draws the current position on the canvas, at one of the frames of the glide to the next. With 0 frames, the
// snakes stand still.
func (s *Subject) draw(frame, frames int) {
	// Colour 0 is the background around the board.
	clear(s.canvas.Pix)
	g, whole := s.player.Game(), s.canvas.Rect
	size := image.Pt(g.Size().Width, g.Size().Height).Mul(s.side)
	top := s.header.height()
	corner := image.Pt((whole.Dx()-size.X)/2, top+(whole.Dy()-top-margin-size.Y)/2)
	area := s.canvas.SubImage(image.Rectangle{corner, corner.Add(size)}).(*image.Paletted)
	for _, label := range s.painter.DrawImage(s.look, s.stage.SceneAt(frame, frames, s.side), s.side, area) {
		if s.side == board.MaxPixels { // The font is too large for a smaller cell.
			width := textWidth(label.Text)
			s.write(label.Text, label.Area.Min.Add(image.Pt((s.side-width)/2, -1)), label.Color)
		}
	}
	s.drawHeader()
}

// write draws a line of text with its top left at corner.
func (s *Subject) write(line string, corner image.Point, c theme.Color) {
	pen := font.Drawer{Dst: s.canvas, Src: image.NewUniform(s.canvas.Palette[c]), Face: face, Dot: fixed.P(corner.X, corner.Y+face.Ascent)}
	pen.DrawString(line)
}
