package board

import (
	"image"

	"snake/ui/internal/kit/theme"
)

// Label is what is written on a cell of an image.
type Label struct {
	Area  image.Rectangle
	Text  string
	Color theme.Color
}

// DrawImage draws a scene with a square of pixels for each cell, and returns the labels for the caller's font.
// Each pixel that it writes is a [theme.Color], so the image needs the palette of [theme.Look.Palette].
func (p *Painter) DrawImage(look *theme.Look, scene Scene, side int, to *image.Paletted) (labels []Label) {
	p.prepare(look, Form{medium: smallPixels, pixels: side})
	scene.fill(&p.cells, side)
	for y := range p.cells.size.Height * side {
		for x := range p.cells.size.Width {
			pixels, t := p.pixelRow(x, y)
			at := to.Rect.Min.Add(image.Pt(x*side, y))
			for i, c := range pixels {
				if c == glyphEye {
					c = theme.Eye
				}
				to.Pix[to.PixOffset(at.X+i, at.Y)] = uint8(c)
			}
			if y%side == 0 && t.label != nil {
				labels = append(labels, t.labelAt(at))
			}
		}
	}
	return labels
}

// labelAt returns the label of a tile whose top left pixel lies at corner.
func (t *tile) labelAt(corner image.Point) Label {
	label := Label{Area: image.Rect(0, 0, t.side, t.side).Add(corner), Color: t.label[0].foreground}
	for _, c := range t.label {
		label.Text += string(c.glyph)
	}
	return label
}
