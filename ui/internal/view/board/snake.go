package board

import (
	"cmp"

	"snake/game"
	"snake/ui/internal/kit/theme"
)

// addSnake draws a snake on the grid, with its head in two cells if that is gliding between them. steps is how many
// glide positions a cell has (see [Form.Steps]). stony is how many segments are about to turn to stone; if any are, the
// tip of the tail shows it.
func (s Scene) addSnake(cells *grid, snake *game.Snake, pose Pose, steps, stony int) {
	// The ghost is the snake of a replay that the player races. It is drawn thin, like a snake with the pass-through
	// power.
	ghost := pose.Skin == ghostSkin
	passing := ghost || snake.MovesLeft(game.EffectPass) > 0
	// drawable returns the piece of a cell. If the cell is off the board, or the ghost must not cover it, it returns a
	// scratch piece, so that writes to it have no effect.
	drawable := func(at game.Point) *piece {
		if !cells.size.Contains(at) || ghost && s.Game.At(at) != game.Floor {
			return new(piece)
		}
		return cells.at(at)
	}

	// A snake of one cell has no neck that its head could still be leaving.
	if snake.Len() == 1 {
		pose.Head = max(0, pose.Head)
	}

	// Lay the body. A segment is joined to the one ahead of it and the one behind it. The last one tapers, and so
	// does the one before it while the tail is gliding into it.
	var first, neck, ahead game.Segment
	i, last := 0, snake.Len()-1
	for segment := range snake.Segments() {
		b := body{
			color: s.bodyColor(pose, segment, i, stony > 0 && i == last),
			skin:  pose.Skin,
			thin:  passing || i > 0 && s.Game.IsHole(segment.Point),
		}
		if i > 0 {
			b.joints = sideOf(ahead.Heading)
		}
		if i < last {
			b.joints |= sideOf(segment.Heading.Opposite())
		}
		switch {
		case i == 0:
			first = segment
		case i == last:
			b.taper, b.fromTail = ahead.Heading, int8(-pose.Tail)
		case i == last-1 && pose.Tail > 0 && ahead.Heading == segment.Heading:
			b.taper, b.fromTail = ahead.Heading, int8(steps-pose.Tail)
		}
		if i == 1 {
			neck = segment
		}
		// A cell that the head is still entering gets no body yet. Where the snake crosses itself, the part nearer
		// the head stays on top.
		p := drawable(segment.Point)
		headStillEntering := i == 0 && pose.Head < 0
		crossesItself := p.body.color != 0 && p.body.skin == pose.Skin
		if !headStillEntering && !crossesItself {
			p.body = b
		}
		ahead = segment
		i++
	}

	// A gliding head lies in two cells: the one that it is leaving, and the one that it is entering.
	h := head{color: pose.headColor(snake), neck: s.bodyColor(pose, first, 0, false), skin: pose.Skin, offset: int8(pose.Head)}
	h.moving = cmp.Or(pose.Next, snake.Heading())
	leaving, entering := first.Point, s.Game.Next(first.Point, h.moving)
	if pose.Head < 0 {
		h.moving, h.offset = snake.Heading(), int8(steps+pose.Head)
		leaving, entering = neck.Point, first.Point
	}
	drawable(leaving).head = h
	if h.offset > 0 {
		h.offset -= int8(steps)
		drawable(entering).head = h
	}
}

// bodyColor returns the colour of the segment at an index, counted from the head.
func (s Scene) bodyColor(p Pose, segment game.Segment, index int, stony bool) theme.Color {
	switch {
	case p.Skin == ghostSkin:
		return theme.Ghost
	case p.SweepFrom <= index && index < p.SweepTo:
		return p.Sweep
	case stony:
		return theme.Stone
	case len(s.Game.Snakes()) == 1 && p.Skin == 0:
		return p.Skin.Wave(segment.Serial)
	}
	return p.Skin.Body(segment.Serial)
}

// headColor returns the colour of a snake's head, which also shows poison and eating.
func (p Pose) headColor(snake *game.Snake) theme.Color {
	switch {
	case p.Skin == ghostSkin:
		return theme.Ghost
	case snake.MovesLeft(game.EffectPoison) > 0:
		return theme.Poison
	case p.Flash:
		return theme.Gold
	}
	return p.Skin.Head()
}
