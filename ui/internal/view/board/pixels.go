package board

import (
	"image"
	"strings"

	"snake/game"
	"snake/ui/internal/kit/theme"
)

// tile is a cell as a square of pixels.
type tile struct {
	side   int
	pixels []theme.Color
	// label is text that is written over the middle of the tile.
	label []char
	// eye is the character that is written in place of each pixel of the colour glyphEye.
	eye char
}

// glyphEye is a sentinel, not a colour of the theme. It marks the pixel of a small head's eye, which the painter
// replaces with the character [tile.eye], because a whole dark pixel would look like a gap.
const glyphEye = ^theme.Color(0)

// paintTile draws a piece as a square of side pixels, layer by layer: floor, thing, body, head, crash and outline.
func paintTile(look *theme.Look, p piece, side int) *tile {
	t := &tile{side: side, pixels: make([]theme.Color, side*side)}
	whole := image.Rect(0, 0, side, side)
	if side == 1 {
		t.pixels[0], _ = p.color()
		return t
	}
	t.fill(whole, p.floor)
	t.paintThing(look, p.thing)
	if p.body.color != 0 {
		t.label = nil
		t.paintBody(p.body)
	}
	if p.head.color != 0 {
		t.label = nil
		t.paintHead(look, p.head, p.floor)
	}
	t.paintSprite(burstSprites[p.burst], [3]theme.Color{theme.Crash, theme.Gold})
	t.paintOutline(p.outline)
	return t
}

// fill colours the part of an area that lies on the tile.
func (t *tile) fill(area image.Rectangle, c theme.Color) {
	area = area.Intersect(image.Rect(0, 0, t.side, t.side))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			t.pixels[y*t.side+x] = c
		}
	}
}

// edge returns the strip along one side of the tile.
func (t *tile) edge(side game.Direction) image.Rectangle {
	return image.Rect(0, 0, t.side, t.side).Add(vector(side).Mul(t.side - max(1, t.side/4)))
}

// paintThing draws a thing with its shields, and sets its label.
func (t *tile) paintThing(look *theme.Look, thing Thing) {
	d := thing.design(look)
	if thing.Kind == Wall {
		t.fill(image.Rect(0, 0, t.side, t.side), theme.Wall)
	}
	if thing.shaded {
		t.fill(t.edge(game.Down), theme.WallShade)
	}
	t.paintSprite(d.sprites, d.colors)
	for _, side := range directions {
		if thing.shields.has(side) {
			t.fill(t.edge(side), theme.Metal)
		}
	}
	for _, r := range thing.label(look) {
		if thing.Kind == WarpOut {
			t.label = append(t.label, char{r, d.colors[0], theme.Floor})
		} else {
			t.label = append(t.label, char{r, theme.Eye, d.colors[0]})
		}
	}
}

// paintSprite picks the size of a sprite that suits the tile, and draws it centred at a whole scale.
func (t *tile) paintSprite(sizes []sprite, colors [3]theme.Color) {
	// A finer sprite wins unless it leaves more than a pixel of the cell unused.
	var best sprite
	scale, covered := 0, 0
	for _, s := range sizes {
		// by is the largest whole scale at which the sprite fits, and covered the most pixels across that any sprite
		// has reached so far.
		if by := t.side / len(s); by > 0 && by*len(s)+1 >= covered {
			best, scale, covered = s, by, max(covered, by*len(s))
		}
	}
	margin := (t.side - scale*len(best)) / 2
	for y, row := range best {
		for x, pixel := range row {
			if i := strings.IndexRune("#o+", pixel); i >= 0 {
				t.fill(image.Rect(x*scale, y*scale, (x+1)*scale, (y+1)*scale).Add(image.Pt(margin, margin)), colors[i])
			}
		}
	}
}

// square returns a centred square.
func (t *tile) square(width int) image.Rectangle {
	margin := (t.side - width) / 2
	return image.Rect(margin, margin, margin+width, margin+width)
}

// bodyWidth returns the width of a snake's body. It is less than a cell, so that a gap shows between coils that
// touch.
func (t *tile) bodyWidth() int { return t.side - max(1, t.side/4) }

// orient converts a pixel of a square to coordinates that face in a direction: along counts from the back of the
// square to its front, and across from one side. One routine can then draw a head or a tail for all four directions.
func orient(p image.Point, square image.Rectangle, d game.Direction) (along, across int) {
	p = p.Sub(square.Min)
	if d == game.Up || d == game.Down {
		p.X, p.Y = p.Y, p.X
	}
	if d == game.Up || d == game.Left {
		p.X = square.Dx() - 1 - p.X
	}
	return p.X, p.Y
}

