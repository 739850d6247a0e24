package theme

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
