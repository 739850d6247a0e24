package board

import (
	"snake/game"
	"snake/ui/internal/kit/theme"
)

// char is one character of the screen.
type char struct {
	glyph                  rune
	foreground, background theme.Color
}

// cell is the characters of a wide cell. The second is zero in a narrow cell, and after a wide symbol.
type cell [2]char

// cellOf returns a wide cell with the first two characters of glyphs.
func cellOf(glyphs string, foreground, background theme.Color) cell {
	runes := []rune(glyphs)
	return cell{{runes[0], foreground, background}, {runes[1], foreground, background}}
}

// These are line-drawing characters in three weights. The index is the set of sides on which a segment is joined.
const (
	thinJoints   = "·│─└││┌├─┘─┴┐┤┬┼"
	heavyJoints  = "■╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
	doubleJoints = "■║═╚║║╔╠═╝═╩╗╣╦╬"
)

// snakeGlyphs is how one snake looks in a glyph set.
type snakeGlyphs struct {
	// heads face up, right, down and left.
	heads [4]glyph
	body  func(joints sides) glyph
	// tail may be empty. The tail is then drawn like the body.
	tail glyph
}

// lineGlyph continues a joint's line through the second character of a wide cell.
func lineGlyph(joints string, s sides) glyph {
	runes, filler := []rune(joints), ' '
	if s.has(game.Right) {
		filler = runes[sideOf(game.Left)|sideOf(game.Right)]
	}
	return string([]rune{runes[s], filler, runes[s]})
}

// lineBody returns a body that is drawn as a line, with one of the sets of joints.
func lineBody(joints string) func(sides) glyph {
	return func(s sides) glyph { return lineGlyph(joints, s) }
}

// beadBody returns a body that has the same character for each segment, with a link to the segment on its right.
func beadBody(bead, link rune) func(sides) glyph {
	return func(s sides) glyph {
		if s.has(game.Right) {
			return string([]rune{bead, link, bead})
		}
		return string([]rune{bead, ' ', bead})
	}
}

// solidBody leaves a seam above and to the right of a segment.
func solidBody(s sides) glyph {
	runes := []rune("███")
	if !s.has(game.Up) {
		runes[0], runes[1] = '▇', '▇'
	}
	switch {
	case s.has(game.Right):
		// The segment is joined on the right, so it has no seam there.
	case s.has(game.Up):
		runes[1] = '▊'
	default:
		runes[1] = '▖'
	}
	return string(runes)
}

// letterBody draws a bend as the letter whose stem and bowl point along it. The string is indexed by the set of joined
// sides.
func letterBody(s sides) glyph { return beadBody([]rune("o|ob||p|odo|q|||")[s], '-')(s) }

// letterHeads returns the four heads of an ASCII snake: a letter, and an arrow that shows its heading.
func letterHeads(letter string) [4]glyph {
	return [4]glyph{letter + "^" + letter, letter + ">" + letter, letter + "v" + letter, letter + "<" + letter}
}

var (
	solidHeads  = [4]glyph{"▲ ▲", "► ►", "▼ ▼", "◄━◄"}
	hollowHeads = [4]glyph{"△ △", "▷ ▷", "▽ ▽", "◁─◁"}

	// laterSnakes holds the skins that firstSnakes does not. It serves every glyph set, because only letters give six
	// patterns that differ without colour.
	laterSnakes = [theme.Skins + 1]snakeGlyphs{
		1: {heads: letterHeads("&"), body: beadBody('=', '=')},
		2: {heads: letterHeads("Y"), body: beadBody('x', '-')},
		3: {heads: letterHeads("B"), body: beadBody('8', '-')},
		4: {heads: letterHeads("W"), body: beadBody('+', '-')},
		5: {heads: letterHeads("G"), body: beadBody('%', '-')},

		ghostSkin: {heads: [4]glyph{"^ ^", "> >", "v v", "< <"}, body: beadBody('.', ' ')},
	}
	// firstSnakes holds the first two skins of each glyph set.
	firstSnakes = [...][2]snakeGlyphs{
		theme.Blocks: {
			{heads: [4]glyph{"▲▲▲", "►►►", "▼▼▼", "◄◄◄"}, body: solidBody, tail: "▪▪▪"},
			{heads: hollowHeads, body: lineBody(doubleJoints)},
		},
		theme.Symbols: {
			{heads: solidHeads, body: beadBody('●', '━'), tail: "• •"},
			{heads: hollowHeads, body: beadBody('○', '─'), tail: "° °"},
		},
		theme.Lines: {{heads: solidHeads, body: lineBody(heavyJoints)}, {heads: hollowHeads, body: lineBody(doubleJoints)}},
		theme.ASCII: {{heads: letterHeads("@"), body: letterBody, tail: "~ ~"}, laterSnakes[1]},
	}
)

