package board

import (
	"snake/game"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/theme"
)

// Thumbnail draws the scene for a preview, as large as fits. If the smallest form is too large, cells are merged.
func (s Scene) Thumbnail(look *theme.Look, columns, rows int) layout.Block {
	var p Painter
	size := s.Game.Size()
	if form, ok := LargestForm(look, size, columns, rows); ok {
		return p.Draw(look, form, s, Caption{})
	}
	if Wide.Fits(size, columns, rows) {
		return p.Draw(look, Wide, s, Caption{})
	}
	var whole grid
	s.fill(&whole, 1)
	return p.drawShrunk(look, whole, frameContent{wraps: s.Game.Edges() == game.Wrap}, columns, rows)
}

// drawShrunk draws a grid in the smallest form, with as few cells merged as will fit.
func (p *Painter) drawShrunk(look *theme.Look, whole grid, content frameContent, columns, rows int) layout.Block {
	form, block := shrinkToFit(look, whole.size, columns, rows)
	p.prepare(look, form)
	p.cells = whole.shrunk(block)
	return p.framed(content)
}

// ShrunkSpan returns the columns and rows that a board takes with its frame when it is shrunk to fit.
func ShrunkSpan(look *theme.Look, size game.Size, columns, rows int) (int, int) {
	form, block := shrinkToFit(look, size, columns, rows)
	return form.Span(divide(size, block))
}

// shrinkToFit returns the smallest form of a look, and how many cells have to be merged into one for a board to fit
// in it.
func shrinkToFit(look *theme.Look, size game.Size, columns, rows int) (Form, game.Size) {
	form := SmallForms(look, false)[1] // The form after Wide is Half, or Narrow if the look cannot draw that.
	block := game.Size{Width: 1, Height: 1}
	if form == Narrow {
		block.Height = 2 // Two rows in one keep the proportions.
	}
	for unit := block; !form.Fits(divide(size, block), columns, rows) && block.Width < game.MaxSide; {
		block = game.Size{Width: block.Width + unit.Width, Height: block.Height + unit.Height}
	}
	return form, block
}

// CloseUp is like Thumbnail, but never merges cells, so that things keep their shapes. Of a board that is too large,
// it shows the part around the first snake's head.
func (s Scene) CloseUp(look *theme.Look, columns, rows int) layout.Block {
	size, head := s.Game.Size(), s.Game.Snakes()[0].Head()
	shown := game.Size{Width: min(size.Width, (columns-2)/2), Height: min(size.Height, rows-2)}
	if shown == size || min(shown.Width, shown.Height) < 1 {
		return s.Thumbnail(look, columns, rows)
	}

	// Centre the view on the head, as far as the board allows.
	left := min(max(head.X-shown.Width/2, 0), size.Width-shown.Width)
	top := min(max(head.Y-shown.Height/2, 0), size.Height-shown.Height)
	var whole grid
	s.fill(&whole, 1)
	var p Painter
	p.prepare(look, Wide)
	p.cells.resize(shown)
	for y := range shown.Height {
		copy(p.cells.row(y), whole.row(top + y)[left:])
	}
	return p.framed(frameContent{wraps: true}) // The dotted frame of a wrapping board is used here to show that the board continues.
}

// shrunk returns a smaller grid, in which each block of cells is represented by its most important piece.
func (g *grid) shrunk(block game.Size) (small grid) {
	small.resize(divide(g.size, block))
	for i, piece := range g.pieces {
		merged := small.at(game.Point{X: i % g.size.Width / block.Width, Y: i / g.size.Width / block.Height})
		_, weight := piece.color()

		// A merged piece without a floor has not been given any piece yet.
		if _, before := merged.color(); weight > before || merged.floor == 0 {
			*merged = piece
		}
	}
	return small
}

// divide returns how many blocks of one size it takes to cover another.
func divide(size, by game.Size) game.Size {
	return game.Size{Width: (size.Width + by.Width - 1) / by.Width, Height: (size.Height + by.Height - 1) / by.Height}
}
