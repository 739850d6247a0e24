package board

import (
	"snake/game"
	"snake/ui/internal/kit/theme"
)

// A wide cell counts as a picture of 2 by 2 pixels, which leaves no pixel for the gap between two coils of a snake.
// So this file draws it with Unicode's eighth blocks, indexed here by how many eighths they fill. The blocks are
// drawn in the floor's colour on the snake's, because some terminals leave gaps between block glyphs.
var (
	lowerEighths = []rune(" ▁▂▃▄▅▆▇")
	leftEighths  = []rune(" ▏▎▍▌▋▊▉")
	eyes         = [...][]rune{game.Up: []rune("••"), game.Right: []rune(" :"), game.Down: []rune("••"), game.Left: []rune(": ")}
)

// A seam is the thin gap that keeps touching coils apart. These are its widths in eighths. They look about equally
// thin, because a character is twice as high as it is wide.
const lowerSeam, leftSeam = 1, 2

// splitChar returns a character in which count eighths have the colour part, and the others the colour rest.
func splitChar(glyphs []rune, count int, part, rest theme.Color) char {
	if count >= eighths {
		return char{' ', part, part}
	}
	return char{glyphs[max(0, count)], part, rest}
}

// blockCell draws a piece as a wide cell of eighth blocks. The body covers the thing, and the head covers both.
func blockCell(look *theme.Look, p piece) cell {
	c := blockThing(look, p.thing, p.floor)
	if p.body.color != 0 {
		c = blockBody(p.body, p.floor)
	}
	switch h := p.head; {
	case p.burst > 0:
		return cellOf("><", theme.Eye, [...]theme.Color{1: theme.Shine, 2: theme.Gold, 3: theme.Crash}[p.burst])
	case h.color == 0:
		// There is no head on this cell.
	// The head has reached this cell, or is leaving it: draw it whole, with its eyes.
	case h.offset >= 0:
		return cell{{eyes[h.moving][0], theme.Eye, h.color}, {eyes[h.moving][1], theme.Eye, h.color}}
	default:
		return blockTip(h, c)
	}
	return c
}

// blockThing draws the thing on a cell, or the bare floor.
func blockThing(look *theme.Look, t Thing, floor theme.Color) cell {
	d := t.design(look)
	switch {
	case t.Kind == Nothing:
		return floorCell(look, floor)
	case t.Kind == Shield:
		return blockShield(t)
	case t.shaded:
		return cellOf("▂▂", theme.WallShade, theme.Wall)
	case t.Kind == Food && d.block == "":
		return cell{{' ', theme.Food, theme.Food}, {'▝', theme.Leaf, theme.Food}}
	case d.block == "":
		return cellOf(t.withLabel(look, "   "), theme.Eye, d.colors[0])
	case d.filled:
		return cellOf(t.withLabel(look, d.block), d.colors[1], d.colors[0])
	}
	return cellOf(t.withLabel(look, d.block), d.colors[0], floor)
}

// blockShield draws a food with a bar on each shielded side.
func blockShield(t Thing) cell {
	up, down := t.shields.has(game.Up), t.shields.has(game.Down)
	if up && down {
		return cellOf("■■", theme.Food, theme.Metal)
	}
	glyphs := []rune("▌ ▐")
	if up {
		glyphs = []rune("▛▀▜")
	} else if down {
		glyphs = []rune("▙▄▟")
	}
	c := cellOf(string([]rune{glyphs[1], glyphs[1]}), theme.Metal, theme.Food)
	if t.shields.has(game.Left) {
		c[0].glyph = glyphs[0]
	}
	if t.shields.has(game.Right) {
		c[1].glyph = glyphs[2]
	}
	return c
}

// blockBody draws a segment of a snake. It has a seam along its left and its lower edge, unless it is joined there.
func blockBody(b body, floor theme.Color) (c cell) {
	if b.thin {
		return cellOf(lineGlyph(thinJoints, b.joints), b.color, floor)
	}
	// The tail's thickness grows by one eighth for each step from its end.
	switch fromTail := int(b.fromTail); b.taper {
	case game.Right, game.Left:
		c = cell{
			splitChar(lowerEighths, max(lowerSeam, eighths-2-fromTail), floor, b.color),
			splitChar(lowerEighths, max(lowerSeam, eighths-6-fromTail), floor, b.color),
		}
		if b.taper == game.Left {
			c[0], c[1] = c[1], c[0]
		}
		return c
	case game.Up, game.Down:
		gap := max(leftSeam, eighths+2-2*fromTail)
		return cell{splitChar(leftEighths, gap, floor, b.color), splitChar(leftEighths, gap-eighths, floor, b.color)}
	case game.Straight:
		// The segment does not taper, and is drawn below.
	}

	// A segment of full width is solid, apart from a seam on each of the two edges where it has no neighbour.
	c = cellOf("  ", floor, b.color)
	switch down, left := b.joints.has(game.Down), b.joints.has(game.Left); {
	case down && !left:
		c[0].glyph = leftEighths[leftSeam]
	case left && !down:
		c[0].glyph, c[1].glyph = lowerEighths[lowerSeam], lowerEighths[lowerSeam]
	case !left:
		c[0].glyph, c[1].glyph = '▙', lowerEighths[lowerSeam] // No thinner glyph has both seams.
	}
	return c
}

// blockTip lays the part of a head that has entered a cell over what that cell shows.
func blockTip(h head, c cell) cell {
	// offset is negative while the head enters, so entered counts the eighths of the cell that it covers. Sideways,
	// the cell is two characters wide, and each is filled in its turn.
	entered := eighths + int(h.offset)
	for i, under := range c {
		// For a head that moves right, across is how many eighths of character i it covers.
		switch across := 2*entered - i*eighths; {
		case h.moving == game.Up:
			c[i] = splitChar(lowerEighths, entered, h.color, under.background)
		case h.moving == game.Down:
			c[i] = splitChar(lowerEighths, eighths-entered, under.background, h.color)
		case h.moving == game.Right && across > 0:
			c[i] = splitChar(leftEighths, across, h.color, under.background)
		case h.moving == game.Left && 2*entered > (1-i)*eighths:
			c[i] = splitChar(leftEighths, (2-i)*eighths-2*entered, under.background, h.color)
		}
	}
	return c
}