// shieldGlyphs is indexed by the shielded sides. Each glyph has the shape of its bars. The index is a [sides] bit set:
// 1 is up, 2 right, 4 down and 8 left.
var shieldGlyphs = [...]glyph{
	1: `"*"`, 2: "*]]", 3: `"]7`, 4: "_*_", 5: `"_I`, 6: "_]J", 8: "[*[", 9: `["r`, 10: "||N", 12: "[_L", 15: "",
}

// textCell draws a piece in the form [Wide] or [Narrow], with the best characters that the look allows.
func textCell(look *theme.Look, p piece, form Form) cell {
	if p.outline != noOutline {
		return outlinedCell(look, p, form)
	}
	if emoji := p.thing.emoji(); emoji != 0 && form == Wide && showsEmoji(look) {
		if p.body.color == 0 && p.head.color == 0 && p.burst == 0 {
			// A terminal without a colour emoji font draws an outline in the foreground colour. The terminal's own
			// text colour may be invisible on the board's floor, so the emoji gets the colour of its thing.
			return cell{{emoji, p.thing.color(), p.floor}}
		}
		p.thing = Thing{} // Half of an emoji cannot be drawn.
	}

	// A coloured board with block characters has a drawing of its own, which can glide.
	if form.Steps(look) == eighths {
		return blockCell(look, p)
	}

	// Every other board is drawn from a glyph set. Fall back to ASCII where the font or the width rules out symbols.
	set := look.Choice.Glyphs
	switch {
	case look.Choice.FewSymbols(), form == Narrow && look.Choice.WideSymbols:
		set = theme.ASCII
	case set == theme.Emoji:
		set = theme.Blocks
	}
	g, foreground, background := pieceGlyph(look, p, set)
	if drawsPixels(look) && form == Wide {
		g, foreground, background = filledGlyph(p, g, foreground, background)
	}

	// The glyph has a wide and a narrow form. In a terminal that draws symbols two columns wide, the narrow form
	// alone fills a wide cell.
	runes := []rune(g)
	standIn, wide := look.Widen(runes[2])
	switch {
	case form == Narrow:
		return cell{{runes[2], foreground, background}}
	case wide:
		return cell{{standIn, foreground, background}}
	case look.Choice.WideSymbols && len(g) > len(runes): // More bytes than runes means that the glyph is not pure ASCII.
		return cellOf(string(runes[2])+" ", foreground, background)
	}
	return cellOf(g, foreground, background)
}

// plainEyes holds the eyes of a head in ASCII, indexed by its heading.
var plainEyes = [...]glyph{game.Up: "'' ", game.Right: " : ", game.Down: ".. ", game.Left: ":  "}

