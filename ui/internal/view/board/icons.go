package board

import (
	"slices"

	"snake/game"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/theme"
)

// Swatch draws a short snake on one line, as a sample of its skin.
func Swatch(look *theme.Look, skin theme.Skin) string { return swatch(look, skin, 2) }

// ShortSwatch is a Swatch with one segment less.
func ShortSwatch(look *theme.Look, skin theme.Skin) string { return swatch(look, skin, 1) }

// swatch draws a head with the given number of body segments behind it.
func swatch(look *theme.Look, skin theme.Skin, segments int) string {
	along := sideOf(game.Left) | sideOf(game.Right)
	var pieces []piece
	first := 1
	if skin.Body(first) == skin.Body(first+1) {
		first++ // Start where the skin's colour changes, so that even two segments show its pattern.
	}
	for serial := range segments {
		pieces = append(pieces, piece{floor: theme.Floor, body: body{color: skin.Body(first + serial), skin: skin, joints: along}})
	}
	pieces = append(pieces, piece{floor: theme.Floor, head: headOf(skin, game.Right)})
	return drawPieces(look, Wide, pieces...).Lines[0]
}

// Icon draws a thing as a board of the given form shows it, but at most three rows high.
func Icon(look *theme.Look, form Form, thing Thing) layout.Block {
	// Three rows of text hold up to 6 small pixels or 3 large ones.
	switch form.medium {
	case smallPixels:
		form.pixels = min(form.pixels, 5)
	case largePixels:
		form.pixels = min(form.pixels, 3)
	default:
		// A cell of glyphs is one row high already.
	}
	p := piece{floor: theme.Floor}
	switch thing.Kind {
	case Hazard:
		p.floor = theme.Hazard
	case Hole:
		p.body = body{color: theme.Skin(0).Body(0), joints: sideOf(game.Left) | sideOf(game.Right), thin: true}
	default:
		p.thing = thing
	}
	return drawPieces(look, form, p)
}

// IconsTouch reports whether icons are pictures that fill their last row, and so run together in a column.
func IconsTouch(form Form) bool {
	return form.medium == largePixels || form.medium == smallPixels && form.pixels == 4
}

// drawPieces draws a row of pieces without a frame.
func drawPieces(look *theme.Look, form Form, pieces ...piece) layout.Block {
	var p Painter
	p.prepare(look, form)
	p.cells = grid{game.Size{Width: len(pieces), Height: 1}, slices.Clone(pieces)}
	width, _ := form.cellSize()
	return layout.Block{Lines: p.paint("", ""), Width: width * len(pieces)}
}
