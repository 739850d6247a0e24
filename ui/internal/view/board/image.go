package board

import (
	"image"

	"snake/ui/internal/kit/theme"
)

// Label is text that belongs on one cell of an image, such as a warp's letter. Area is that cell, in the image's pixel
// coordinates.
type Label struct {
	Area  image.Rectangle
	Text  string
	Color theme.Color
}

// DrawImage draws a scene into dst, with a square of cellSide by cellSide pixels for each cell. The board starts at
// dst.Rect.Min, and dst must be at least cellSide times the board's width and height. Each pixel that it writes is a
// [theme.Color], so dst needs the palette of [theme.Look.Palette].
//
// DrawImage draws no text. It returns the labels, for the caller to draw in its own font.
func (p *Painter) DrawImage(look *theme.Look, scene Scene, cellSide int, dst *image.Paletted) (labels []Label) {
	// The medium only says how pixels become terminal characters, which an image never needs. So smallPixels serves for
	// any cell size: all that matters here is the number of pixels.
	p.prepare(look, Form{medium: smallPixels, pixels: cellSide})
	scene.fill(&p.cells, cellSide)
	// Each pass of the inner loop copies one row of pixels of one cell.
	for pixelY := range p.cells.size.Height * cellSide {
		for cellX := range p.cells.size.Width {
			pixels, cellTile := p.pixelRow(cellX, pixelY)
			at := dst.Rect.Min.Add(image.Pt(cellX*cellSide, pixelY))
			for i, c := range pixels {
				// glyphEye is not in the palette. It is a sentinel that tells the terminal painter to write an eye as a
				// character, and an image draws an eye-coloured pixel instead.
				if c == glyphEye {
					c = theme.Eye
				}
				dst.Pix[dst.PixOffset(at.X+i, at.Y)] = uint8(c)
			}
			if isTopRow := pixelY%cellSide == 0; isTopRow && cellTile.label != nil {
				labels = append(labels, cellTile.labelAt(at))
			}
		}
	}
	return labels
}

// labelAt returns the label of a tile whose top left pixel is at corner. The tile must have a label.
func (t *tile) labelAt(corner image.Point) Label {
	label := Label{Area: image.Rect(0, 0, t.side, t.side).Add(corner), Color: t.label[0].foreground}
	for _, c := range t.label {
		label.Text += string(c.glyph)
	}
	return label
}
