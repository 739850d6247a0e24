package stage

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"snake/game"
	"snake/ui/internal/kit/layout"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/view/board"
)

// legendEntry is an entry of the legend: an icon and what it means. For a twist that puts nothing on the board, thing
// is zero.
type legendEntry struct {
	thing board.Thing
	about text.Message
}

func itemEntry(kind game.ItemKind) legendEntry {
	return legendEntry{board.ThingOf(game.Item{Kind: kind}), text.Items[kind]}
}

func powerEntry(effect game.Effect) legendEntry {
	return legendEntry{board.ThingOf(game.Item{Kind: game.ItemPower, Effect: effect}), text.Effects[effect]}
}

func kindEntry(k board.Kind, about text.Message) legendEntry {
	return legendEntry{board.Thing{Kind: k}, about}
}

// hazardEntry explains the tinted floor, which both mines and balls cause.
var hazardEntry = kindEntry(board.Hazard, text.Hazard)

// twistLegends holds the entries that each twist adds to the legend.
var twistLegends = map[game.Twist][]legendEntry{
	game.TwistPortal:   {kindEntry(board.Portal, text.PortalLine)},
	game.TwistWalls:    {kindEntry(board.Wall, text.WallsLine)},
	game.TwistFlip:     {{about: text.FlipLine}},
	game.TwistHoles:    {kindEntry(board.Hole, text.Hole)},
	game.TwistTrail:    {{about: text.TrailLine}},
	game.TwistDrift:    {kindEntry(board.Course, text.DriftLine)},
	game.TwistMagnet:   {{about: text.MagnetLine}},
	game.TwistKeys:     {itemEntry(game.ItemKey), itemEntry(game.ItemLock)},
	game.TwistCrates:   {itemEntry(game.ItemCrate), itemEntry(game.ItemMark)},
	game.TwistShield:   {{board.ShieldSample, text.Items[game.ItemShield]}},
	game.TwistPoison:   {itemEntry(game.ItemPoison)},
	game.TwistMines:    {itemEntry(game.ItemMine), hazardEntry},
	game.TwistStatue:   {itemEntry(game.ItemStone)},
	game.TwistBalls:    {itemEntry(game.ItemBall), hazardEntry},
	game.TwistFog:      {{about: text.FogLine}},
	game.TwistPowerups: {powerEntry(game.EffectSlow), powerEntry(game.EffectShrink), powerEntry(game.EffectPass), powerEntry(game.EffectDouble)},
}

// legend explains the twists (optional rules) and the warps (teleporting cells) of the level on the board.
type legend []legendEntry

// legendOf returns the legend for the current level of a game, with each entry once.
func legendOf(g *game.Game) (l legend) {
	add := func(line legendEntry) {
		if !slices.ContainsFunc(l, func(other legendEntry) bool { return other.about == line.about }) {
			l = append(l, line)
		}
	}
	for _, twist := range g.Twists().List() {
		for _, line := range twistLegends[twist] {
			if twist == game.TwistPortal && g.Twists().Has(game.TwistShield) {
				line.thing = board.ShieldSample // The board draws a portal with a shield like any other shielded food.
			}
			add(line)
		}
	}
	if g.Rules() == game.RoyaleRules {
		add(kindEntry(board.Hazard, text.HazardDrains))
	}
	for n, warp := range g.Level().Warps {
		entrance, exit := board.WarpThings(warp, n)
		add(legendEntry{entrance, text.Warps[warp.Kind]})
		if exit.Kind != board.Nothing {
			add(legendEntry{exit, text.WarpExit})
		}
	}
	return l
}

// draw returns the lines of as many entries as fit in rows, and the entries that are left.
func (l legend) draw(w *widget.Window, form board.Form, rows int) (lines []string, rest legend) {
	for i, entry := range l {
		block := entry.draw(w, form, panelWidth)
		if i > 0 && board.IconsTouch(form) {
			block = slices.Insert(block, 0, "")
		}
		if len(lines)+len(block) > rows {
			return lines, l[i:]
		}
		lines = append(lines, block...)
	}
	return lines, nil
}

// draw returns the icon with its explanation beside it, wrapped to a width.
func (e legendEntry) draw(w *widget.Window, form board.Form, width int) []string {
	if e.thing.Kind == board.Nothing {
		return widget.Wrap(w.Say(e.about), width)
	}
	icon := board.Icon(w.Look, form, e.thing)
	words := strings.Split(ansi.Wrap(w.Say(e.about), width-icon.Width-1, ""), "\n")
	return icon.Beside(1, layout.Block{Lines: words}).Lines
}

// drawInTurn shows the entries that the panel has no room for. It writes one of them into the bottom border of the
// frame, and goes on to the next after some moves.
func (l legend) drawInTurn(w *widget.Window, form board.Form, frame layout.Block, moves int) {
	const movesEach, margin = 15, 2
	if len(l) == 0 {
		return
	}
	if form != board.Narrow {
		form = board.Wide
	}
	// The entry is wrapped to twice the panel's width, and only its first line is used.
	line := " " + l[moves/movesEach%len(l)].draw(w, form, 2*panelWidth)[0] + " "
	line = ansi.Truncate(line, frame.Width-2*margin, w.Signs.Ellipsis)
	last := &frame.Lines[frame.Height()-1]
	*last = layout.Cover(*last, margin, ansi.ResetStyle+line, ansi.StringWidth(line))
}
