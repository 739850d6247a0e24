package stage

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/board"
	"snake/ui/internal/layout"
	"snake/ui/internal/text"
	"snake/ui/internal/widget"
)

// legendEntries lists what the legend can explain, in its order.
var legendEntries = [...]game.Item{
	{Kind: game.ItemKey}, {Kind: game.ItemLock}, {Kind: game.ItemCrate}, {Kind: game.ItemMark}, {Kind: game.ItemShield},
	{Kind: game.ItemPoison}, {Kind: game.ItemMine}, {Kind: game.ItemStone}, {Kind: game.ItemBall, Heading: game.Right},
	{Kind: game.ItemPower, Effect: game.EffectSlow}, {Kind: game.ItemPower, Effect: game.EffectShrink},
	{Kind: game.ItemPower, Effect: game.EffectPass}, {Kind: game.ItemPower, Effect: game.EffectDouble},
}

// legend knows which things have appeared in a game, as it explains no others.
type legend [len(legendEntries)]struct {
	thing   board.Thing
	present bool
}

func (l *legend) note(g *game.Game) {
	if g.Config().Twists == 0 {
		return
	}
	for i := range l {
		l[i].present = false
	}
	for _, item := range g.Items() {
		for i, entry := range legendEntries {
			if entry.Kind != item.Kind || entry.Effect != item.Effect {
				continue
			}
			entry.Sides = item.Sides
			l[i].thing, l[i].present = board.ThingOf(entry), true
		}
	}
}

// lines explains as many things as fit in rows. Where not all do, it keeps to those that lie on the board now.
func (l *legend) lines(w *widget.Window, form board.Form, rows int) (lines []string) {
	entries := l.explain(w, form, false)
	if len(slices.Concat(entries...)) > rows {
		entries = l.explain(w, form, true)
	}
	for _, entry := range entries {
		if len(lines)+len(entry) <= rows {
			lines = append(lines, entry...)
		}
	}
	return lines
}

func (l *legend) explain(w *widget.Window, form board.Form, presentOnly bool) (entries [][]string) {
	for i, entry := range l {
		if entry.thing.Kind == board.Nothing || presentOnly && !entry.present {
			continue
		}
		icon, about := board.Icon(w.Look, form, entry.thing), text.Items[legendEntries[i].Kind]
		if effect := legendEntries[i].Effect; effect != game.NoEffect {
			about = text.Effects[effect]
		}
		words := strings.Split(ansi.Wrap(w.Say(about), panelWidth-icon.Width-1, ""), "\n")
		entries = append(entries, icon.Beside(1, layout.Block{Lines: words}).Lines)
	}
	return entries
}
