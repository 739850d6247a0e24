package theme

// Glyphs is a set of characters to draw the board with.
type Glyphs uint8

// The glyph sets.
const (
	// Blocks draws the board as a picture of half and eighth blocks. It is the default.
	Blocks Glyphs = iota
	// Symbols draws snakes as beads, and food as a star.
	Symbols
	// Lines draws snakes with box-drawing characters.
	Lines
	// ASCII uses nothing outside ASCII.
	ASCII
	// Emoji is Blocks with emoji for food and things.
	Emoji
	// Flat fills whole characters, for fonts whose half blocks are missing or leave stripes.
	Flat
)

// GlyphSets lists the sets in the order in which Settings offers them.
var GlyphSets = []Glyphs{Blocks, Emoji, Flat, Symbols, Lines, ASCII}

// String returns the name that flags and the data file use.
func (g Glyphs) String() string {
	return [...]string{Blocks: "blocks", Symbols: "symbols", Lines: "lines", ASCII: "ascii", Emoji: "emoji", Flat: "flat"}[g]
}
