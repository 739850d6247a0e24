package board

import (
	"strconv"

	"snake/game"
	"snake/ui/internal/kit/theme"
)

// Kind is a kind of thing that lies on the board.
type Kind uint8

// The kinds.
const (
	Nothing Kind = iota
	Wall
	Food
	Portal
	Course // A drifting food goes here next.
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
	kinds

	// These two lie on no cell, but have an Icon.
	Hazard
	Hole
)

// Thing is what lies on a cell, apart from snakes.
type Thing struct {
	Kind    Kind
	number  uint8 // It is the number of a pair or a warp, or the moves until a mine goes off.
	fruit   uint8 // It is the kind of a food, which only emoji show.
	letter  byte  // A warp has the letter that stands for it in a level file.
	shaded  bool  // A wall has floor below it.
	shields sides
	heading game.Direction
	effect  game.Effect
}

var itemKinds = map[game.ItemKind]Kind{
	game.ItemLock: Lock, game.ItemKey: Key, game.ItemCrate: Crate, game.ItemMark: Mark, game.ItemShield: Shield,
	game.ItemPoison: Poison, game.ItemMine: Mine, game.ItemStone: Stone, game.ItemBall: Ball, game.ItemPower: Power,
}

// ShieldSample stands for every shielded food.
var ShieldSample = Thing{Kind: Shield, shields: sideOf(game.Up) | sideOf(game.Left)}

// ThingOf returns how an item looks.
func ThingOf(item game.Item) Thing { return thingOf(item, false, 0) }

// thingOf keeps the number that a shielded food has as one of a pair.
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

// design is how a kind looks in every form.
type design struct {
	// colors are those of the sprites' pixels #, o and +. The first stands for the whole thing.
	colors  [3]theme.Color
	sprites []sprite

	block  glyph // It is drawn in a picture of 2 pixels a cell.
	filled bool  // The block is drawn in the second colour, on the first.
	symbol glyph
	ascii  glyph
}

var designs = [kinds]design{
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

func (t Thing) design(look *theme.Look) design {
	d := designs[t.Kind]
	if star, ok := starFood[t.Kind]; ok && (look.StarFood() || look.Choice.Glyphs == theme.Symbols) {
		d = star
	}
	d.colors[0] = t.color()
	return d
}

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