// filledGlyph is the fallback for eighth blocks where the font has none: the cell is filled, and a line shows the path.
func filledGlyph(p piece, g glyph, foreground, floor theme.Color) (glyph, theme.Color, theme.Color) {
	switch {
	case p.burst > 0:
		// A crash keeps the glyph that it has.
	case p.head.color != 0:
		return plainEyes[p.head.moving], theme.Eye, p.head.color
	case p.body.color != 0 && (p.body.thin || p.body.taper != game.Straight):
		return lineGlyph(thinJoints, p.body.joints), p.body.color, floor
	case p.body.color != 0:
		return lineGlyph(thinJoints, p.body.joints), theme.Eye, p.body.color
	case p.thing.Kind == Wall:
		return "   ", theme.Wall, theme.Wall
	case p.thing.Kind == Food:
		return " ' ", theme.Leaf, theme.Food
	}
	return g, foreground, floor
}

// pieceGlyph returns the glyph and the colours of whatever lies on top in a piece, in one glyph set.
func pieceGlyph(look *theme.Look, p piece, set theme.Glyphs) (g glyph, foreground, background theme.Color) {
	snake := func(skin theme.Skin) snakeGlyphs {
		if int(skin) < len(firstSnakes[set]) {
			return firstSnakes[set][skin]
		}
		return laterSnakes[skin]
	}
	switch b := p.body; {
	case p.burst > 0:
		return "XXX", theme.Eye, theme.Crash
	case p.head.color != 0:
		return snake(p.head.skin).heads[p.head.moving-game.Up], p.head.color, p.floor
	case b.color == 0:
		return thingGlyph(look, p, set)
	case b.thin && b.skin != ghostSkin && set == theme.ASCII:
		return beadBody(':', '-')(b.joints), b.color, p.floor
	case b.thin && b.skin != ghostSkin:
		return lineGlyph(thinJoints, b.joints), b.color, p.floor
	case b.taper != game.Straight && snake(b.skin).tail != "":
		return snake(b.skin).tail, b.color, p.floor
	default:
		return snake(b.skin).body(b.joints), b.color, p.floor
	}
}

// thingGlyph is pieceGlyph for a piece without a snake.
func thingGlyph(look *theme.Look, p piece, set theme.Glyphs) (g glyph, foreground, background theme.Color) {
	d := p.thing.design(look)
	switch {
	case p.thing.Kind == Nothing:
		c := floorCell(look, p.floor)
		return string([]rune{c[0].glyph, c[1].glyph, c[0].glyph}), c[0].foreground, c[0].background
	case p.thing.Kind == Shield:
		return shieldGlyphs[p.thing.shields], d.colors[0], p.floor
	case p.thing.Kind == Power:
		return powerGlyphs[p.thing.effect], d.colors[1], d.colors[0]
	case set == theme.ASCII:
		g = d.ascii
	case p.thing.Kind == Wall && set == theme.Symbols:
		g = "□ □"
	default:
		g = d.symbol
	}
	if (p.thing.Kind.isWarp() || p.thing.Kind == Portal) && d.filled {
		return p.thing.withLabel(look, g), d.colors[1], d.colors[0]
	}
	return p.thing.withLabel(look, g), d.colors[0], p.floor
}

// floorCell draws bare floor. With 16 colours or none, fog and hazards cannot be shown by a tint, and get glyphs.
func floorCell(look *theme.Look, floor theme.Color) cell {
	switch {
	case look.HasTints():
		// The floor's colour is enough.
	case floor == theme.Fog:
		return cellOf("//", theme.Fog, theme.Floor)
	case floor == theme.Hazard:
		return cellOf("!!", theme.Hazard, theme.Floor)
	}
	return cellOf("  ", floor, floor)
}

// withLabel writes a thing's label into the end of its wide glyph. A narrow cell has room for only one character, and
// gives it up only for a mine's count, a portal's number or a warp's letter.
func (t Thing) withLabel(look *theme.Look, g glyph) glyph {
	runes, label := []rune(g), []rune(t.label(look))
	copy(runes[2-len(label):], label)
	if len(label) > 0 && (t.Kind == Mine || t.Kind == Portal) {
		runes[2] = label[0]
	}
	if t.letter != 0 && t.Kind != RandomWarp {
		runes[2] = rune(t.letter)
	}
	return string(runes)
}
