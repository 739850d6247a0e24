package picture

import (
	"cmp"
	"fmt"
	"image"
	"strings"
	"unicode/utf8"

	"snake/game/plaintext"
	"snake/ui/internal/kit/theme"
)

// header is the text above the board: a lone player's name and score, or in a match the name of each seat (each snake's
// player) and the rounds it has won. The seats stand in a grid with as many rows as their whole names need.
type header struct {
	names       []string
	columns     int
	columnWidth int // columnWidth is in pixels.
}

// newHeader lays names out for a picture that is width pixels wide.
func newHeader(names []string, width int) header {
	widest := 0
	for _, name := range names {
		widest = max(widest, textWidth(name+":0 "))
	}
	room := width - 2*margin
	columns := min(len(names), max(1, room/widest))
	return header{names: names, columns: columns, columnWidth: room / columns}
}

// height returns the pixels that the header takes, with its padding.
func (h header) height() int {
	rows := (len(h.names) + h.columns - 1) / h.columns
	return rows*face.Height + 2*headerPadding
}

// corner returns the top left pixel of a seat's text.
func (h header) corner(seat int) image.Point {
	column, row := seat%h.columns, seat/h.columns
	return image.Pt(margin+column*h.columnWidth, headerPadding+row*face.Height)
}

// names returns what the header calls each snake. A name that the font cannot write is replaced by a default.
func (s *Subject) names() []string {
	count := len(s.recording.Game().Snakes())
	if count == 1 {
		player := cmp.Or(s.recording.Credit().Player, s.recording.SeatNames()[0])
		return []string{cmp.Or(legible(player), "Snake")}
	}
	names := make([]string, count)
	for seat := range names {
		names[seat] = cmp.Or(legible(s.stage.SeatName(seat)), fmt.Sprint("Player ", seat+1))
	}
	return names
}

// drawHeader writes the header for the current position onto the canvas.
func (s *Subject) drawHeader() {
	g, h := s.player.Game(), s.header
	if len(h.names) == 1 {
		score := fmt.Sprint("Score ", g.Score())
		s.write(h.names[0], h.corner(0), theme.Metal)
		s.write(score, image.Pt(s.canvas.Rect.Dx()-margin-textWidth(score), headerPadding), theme.Gold)
		return
	}
	for seat, name := range h.names {
		s.write(fmt.Sprintf("%s:%d", name, g.Wins(seat)), h.corner(seat), s.stage.Skin(seat).Body(0))
	}
}

// textWidth returns the width of a line in pixels.
func textWidth(line string) int { return utf8.RuneCountInString(line) * face.Advance }

// legible returns a cleaned name, or "" if the font lacks any of its letters.
func legible(name string) string {
	name = plaintext.Name(name)
	missing := func(r rune) bool {
		_, known := face.GlyphAdvance(r)
		return !known
	}
	if strings.ContainsFunc(name, missing) {
		return ""
	}
	return name
}
