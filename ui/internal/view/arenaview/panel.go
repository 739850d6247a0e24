package arenaview

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"snake/game/arena"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
)

const (
	panelWidth, panelGap = 22, 2
	// panelMoves is the number of moves between two redraws of the panel. If it were redrawn more often, its figures
	// would flicker and cost more bytes than the field.
	panelMoves = arena.MovesPerSecond

	// listHeight is a heading, the top ten, and the player's own place.
	listHeight = 1 + arena.TopTen + 1
	// The map has the shape of the board inside its frame.
	mapWidth, mapHeight = panelWidth - 2, 7
)

// panel is the top ten and the map, beside the field.
type panel struct {
	lines   []string
	drawnAt int // drawnAt is the move that lines show.
	alive   bool
}

// draw returns exactly height lines, and reuses the last ones for panelMoves moves. The map is left out in a low
// window.
func (pl *panel) draw(p *Painter, s *arena.Snapshot, own *arena.Snake, height int) []string {
	if age := s.Move - pl.drawnAt; len(pl.lines) == height && age >= 0 && age < panelMoves && pl.alive == own.Alive() {
		return pl.lines
	}
	lines := p.appendList(pl.lines[:0], s, own)
	if height >= listHeight+mapHeight+2 {
		lines = p.appendMap(lines, s, own)
	}
	for len(lines) < height {
		lines = append(lines, "")
	}
	*pl = panel{lines: lines[:height], drawnAt: s.Move, alive: own.Alive()}
	return pl.lines
}

// appendList appends listHeight lines: the top ten, and the player's own row if that is not among them.
func (p *Painter) appendList(lines []string, s *arena.Snapshot, own *arena.Snake) []string {
	title := p.window.Say(text.ArenaTopTen)
	rule := strings.Repeat(p.window.Signs.Border.Top, panelWidth-ansi.StringWidth(title)-1)
	lines = append(lines, p.styles.accent.write(title)+" "+p.styles.muted.write(rule))
	for _, id := range s.Leaders {
		lines = append(lines, p.listRow(s.Snake(id), own))
	}
	if own.Alive() && !slices.Contains(s.Leaders, own.ID) {
		lines = append(lines, p.listRow(own, own))
	}
	for len(lines) < listHeight {
		lines = append(lines, "")
	}
	return lines
}

// listRow draws a snake's place, name and length. Computers are muted, so that the people stand out.
func (p *Painter) listRow(snake, own *arena.Snake) string {
	place, length, name := fmt.Sprintf("%2d ", snake.Place), fmt.Sprint(" ", snake.Length), p.label(snake.Identity)
	room := panelWidth - len(place) - len(length)
	if name.width > room {
		name.text = ansi.Truncate(name.text, room, p.window.Signs.Ellipsis)
		name.width = ansi.StringWidth(name.text)
	}
	style := p.styles.plain
	if snake == own {
		style = p.styles.selected
	} else if snake.Computer {
		style = p.styles.muted
	}
	return style.write(place + name.text + layout.Spaces(room-name.width) + length)
}

// appendMap draws the whole board in a frame, with the top ten, the leader and the player on it.
func (p *Painter) appendMap(lines []string, s *arena.Snapshot, own *arena.Snake) []string {
	var marks [mapHeight][mapWidth]string
	mark := func(head image.Point, sign string) {
		x, y := (head.X-s.Bounds.Min.X)*mapWidth/s.Bounds.Dx(), (head.Y-s.Bounds.Min.Y)*mapHeight/s.Bounds.Dy()
		marks[min(max(y, 0), mapHeight-1)][min(max(x, 0), mapWidth-1)] = sign
	}
	signs, muted := p.window.Signs, p.styles.muted
	// Later marks cover earlier ones, so the leader is marked after the others, and the player last.
	for i, id := range slices.Backward(s.Leaders) {
		if i == 0 {
			mark(s.Snake(id).Head, p.styles.prize.write(signs.Star))
		} else {
			mark(s.Snake(id).Head, muted.write(signs.Empty))
		}
	}
	mark(own.Head, p.styles.accent.write("@"))

	frame := signs.Border
	lines = append(lines, muted.write(frame.TopLeft+strings.Repeat(frame.Top, mapWidth)+frame.TopRight))
	for _, row := range marks {
		for x := range row {
			if row[x] == "" {
				row[x] = " "
			}
		}
		lines = append(lines, muted.write(frame.Left)+strings.Join(row[:], "")+muted.write(frame.Right))
	}
	return append(lines, muted.write(frame.BottomLeft+strings.Repeat(frame.Bottom, mapWidth)+frame.BottomRight))
}
