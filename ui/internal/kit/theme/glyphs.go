package theme

// Glyphs is a choice of characters to draw with.
type Glyphs uint8

// The glyph sets.
const (
	Blocks Glyphs = iota
	Symbols
	Lines
	ASCII
	Emoji // It is Blocks, with emoji for food and things.
	Flat  // It fills whole characters, for fonts whose half blocks are missing or leave stripes.
)

// GlyphSets lists them all.
var GlyphSets = []Glyphs{Blocks, Emoji, Flat, Symbols, Lines, ASCII}

func (g Glyphs) String() string {
	return [...]string{Blocks: "blocks", Symbols: "symbols", Lines: "lines", ASCII: "ascii", Emoji: "emoji", Flat: "flat"}[g]
}
