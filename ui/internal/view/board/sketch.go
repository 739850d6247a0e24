package board

import (
	"image"
	"strings"

	"snake/game"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/theme"
)

// Sketch is a valid level with the marks that the editor adds to it.
type Sketch struct {
	Level game.Level
	// Sealed is floor that the snake cannot reach. It is tinted like a hazard.
	Sealed []game.Point
	// Faults holds the cells that have a problem.
	Faults  []game.Point
	Cursors []game.Point
}

// View is the part of a board that is shown.
type View struct {
	Corner game.Point // Corner is the top left cell.
	Size   game.Size
}

// DrawSketch returns a view of a sketch in its frame. Where the view is not the whole board, the frame has scroll bars.
func (p *Painter) DrawSketch(look *theme.Look, form Form, s Sketch, view View, caption Caption) layout.Block {
	p.prepare(look, form)
	s.fill(&p.cells, view)
	block := p.framed(frameContent{Caption: caption, wraps: s.Level.Edges == game.Wrap})

	// The scroll bars are drawn over the bottom and the right border.
	last := block.Height() - 1
	if from, to := scrollThumb(view.Corner.X, view.Size.Width, s.Level.Size.Width, block.Width-2); from < to {
		block.Lines[last] = layout.Cover(block.Lines[last], 1+from, look.Logo.Render(strings.Repeat(look.Signs.Full, to-from)), to-from)
	}
	from, to := scrollThumb(view.Corner.Y, view.Size.Height, s.Level.Size.Height, last-1)
	for y := 1 + from; y <= to; y++ {
		block.Lines[y] = strings.TrimSuffix(block.Lines[y], p.frame.right) + look.Logo.Render(look.Signs.Bars[len(look.Signs.Bars)-1])
	}
	return block
}

// DrawWholeSketch shrinks a sketch to fit.
func (p *Painter) DrawWholeSketch(look *theme.Look, s Sketch, caption Caption, columns, rows int) layout.Block {
	var whole grid
	s.fill(&whole, View{Size: s.Level.Size})
	return p.drawShrunk(look, whole, frameContent{Caption: caption, wraps: s.Level.Edges == game.Wrap}, columns, rows)
}

// scrollThumb returns the part of a scroll bar that represents the cells shown, given the first of them and the
// length of the bar. The part is empty if all cells are shown, and touches an end of the bar only if the view touches
// that end.
func scrollThumb(first, shown, all, bar int) (from, to int) {
	if shown >= all {
		return 0, 0
	}
	length := max(1, bar*shown/all)
	spare := bar - length
	from = spare * first / (all - shown)
	if first > 0 && from == 0 && spare > 1 {
		from = 1
	}
	return from, from + length
}

// CellAt returns the cell under a character, which is counted from the top left corner of the frame. For a character
// on or outside the border, it returns a cell that lies outside the view.
func (f Form) CellAt(char image.Point) game.Point {
	columns, halfRows := f.cellSize()

	// Division has to round down, also for the negative positions above and to the left of the board.
	floorDiv := func(a, b int) int { return (a - (a%b+b)%b) / b }
	return game.Point{X: floorDiv(char.X-1, columns), Y: floorDiv(2*char.Y-1, halfRows)}
}

// fill lays the part of the sketch that lies in a view out on a grid.
func (s Sketch) fill(cells *grid, view View) {
	l, picture := s.Level, s.Level.Picture()
	// picture has one byte for each cell, row by row: '#' is a wall and '.' is bare floor.
	holds := func(p game.Point, mark byte) bool { return l.Size.Contains(p) && picture[p.Y*l.Size.Width+p.X] == mark }
	// at returns the piece of a cell of the level, or a scratch piece if the cell is out of view.
	at := func(p game.Point) *piece {
		p = game.Point{X: p.X - view.Corner.X, Y: p.Y - view.Corner.Y}
		if view.Size.Contains(p) {
			return cells.at(p)
		}
		return new(piece)
	}
	cells.resize(view.Size)

	// The floor and the walls come first, then warps and starts, and the marks of the editor on top.
	for i := range cells.pieces {
		p := game.Point{X: view.Corner.X + i%view.Size.Width, Y: view.Corner.Y + i/view.Size.Width}
		cells.pieces[i] = piece{floor: theme.Floor + theme.Color((p.X+p.Y)&1)}
		if holds(p, '#') {
			cells.pieces[i].thing = Thing{Kind: Wall, shaded: !holds(game.Point{X: p.X, Y: p.Y + 1}, '#')}
		}
	}
	for n, w := range l.Warps {
		entrance, exit := WarpThings(w, n)
		for _, p := range w.Entrances() {
			at(p).thing = entrance
		}
		if exit.Kind != Nothing {
			at(w.To).thing = exit
		}
	}
	for i, start := range append([]game.Placement{{At: l.Head, Heading: l.Direction}}, l.Starts...) {
		addStart(at, theme.Skin(i), start, func(p game.Point) bool { return holds(p, '.') })
	}
	for _, p := range s.Sealed {
		at(p).floor = theme.Hazard
	}
	for _, p := range s.Cursors {
		at(p).outline = cursorOutline
	}
	for _, p := range s.Faults {
		at(p).outline |= faultOutline
	}
}

