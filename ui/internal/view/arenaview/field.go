package arenaview

import (
	"image"
	"slices"

	"snake/game"
	"snake/game/arena"
	"snake/ui/internal/kit/theme"
)

const (
	// warningRadius is how near a rival's head has to be for a warning, if it is out of sight. A dashing rival
	// that is farther away cannot reach the player's way within three moves.
	warningRadius = 9
	// youMoves is for how many moves the player's new snake is labelled "YOU".
	youMoves = 2 * arena.ProtectedMoves
)

// field is the part of the board that is in sight, as tiles.
type field struct {
	view  image.Rectangle
	tiles []tile
	heads []*arena.Snake // heads lists the rivals whose heads are in sight, while the field is being filled.
}

func (f *field) row(y int) []tile { return f.tiles[y*f.view.Dx():][:f.view.Dx()] }

// at returns the tile of a cell that is in sight.
func (f *field) at(cell image.Point) *tile {
	return &f.row(cell.Y - f.view.Min.Y)[cell.X-f.view.Min.X]
}

// fill draws a view of the board. own is the viewer's snake, or the zero snake for a spectator.
func (f *field) fill(p *Painter, s *arena.Snapshot, view image.Rectangle, own *arena.Snake) {
	size := view.Dx() * view.Dy()
	f.view, f.tiles = view, slices.Grow(f.tiles[:0], size)[:size]
	i := 0
	for at := range arena.Points(view) {
		if cell := s.At(at); cell.Kind == arena.Empty && at.In(s.Safe) {
			f.tiles[i] = p.styles.floor
		} else {
			f.tiles[i] = f.tileOf(p, s, at, cell, own.ID)
		}
		i++
	}

	switch {
	case own.Alive():
		*f.at(own.Head) = p.ownHead(own) // A protected snake may be passing under another.
		f.warnOfUnseenHeads(s, own)
		if own.Moves < youMoves {
			f.placeLabel(p, p.styles.you, own, own, p.styles.filled("", theme.Shine))
		}
	case own.Cause != arena.NoCause && own.Cause != arena.Withdrawn:
		*f.at(own.Head) = p.styles.filled("XX", theme.Crash)
	}
	for _, rival := range f.heads {
		style := tile{foreground: p.skinFor(rival.ID, own.ID).Head(), background: theme.Floor}
		if rival.Computer {
			style.foreground = theme.Stone
		}
		f.placeLabel(p, p.label(rival.Identity), rival, own, style)
	}
	clear(f.heads) // They point into the snapshot.
	f.heads = f.heads[:0]
}

// bodyColor returns the one colour of a skin's body. A pattern would have to be sent anew with each scroll.
func bodyColor(skin theme.Skin) theme.Color { return skin.Wave(0) }

// tileOf returns the tile of any cell other than safe, empty floor. It also appends each rival whose head it finds to
// f.heads, for fill to label.
func (f *field) tileOf(p *Painter, s *arena.Snapshot, at image.Point, cell arena.Cell, own arena.ID) tile {
	glyphs, t := p.styles.glyphs, p.styles.floor
	if !at.In(s.Safe) {
		t.background = theme.Hazard
	}
	skin := p.skinFor(cell.Owner, own)
	switch cell.Kind {
	case arena.Empty: // An empty cell gets here only if the border is about to close over it.
		t.glyph, t.foreground = glyphs.closing, theme.Crash
	case arena.Food:
		t.glyph, t.foreground = glyphs.food, theme.Food
	case arena.Remains:
		t.glyph, t.foreground = glyphs.remains, theme.Gold
	case arena.Border:
		if at.In(s.Bounds.Inset(-1)) {
			return tile{glyph: glyphs.border, foreground: theme.WallShade, background: theme.Wall}
		}
		return tile{glyph: glyphs.beyond, foreground: theme.WallShade, background: theme.Fog}
	case arena.Body:
		t.glyph, t.foreground = glyphs.rivalBody(joints(cell)), bodyColor(skin)
		if cell.Owner == own {
			t.glyph = glyphs.ownBody(joints(cell))
		}
		if cell.Owner == own && glyphs.filledOwnBody {
			return p.styles.filled(t.glyph, t.foreground)
		}
	case arena.ProtectedBody, arena.ProtectedHead:
		t.glyph, t.foreground = glyphs.protected, bodyColor(skin)
		if cell.Owner == own {
			t.glyph = glyphs.ownProtected
		}
	case arena.Head:
		t.glyph, t.foreground = glyphs.rivalHeads[cell.Ahead()], bodyColor(skin)
		if s.Snake(cell.Owner).Dashing() {
			t.foreground = theme.Shine
		}
		if glyphs.filledHeads {
			t = p.styles.filled(t.glyph, t.foreground)
		}
	}
	if (cell.Kind == arena.Head || cell.Kind == arena.ProtectedHead) && cell.Owner != own {
		f.heads = append(f.heads, s.Snake(cell.Owner))
	}
	return t
}