// paint calls color for each pixel, and sets those for which it returns anything but 0.
func (t *tile) paint(color func(image.Point) theme.Color) {
	for i := range t.pixels {
		if c := color(image.Pt(i%t.side, i/t.side)); c != 0 {
			t.pixels[i] = c
		}
	}
}

// paintBody draws a segment of a snake.
func (t *tile) paintBody(b body) {
	width := t.bodyWidth()
	if b.thin {
		width = max(1, t.side/3)
	}
	middle := t.square(width)
	t.paint(func(p image.Point) theme.Color {
		if !b.covers(p, middle, t.side) {
			return 0
		}
		return b.color
	})
}

// covers reports whether a pixel lies in the middle of a segment or on one of its joints, and is not rounded or tapered off.
func (b body) covers(p image.Point, middle image.Rectangle, side int) bool {
	width := middle.Dx()

	// Toward the tail, the body narrows evenly around its middle line.
	if b.taper != game.Straight {
		along, across := orient(p, middle, b.taper)
		fromTail := along + int(b.fromTail)
		thickness := min(width, 1+fromTail*width/side)
		margin := (width - thickness) / 2
		return fromTail >= 0 && margin <= across && across < margin+thickness
	}

	// Elsewhere the body is a square in the middle of the cell, with a bridge to each neighbour.
	var fromOpenSides []int
	for _, d := range directions {
		along, across := orient(p, middle, d)
		switch {
		case !b.joints.has(d):
			fromOpenSides = append(fromOpenSides, width-1-along)
		case along >= width && 0 <= across && across < width:
			return true
		}
	}
	// The two open sides of a straight segment add up to its width, so only a bend is rounded.
	rounded := len(fromOpenSides) == 2 && fromOpenSides[0]+fromOpenSides[1] < width/3
	return p.In(middle) && !rounded
}

// paintHead draws a head as large as a cell, so it is a little wider than the body. It also sets the tile's eye
// character, and for the smallest heads its label.
func (t *tile) paintHead(look *theme.Look, h head, floor theme.Color) {
	// box is where the head lies, which is partly outside the tile while it glides. The neck fills the gap behind
	// it.
	shift := vector(h.moving).Mul(int(h.offset))
	box, neck := t.square(t.side).Add(shift), t.square(t.bodyWidth())
	if h.offset > 0 && h.skin != ghostSkin {
		t.fill(neck.Union(neck.Add(shift)), h.neck)
	}

	// A small head has no pixels to spare for eyes, so they are characters.
	t.eye = char{':', theme.Eye, h.color}
	if h.hasTwoEyeGlyphs(t.side) {
		t.eye.glyph = 'o'
		if look.HasBlocks {
			t.eye.glyph = '•'
		}
	}
	if t.side < minEyePixels {
		eyes := cellOf(plainEyes[h.moving], theme.Eye, h.color)
		t.label = eyes[:]
	}
	t.paint(func(p image.Point) theme.Color {
		if !p.In(box) {
			return 0
		}
		along, across := orient(p, box, h.moving)
		c := h.pixel(t.side-1-along, across, t.side)

		// Beside the rounded snout, erase the body that has been drawn under the head.
		if c == 0 && h.offset >= 0 {
			return floor
		}
		return c
	})
}

// hasTwoEyeGlyphs reports whether each eye of a small head gets a character of its own. If not, one colon shows
// both.
func (h head) hasTwoEyeGlyphs(width int) bool {
	return width > minEyePixels || h.moving == game.Up || h.moving == game.Down
}

// pixel returns the colour at a distance from the front and from one side of a head, or 0 beside its snout.
func (h head) pixel(fromFront, across, width int) theme.Color {
	// From this width on, the eyes are drawn as pixels. Below it, they are characters.
	const minWidthForPixelEyes = 5
	fromSide, eyeSize := min(across, width-1-across), width/4
	switch {
	// The two front corners are cut off, to round the snout.
	case fromFront+fromSide < width/4:
		return 0
	case width >= minWidthForPixelEyes:
		// Each eye is a square of pixels, a little way in from the side and from the front.
		inset := width / 5
		if inset <= fromSide && fromSide < inset+eyeSize && eyeSize < fromFront && fromFront <= 2*eyeSize {
			return theme.Eye
		}
	case width < minEyePixels: // The eyes are the tile's label.
	case h.hasTwoEyeGlyphs(width):
		if fromFront == 1 && fromSide == width-minEyePixels {
			return glyphEye
		}
	case fromFront == 0 && across == 1:
		return glyphEye
	}
	return h.color
}
