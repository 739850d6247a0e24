package board

import (
	"strconv"

	"snake/game"
	"snake/ui/internal/kit/theme"
)

// Kind is a kind of thing that lies on the board. Unlike [game.ItemKind], it also covers walls, food and warps.
type Kind uint8

// The kinds of thing. Most have the name of the game's item.
const (
	Nothing Kind = iota
	Wall
	Food
	Portal
	// Course marks the cell to which a drifting food moves next.
	Course
	Bonus
	Lock
	Key
	Crate
	Mark
	Shield
	Poison
	Mine
	Stone
	Ball
	Power
	Warp
	WarpIn
	WarpOut
	RandomWarp
	Confetti
	kindCount

	// Hazard and Hole never occur on a cell, so they come after kindCount and have no design. They exist so that [Icon]
	// can draw them for the legend.
	Hazard
	Hole
)

// Thing is what lies on a cell, apart from snakes.
type Thing struct {
	Kind Kind
	// number is the number of a pair or a warp, the moves until a mine goes off, or the skin of a confetti.
	number uint8
	// fruit is the index of a food's emoji.
	fruit uint8
	// letter is the letter that marks a warp in its level file.
	letter byte
	// shaded marks a wall that has no wall below it, and so gets a shadow.
	shaded bool
	// shields holds the closed sides of a shielded food.
	shields sides
	// heading is the direction in which a ball rolls.
	heading game.Direction
	// effect is what a power-up does.
	effect game.Effect
}

var itemKinds = map[game.ItemKind]Kind{
	game.ItemLock: Lock, game.ItemKey: Key, game.ItemCrate: Crate, game.ItemMark: Mark, game.ItemShield: Shield,
	game.ItemPoison: Poison, game.ItemMine: Mine, game.ItemStone: Stone, game.ItemBall: Ball, game.ItemPower: Power,
}

// ShieldSample is the shielded food that the legend shows.
var ShieldSample = Thing{Kind: Shield, shields: sideOf(game.Up) | sideOf(game.Left)}

// ThingOf returns how an item looks.
func ThingOf(item game.Item) Thing { return thingOf(item, false, 0) }

// thingOf returns how an item looks on the board. numbered is true if there are several locks, so that keys and locks
// show their pair. number is that of the portal under a shield, or 0.
func thingOf(item game.Item, numbered bool, number uint8) Thing {
	t := Thing{Kind: itemKinds[item.Kind], number: number, heading: item.Heading, effect: item.Effect}
	switch {
	case t.Kind == Mine:
		t.number = uint8(item.MovesLeft)
	case numbered && (t.Kind == Lock || t.Kind == Key):
		t.number = uint8(item.Pair)
	}
	for _, side := range item.Sides.List() {
		t.shields |= sideOf(side)
	}
	return t
}

// A glyph is three characters: two for a wide cell, then one for a narrow cell.
type glyph = string

// design is how one kind of thing looks in every form.
type design struct {
	// colors are those of the sprites' pixels #, o and +. The first is the thing's main colour.
	colors  [3]theme.Color
	sprites []sprite

	// block is drawn in a wide cell of a coloured board.
	block glyph
	// filled draws block in the second colour on the first, and not in the first colour on the floor.
	filled bool
	// symbol and ascii are drawn by the glyph sets that use symbols and letters.
	symbol glyph
	ascii  glyph
}

