package theme

import "snake/game"

// Glyphs is a choice of characters to draw with.
type Glyphs uint8

// The glyph sets.
const (
	Blocks Glyphs = iota
	Symbols
	Lines
	ASCII
)

// GlyphSets lists them all.
var GlyphSets = []Glyphs{Blocks, Symbols, Lines, ASCII}

func (g Glyphs) String() string {
	return [...]string{Blocks: "blocks", Symbols: "symbols", Lines: "lines", ASCII: "ascii"}[g]
}

// A glyph is three characters: two for a wide cell, then one for a narrow cell.
type glyph = string

type heads [game.Left + 1]glyph

type snakeGlyphs struct {
	heads        heads
	body, stripe glyph
	// joints replaces body and stripe by a line. It is indexed by the sides that
	// a segment is joined on; see Joint.
	joints string
	// inset draws the character in the eye's colour on a filled cell.
	insetHead, insetBody bool
}

type glyphSet struct {
	wall, food, bonus, ghost, crash glyph
	snake, rival                    snakeGlyphs
}

func headsOf(up, right, down, left glyph) heads {
	return heads{game.Up: up, game.Right: right, game.Down: down, game.Left: left}
}

var glyphSets = [...]glyphSet{
	Blocks: {
		wall: "▓▓▓", food: "● ●", bonus: "★ ★", ghost: "░░░", crash: "><X",
		snake: snakeGlyphs{heads: headsOf("''^", " :>", "..v", ": <"), body: "███", stripe: "███", insetHead: true},
		rival: snakeGlyphs{heads: headsOf(`/\^`, " >>", `\/v`, "< <"), body: "<>+", stripe: "<>+", insetHead: true, insetBody: true},
	},
	Symbols: {
		wall: "□ □", food: "★ ★", bonus: "◆ ◆", ghost: "· ·", crash: "X X",
		snake: snakeGlyphs{heads: headsOf("▲ ▲", "► ►", "▼ ▼", "◄ ◄"), body: "● ●", stripe: "● ●"},
		rival: snakeGlyphs{heads: headsOf("△ △", "▷ ▷", "▽ ▽", "◁ ◁"), body: "○ ○", stripe: "○ ○"},
	},
	Lines: {
		wall: "▒▒▒", food: "● ●", bonus: "★ ★", ghost: "· ·", crash: "X X",
		snake: snakeGlyphs{heads: headsOf("▲ ▲", "► ►", "▼ ▼", "◄━◄"), joints: "■┃━┗┃┃┏┣━┛━┻┓┫┳╋"},
		rival: snakeGlyphs{heads: headsOf("△ △", "▷ ▷", "▽ ▽", "◁═◁"), joints: "■║═╚║║╔╠═╝═╩╗╣╦╬"},
	},
	ASCII: {
		wall: "###", food: "* *", bonus: "$ $", ghost: ". .", crash: "XXX",
		snake: snakeGlyphs{heads: headsOf("@^@", "@>@", "@v@", "@<@"), body: "o o", stripe: "o o"},
		rival: snakeGlyphs{heads: headsOf("&^&", "&>&", "&v&", "&<&"), body: "= =", stripe: "= ="},
	},
}

// plainBlocks tells by shape and shade what Blocks tells by colour.
var plainBlocks = glyphSet{
	wall: "###", food: "● ●", bonus: "★ ★", ghost: "· ·", crash: "><X",
	snake: snakeGlyphs{heads: headsOf("▲▲▲", "█►►", "▼▼▼", "◄█◄"), body: "███", stripe: "▓▓▓"},
	rival: snakeGlyphs{heads: headsOf(`/\^`, "=>>", `\/v`, "<=<"), body: "[]+", stripe: "()+"},
}

// largeGlyphs draws Blocks in cells of four columns and two rows.
var (
	largeFood  = [2]string{"▟██▙", "▜██▛"}
	largeBonus = [2]string{"▗▟▙▖", "▝▜▛▘"}
	largeCrash = [2]string{` \/ `, ` /\ `}
	largeEyes  = [...][2]string{
		game.Up: {"●  ●", "    "}, game.Right: {"  ● ", "  ● "}, game.Down: {"    ", "●  ●"}, game.Left: {" ●  ", " ●  "},
	}
)
