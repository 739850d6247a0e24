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

// explained is a line of the legend. A twist that lays nothing has no thing.
type explained struct {
	thing board.Thing
	about text.Message
}

func item(kind game.ItemKind) explained {
	return explained{board.ThingOf(game.Item{Kind: kind}), text.Items[kind]}
}

func power(effect game.Effect) explained {
	return explained{board.ThingOf(game.Item{Kind: game.ItemPower, Effect: effect}), text.Effects[effect]}
}

func kind(k board.Kind, about text.Message) explained { return explained{board.Thing{Kind: k}, about} }

var hazard = kind(board.Hazard, text.Hazard)

var twistLegends = map[game.Twist][]explained{
	game.TwistPortal:   {kind(board.Portal, text.PortalLine)},
	game.TwistWalls:    {kind(board.Wall, text.WallsLine)},
	game.TwistFlip:     {{about: text.FlipLine}},
	game.TwistHoles:    {kind(board.Hole, text.Hole)},
	game.TwistTrail:    {{about: text.TrailLine}},
	game.TwistDrift:    {kind(board.Course, text.DriftLine)},
	game.TwistMagnet:   {{about: text.MagnetLine}},
	game.TwistKeys:     {item(game.ItemKey), item(game.ItemLock)},
	game.TwistCrates:   {item(game.ItemCrate), item(game.ItemMark)},
	game.TwistShield:   {{board.ShieldSample, text.Items[game.ItemShield]}},
	game.TwistPoison:   {item(game.ItemPoison)},
	game.TwistMines:    {item(game.ItemMine), hazard},
	game.TwistStatue:   {item(game.ItemStone)},
	game.TwistBalls:    {item(game.ItemBall), hazard},
	game.TwistFog:      {{about: text.FogLine}},
	game.TwistPowerups: {power(game.EffectSlow), power(game.EffectShrink), power(game.EffectPass), power(game.EffectDouble)},
}

// legend explains the twists and the warps of the level on the board.
type legend []explained

func legendOf(g *game.Game) (l legend) {
	add := func(line explained) {
		if !slices.ContainsFunc(l, func(other explained) bool { return other.about == line.about }) {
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
		add(kind(board.Hazard, text.HazardDrains))
	}
	for n, warp := range g.Level().Warps {
		entrance, exit := board.WarpThings(warp, n)
		add(explained{entrance, text.Warps[warp.Kind]})
		if exit.Kind != board.Nothing {
			add(explained{exit, text.WarpExit})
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

func (e explained) draw(w *widget.Window, form board.Form, width int) []string {
	if e.thing.Kind == board.Nothing {
		return widget.Wrap(w.Say(e.about), width)
	}
	icon := board.Icon(w.Look, form, e.thing)
	words := strings.Split(ansi.Wrap(w.Say(e.about), width-icon.Width-1, ""), "\n")
	return icon.Beside(1, layout.Block{Lines: words}).Lines
}

// drawInTurn writes one entry after another into the last line of a frame, for those that no panel has room for.
func (l legend) drawInTurn(w *widget.Window, form board.Form, frame layout.Block, moves int) {
	const movesEach, margin = 15, 2
	if len(l) == 0 {
		return
	}
	if form != board.Narrow {
		form = board.Wide
	}
	line := " " + l[moves/movesEach%len(l)].draw(w, form, 2*panelWidth)[0] + " "
	line = ansi.Truncate(line, frame.Width-2*margin, w.Signs.Ellipsis)
	last := &frame.Lines[frame.Height()-1]
	*last = layout.Cover(*last, margin, ansi.ResetStyle+line, ansi.StringWidth(line))
}
