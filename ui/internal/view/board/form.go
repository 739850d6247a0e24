package board

import (
	"image"

	"snake/game"
	"snake/ui/internal/kit/theme"
)

// Form is the size and shape of a cell on the screen, from half a character up to a square of [MaxPixels] pixels.
// Forms can be compared with ==.
type Form struct {
	medium medium
	pixels int // pixels is the width and height of a cell in a pixel medium, and 0 in a glyph medium.
}

// medium is what a cell is drawn with.
type medium uint8

const (
	// narrowGlyphs draws a cell as one character.
	narrowGlyphs medium = iota
	// wideGlyphs draws a cell as two characters.
	wideGlyphs
	// smallPixels puts two pixels in each character, as half blocks.
	smallPixels
	// largePixels takes two whole characters for each pixel, for fonts without half blocks.
	largePixels
)

// The forms that are too small for a sprite.
var (
	// Wide cells take two characters. With colour and blocks, they count as a picture of 2 pixels a cell.
	Wide = Form{medium: wideGlyphs}
	// Half cells take half a character.
	Half = Form{medium: smallPixels, pixels: 1}
	// Narrow cells take one character.
	Narrow = Form{medium: narrowGlyphs}
)

const (
	// MaxPixels is the largest side of a cell.
	MaxPixels = 16
	// minEyePixels is the smallest cell side at which each eye is placed on a pixel of the head, and at which a snake
	// can glide. A smaller head has its eyes written across it as a label.
	minEyePixels = 3
	// eighths is how many steps a block character can be divided into.
	eighths = 8
)

// drawsPixels reports whether a look draws the board as a coloured picture, and not with symbols or letters.
func drawsPixels(look *theme.Look) bool {
	set := look.Choice.Glyphs
	return look.Colored && (set == theme.Blocks || set == theme.Emoji || look.Choice.FewSymbols() && set != theme.ASCII)
}

// LargestForm returns the largest form in which a board and its frame fit the columns and rows. It considers only the
// forms larger than [Wide], and reports false if none of them fits or the look cannot draw them.
func LargestForm(look *theme.Look, cells game.Size, columns, rows int) (Form, bool) {
	if showsEmoji(look) {
		return Form{}, false // An emoji does not grow with its cell.
	}
	if !drawsPixels(look) {
		return Form{}, false
	}
	form := Form{medium: smallPixels}
	if !look.HasBlocks {
		form.medium = largePixels
	}
	for form.pixels = MaxPixels; form.pixels >= minEyePixels; form.pixels-- {
		if form.Fits(cells, columns, rows) {
			return form, true
		}
	}
	return Form{}, false
}

// SmallForms returns [Wide] and the smaller forms that a look can draw, the largest first. If the board has things to
// tell apart (see [HasThings]), it leaves out [Half], in which a cell is only a colour.
func SmallForms(look *theme.Look, things bool) []Form {
	if look.Colored && look.HasBlocks && !things {
		return []Form{Wide, Half, Narrow}
	}
	return []Form{Wide, Narrow}
}

// HasThings reports whether a game has more on a level than snakes, walls and plain food.
func HasThings(config game.Config, l game.Level) bool {
	twists := config.ActiveTwists()
	if config.Mode.HasOwnLevels() {
		twists = l.Twists
	}
	// These twists put no new kind of thing on the board.
	withoutThings := game.TwistsOf(game.TwistWalls, game.TwistFlip, game.TwistTrail, game.TwistMagnet, game.TwistFog)
	return twists&^withoutThings != 0 || len(l.Warps) > 0
}

// Steps returns how many positions a gliding snake takes within one cell. Forms that cannot glide have 1.
func (f Form) Steps(look *theme.Look) int {
	if f == Wide && drawsPixels(look) && look.HasBlocks {
		return eighths
	}
	if f.pixels < minEyePixels {
		return 1
	}
	return f.pixels
}

// Span returns the columns and rows that a board takes with its frame.
func (f Form) Span(cells game.Size) (columns, rows int) {
	end := f.Area(game.Point{X: cells.Width - 1, Y: cells.Height - 1}).Max
	return end.X + 1, end.Y + 1
}

// Fits reports whether a board and its frame fit in a number of columns and rows.
func (f Form) Fits(cells game.Size, columns, rows int) bool {
	width, height := f.Span(cells)
	return width <= columns && height <= rows
}

// Area returns the characters that a cell touches, counted from the top left corner of the frame.
func (f Form) Area(cell game.Point) image.Rectangle {
	width, halfRows := f.cellSize()
	return image.Rect(cell.X*width, cell.Y*halfRows/2, (cell.X+1)*width, ((cell.Y+1)*halfRows+1)/2).Add(image.Pt(1, 1))
}

// cellSize returns the width of a cell in columns, and its height in half rows.
func (f Form) cellSize() (columns, halfRows int) {
	switch f.medium {
	case narrowGlyphs:
		return 1, 2
	case wideGlyphs:
		return 2, 2
	case smallPixels:
		return f.pixels, f.pixels
	default:
		return 2 * f.pixels, 2 * f.pixels
	}
}
