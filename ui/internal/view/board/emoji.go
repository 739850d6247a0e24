package board

import (
	"snake/game"
	"snake/ui/internal/kit/theme"
)

// Every emoji here has the Unicode property Emoji_Presentation, and so is two columns wide in every terminal.
var (
	fruits     = []rune("🍎🍊🍇🍓🍋🍒🍑🍉")
	kindEmoji  = [kindCount]rune{Bonus: '⭐', Portal: '🌀', Lock: '🔒', Key: '🔑', Crate: '📦', Mark: '🎯', Poison: '💀', Mine: '💣', Stone: '🗿', Ball: '🏀'}
	powerEmoji = map[game.Effect]rune{game.EffectSlow: '🐌', game.EffectShrink: '🔻', game.EffectPass: '👻', game.EffectDouble: '💰'}
)

// EmojiSample lets a player see whether their terminal draws emoji.
const EmojiSample = "🍎🔑💣"

// showsEmoji reports whether food and things are drawn as emoji. The Linux console has none.
func showsEmoji(look *theme.Look) bool {
	return look.Choice.Glyphs == theme.Emoji && !look.Choice.Console
}

// emoji returns the thing's emoji, or 0 if it has none or has to show a number, a letter or its shielded sides.
func (t Thing) emoji() rune {
	switch {
	case t.number > 0 && t.Kind != Lock && t.Kind != Key: // Each key opens a lock, and it hardly matters which.
		return 0
	case t.Kind == Food:
		return fruits[t.fruit]
	case t.Kind == Power:
		return powerEmoji[t.effect]
	}
	return kindEmoji[t.Kind]
}

// foodAt returns the food on a cell. The kind of fruit follows from the position, so it needs no state. Food that can
// move is always an apple, or it would change its kind on the way.
func foodAt(g *game.Game, at game.Point) Thing {
	if g.Twists()&game.TwistsOf(game.TwistDrift, game.TwistMagnet) != 0 {
		return Thing{Kind: Food}
	}
	return Thing{Kind: Food, fruit: uint8((at.X + 3*at.Y) % len(fruits))}
}