// designs holds the design of each kind. A warp's first colour depends on its number, and comes from [Thing.color].
var designs = [kindCount]design{
	Wall:   {colors: [3]theme.Color{theme.Wall, theme.WallShade}, block: "   ", filled: true, symbol: "▒▒▒", ascii: "###"},
	Food:   {colors: [3]theme.Color{theme.Food, theme.Shine, theme.Leaf}, sprites: fruitSprites, symbol: "● ●", ascii: "* *"},
	Portal: {colors: [3]theme.Color{theme.Food, theme.Eye, theme.Power}, sprites: portalSprites, block: "()◊", filled: true, symbol: "()◊", ascii: "{}0"},
	Course: {colors: [3]theme.Color{theme.Food}, sprites: dotSprites, block: "∙ ∙", symbol: "∙ ∙", ascii: ", ,"},
	Bonus:  {colors: [3]theme.Color{theme.Gold, theme.Eye}, sprites: starSprites, block: "★★★", filled: true, symbol: "★ ★", ascii: "$ $"},
	Lock: {
		colors: [3]theme.Color{theme.Wall, theme.Keyhole, theme.Metal}, sprites: lockSprites, // A lock kills like a wall.
		block: "ΩΩΩ", filled: true, symbol: "Ω Ω", ascii: "A A",
	},
	Key: {colors: [3]theme.Color{theme.Gold}, sprites: keySprites, block: "o╖F", symbol: "o╖F", ascii: "0mF"},
	Crate: {
		colors: [3]theme.Color{theme.Wood, theme.WoodShade}, sprites: crateSprites,
		block: "><×", filled: true, symbol: "╠╣╬", ascii: "HHH",
	},
	Mark:   {colors: [3]theme.Color{theme.Wood}, sprites: markSprites, block: "[]¤", symbol: "[]¤", ascii: "()O"},
	Shield: {colors: [3]theme.Color{theme.Food, theme.Food, theme.Leaf}, sprites: fruitSprites}, // A shine would blur the shield.
	Poison: {
		colors: [3]theme.Color{theme.Poison, theme.Eye, theme.Shine}, sprites: skullSprites,
		block: "××†", filled: true, symbol: "† †", ascii: "?!?",
	},
	Mine: {
		colors: [3]theme.Color{theme.Metal, theme.Eye, theme.Crash}, sprites: mineSprites,
		block: "☼☼☼", filled: true, symbol: "☼ ☼", ascii: "M M",
	},
	Stone: {
		colors: [3]theme.Color{theme.Stone, theme.WallShade, theme.Metal}, sprites: stoneSprites,
		block: "░░░", filled: true, symbol: "▚▚▚", ascii: ";;;",
	},
	Ball:       {colors: [3]theme.Color{theme.Ball, theme.Eye}, sprites: ballSprites, block: "● ◉", symbol: "◉ ◉", ascii: "Q Q"},
	Power:      {colors: [3]theme.Color{theme.Power, theme.Eye}, sprites: gemSprites, filled: true},
	Warp:       {colors: [3]theme.Color{1: theme.Eye}, sprites: warpSprites, block: "↔ ↔", filled: true, symbol: "↔ ↔", ascii: "= C"},
	WarpIn:     {colors: [3]theme.Color{1: theme.Eye}, sprites: warpSprites, block: "  E", filled: true, symbol: "  E", ascii: "  E"},
	WarpOut:    {sprites: warpExitSprites, block: "  e", symbol: "  e", ascii: "  e"},
	RandomWarp: {colors: [3]theme.Color{1: theme.Eye}, sprites: warpSprites, block: "  ¿", filled: true, symbol: "  ¿", ascii: "  U"},
	Confetti:   {sprites: dotSprites, block: "▪ ▪", symbol: "· ·", ascii: "' '"},
}

// starFood replaces food and bonus in a theme whose food is a star.
var starFood = map[Kind]design{
	Food:  {colors: [3]theme.Color{theme.Food, theme.Shine}, sprites: starSprites, block: "★★★", filled: true, symbol: "★ ★", ascii: "* *"},
	Bonus: {colors: [3]theme.Color{theme.Gold, theme.Eye}, sprites: gemSprites, block: "◆◆◆", filled: true, symbol: "◆ ◆", ascii: "$ $"},
}

// design returns how the thing is drawn in a look.
func (t Thing) design(look *theme.Look) design {
	// A theme or a glyph set may draw food as a star. The bonus then becomes a diamond, to stay distinct.
	d := designs[t.Kind]
	if star, ok := starFood[t.Kind]; ok && (look.StarFood() || look.Choice.Glyphs == theme.Symbols) {
		d = star
	}
	d.colors[0] = t.color()
	return d
}

// color returns the main colour of the thing.
func (t Thing) color() theme.Color {
	switch {
	case t.Kind == Confetti:
		return theme.Skin(t.number).Body(0)
	case t.Kind.isWarp():
		return warpColors[int(t.number)%len(warpColors)]
	case t.Kind == Mine && t.number > 0:
		return theme.Crash
	}
	return designs[t.Kind].colors[0]
}

// powerGlyphs holds the letters that distinguish the power-ups.
var powerGlyphs = map[game.Effect]glyph{game.EffectSlow: "zzZ", game.EffectShrink: "-3S", game.EffectPass: "<>P", game.EffectDouble: "x2D"}

// label returns what is written on a thing, where its shape cannot say it.
func (t Thing) label(look *theme.Look) string {
	switch {
	case t.Kind.isWarp():
		return t.warpLabel(look)
	case t.Kind == Power:
		return powerGlyphs[t.effect][:2]
	case t.Kind == Ball && t.heading != game.Straight:
		return [...]string{game.Up: look.Signs.Up, game.Right: look.Signs.Right, game.Down: look.Signs.Down, game.Left: look.Signs.Left}[t.heading]
	case t.number > 0 && t.Kind != Confetti:
		return strconv.Itoa(int(t.number))
	}
	return ""
}