// ownHead returns the tile of the player's head, which is the brightest thing on the board.
func (p *Painter) ownHead(own *arena.Snake) tile {
	color, glyphs := p.skinFor(own.ID, own.ID).Head(), p.styles.glyphs
	if own.Dashing() {
		color = theme.Gold
	}
	if glyphs.filledHeads || glyphs.filledOwnBody {
		return p.styles.filled(glyphs.ownHeads[own.Heading], color)
	}
	return tile{glyph: glyphs.ownHeads[own.Heading], foreground: color, background: theme.Floor}
}

// warnOfUnseenHeads marks the edge of the view toward each head that is near but out of sight.
// So even the smallest window shows every rival in time.
func (f *field) warnOfUnseenHeads(s *arena.Snapshot, own *arena.Snake) {
	for at := range arena.Points(arena.Around(own.Head, warningRadius)) {
		if at.In(f.view) {
			continue
		}
		if kind := s.At(at).Kind; kind != arena.Head && kind != arena.ProtectedHead {
			continue
		}
		// The mark moves toward the player until it covers no danger.
		mark := image.Pt(min(max(at.X, f.view.Min.X), f.view.Max.X-1), min(max(at.Y, f.view.Min.Y), f.view.Max.Y-1))
		for mark != own.Head && s.At(mark).Kind.Deadly() {
			mark = stepToward(mark, own.Head)
		}
		if mark != own.Head {
			*f.at(mark) = tile{glyph: "!!", foreground: theme.Crash, background: theme.Floor}
		}
	}
}

// stepToward returns the cell beside from, perhaps diagonally, that is nearest to goal.
func stepToward(from, goal image.Point) image.Point {
	return from.Add(image.Pt(min(max(goal.X-from.X, -1), 1), min(max(goal.Y-from.Y, -1), 1)))
}

// placeLabel writes a name beside a snake's head, in the colours of style. A name covers only bare floor,
// and keeps away from the viewer's head. It is left out if there is no such place.
func (f *field) placeLabel(p *Painter, name label, snake, own *arena.Snake, style tile) {
	cells := (name.width + cellWidth - 1) / cellWidth
	above, below := image.Pt(-cells/2, -1), image.Pt(-cells/2, 1)
	toRight, toLeft := image.Pt(1, 0), image.Pt(-cells, 0)
	places := [...]image.Point{above, below, toRight, toLeft}
	if snake.Heading == game.Up || snake.Heading == game.Down {
		places = [...]image.Point{toRight, toLeft, above, below}
	}
	for _, offset := range places {
		start := snake.Head.Add(offset)
		area := image.Rectangle{Min: start, Max: start.Add(image.Pt(cells, 1))}
		crowdsViewer := snake != own && own.Alive() && area.Overlaps(arena.Around(own.Head, 2))
		if !area.In(f.view) || crowdsViewer {
			continue
		}
		tiles := f.row(start.Y - f.view.Min.Y)[start.X-f.view.Min.X:][:cells]
		if slices.ContainsFunc(tiles, func(t tile) bool { return t != p.styles.floor }) {
			continue
		}
		for i := range tiles {
			tiles[i] = style
		}
		tiles[0].glyph = name.text
		if name.width%cellWidth != 0 {
			tiles[cells-1].glyph += " "
		}
		return
	}
}