// addStart draws the start of a snake as a head with a short body, which shows at a glance which way it faces.
// The body ends early where the cell behind it is not bare floor.
func addStart(at func(game.Point) *piece, skin theme.Skin, start game.Placement, isFloor func(game.Point) bool) {
	const tailLength = 2
	back := start.Heading.Opposite()
	snake := []game.Point{start.At}
	for len(snake) <= tailLength {
		last, by := snake[len(snake)-1], vector(back)
		next := game.Point{X: last.X + by.X, Y: last.Y + by.Y}
		if !isFloor(next) {
			break
		}
		snake = append(snake, next)
	}
	for n, p := range snake {
		b := body{color: skin.Body(tailLength - n), skin: skin}
		if n > 0 {
			b.joints = sideOf(start.Heading)
		}
		if n < len(snake)-1 {
			b.joints |= sideOf(back)
		} else if n > 0 {
			b.taper = start.Heading
		}
		at(p).body = b
	}
	at(start.At).head = headOf(skin, start.Heading)
}

// headOf returns a head that stands still.
func headOf(skin theme.Skin, heading game.Direction) head {
	return head{color: skin.Head(), skin: skin, moving: heading}
}

// HeadIcon draws a snake's head in a wide cell.
func HeadIcon(look *theme.Look, skin theme.Skin) string {
	return drawPieces(look, Wide, piece{floor: theme.Floor, head: headOf(skin, game.Right)}).Lines[0]
}

// outline is a set of reasons for which a cell stands out.
type outline uint8

const (
	noOutline outline = iota
	cursorOutline
	faultOutline
)

// color returns the outline's colour. The cursor's takes precedence over a fault's.
func (o outline) color() theme.Color {
	if o&cursorOutline != 0 {
		return theme.Gold
	}
	return theme.Crash
}

// paintOutline gives a fault a ring, and a cursor four corners.
func (t *tile) paintOutline(o outline) {
	if o == noOutline {
		return
	}
	t.paint(func(p image.Point) theme.Color {
		// x and y are the pixel's distances from the nearest vertical and horizontal edge.
		x, y := min(p.X, t.side-1-p.X), min(p.Y, t.side-1-p.Y)
		switch {
		case min(x, y) > 0:
			// The pixel is not on the tile's edge, and stays as it is.
		case o&cursorOutline != 0 && max(x, y) < max(1, (t.side+1)/3):
			return theme.Gold
		case o&faultOutline != 0:
			return theme.Crash
		}
		return 0
	})
}

// outlinedCell draws an outlined piece as text. One character shows the outline and the other what lies on the cell,
// unless the background colour is enough to show that.
func outlinedCell(look *theme.Look, p piece, form Form) cell {
	o := p.outline
	p.outline = noOutline
	under := textCell(look, p, Narrow)[0]
	color, _ := p.color()
	plain := p.head.color == 0 && (p.thing.Kind == Nothing || p.thing.Kind == Wall)
	switch {
	case form == Narrow:
		return cell{{'X', theme.Eye, o.color()}}
	case o == faultOutline:
		return cell{under, {'!', theme.Eye, theme.Crash}}
	case plain && drawsPixels(look) && p.body.color != 0:
		return cellOf("[]", theme.Eye, color)
	case plain && (drawsPixels(look) || under.glyph == ' '):
		return cellOf("[]", theme.Gold, color)
	}
	return cell{{'[', theme.Gold, p.floor}, under}
}
