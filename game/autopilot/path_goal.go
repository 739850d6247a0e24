package autopilot

import (
	"slices"

	"snake/game"
)

// step is a move, or the segment of a body that the move has laid.
type step struct {
	to      cell // to is where the head ends up.
	heading game.Direction
}

// goal is a move that is worth making: onto a food, a key or a power, or against a crate.
type goal struct {
	from cell // from is the cell from which the move is made.
	step
	entered     cell  // entered differs from to if the move leads through a portal.
	pushedTo    cell  // pushedTo is noCell unless the move pushes a crate.
	eats, flips bool  // eats and flips tell whether the move eats a food, and then swaps head and tail.
	penalty     int32 // penalty is added to the distance when goals are ranked.
}

// turnMoves is about how many moves it takes to get round a crate, for each push that remains.
const turnMoves = 2

// listGoals appends to goals[:0] each way into each thing that is worth having.
func (t *terrain) listGoals(v View, goals []goal) []goal {
	goals = goals[:0]
	for _, c := range t.targets(v) {
		first := len(goals)
		goals = t.appendWaysIn(v, goals, c)
		if meeting := t.meetingCell(v, c); meeting != noCell {
			// A chase is the second choice, since the food is as fast as the snake.
			for i := range goals[first:] {
				goals[first+i].penalty = t.crossingMoves()
			}
			goals = t.appendWaysIn(v, goals, meeting)
		}
	}
	var pushes []int32
	for _, item := range t.items {
		switch c := t.cell(item.At); {
		case item.Kind == game.ItemKey, item.Kind == game.ItemPower && item.Effect != game.EffectShrink:
			goals = t.appendWaysIn(v, goals, c)
		case item.Kind == game.ItemCrate:
			if pushes == nil {
				pushes = t.pushesToMark()
			}
			goals = t.appendPushes(goals, c, pushes)
		}
	}
	return goals
}

// meetingCell returns the first cell on a drifting food's course that the head can
// get to in time, or noCell if the food is still or near.
func (t *terrain) meetingCell(v View, food cell) cell {
	const near, driftPeriod = 3, 2
	at, head := t.points[food], t.cell(v.Snakes()[0].Head())
	by, moves := v.Drift(at)
	if moves == 0 || t.distance(head, food) <= near {
		return noCell
	}
	open := func(x, y int) bool {
		c := t.cell(game.Point{X: x, Y: y})
		return c != noCell && t.solidUntil[c] != never
	}
	for ; moves < int(t.crossingMoves()); moves += driftPeriod {
		if !open(at.X+by.X, at.Y) {
			by.X = -by.X
		}
		if !open(at.X, at.Y+by.Y) {
			by.Y = -by.Y
		}
		at = (game.Point{X: at.X + by.X, Y: at.Y + by.Y})
		if !open(at.X, at.Y) {
			break
		}
		if c := t.cell(at); int(t.distance(head, c)) <= moves+driftPeriod {
			if c == head {
				break
			}
			return c
		}
	}
	return noCell
}

// linkInto returns the cell from which a move in a direction enters c, or noCell.
func (t *terrain) linkInto(c cell, d game.Direction) cell {
	if from := t.next(c, d.Opposite()); from == noCell || t.link(from, d) == c && t.solidUntil[from] != never {
		return from
	}
	for from := range cell(len(t.links)) {
		if t.link(from, d) == c && t.solidUntil[from] != never {
			return from
		}
	}
	return noCell
}

// appendWaysIn appends a goal for each side from which a head can enter c and live.
func (t *terrain) appendWaysIn(v View, goals []goal, c cell) []goal {
	for _, d := range directions {
		from := t.linkInto(c, d)
		if from == noCell {
			continue
		}
		if !v.Visible(t.points[c]) {
			goals = append(goals, goal{from: from, step: step{c, d}, entered: c, pushedTo: noCell})
		} else if o := v.Probe(0, t.points[from], d); !o.Fatal {
			goals = append(goals, t.goalOf(from, d, o))
		}
	}
	return goals
}

// goalOf describes a move that pushes nothing.
func (t *terrain) goalOf(from cell, d game.Direction, o game.Outcome) goal {
	return goal{
		from: from, step: step{t.cell(o.Lands), d}, entered: t.link(from, d), pushedTo: noCell,
		eats: o.Onto == game.Food, flips: o.Flips,
	}
}

// appendPushes appends the pushes that bring a crate nearer to a mark.
func (t *terrain) appendPushes(goals []goal, crate cell, pushes []int32) []goal {
	for _, d := range directions {
		from, beyond := t.linkInto(crate, d), t.next(crate, d)
		if from != noCell && beyond != noCell && pushes[beyond] < pushes[crate] {
			goals = append(goals, goal{from: from, step: step{crate, d}, entered: crate, pushedTo: beyond, penalty: turnMoves * pushes[beyond]})
		}
	}
	return goals
}

// footing returns the cell from which a head can come at one side of a crate, or noCell.
func (t *terrain) footing(crate cell, side game.Direction) cell {
	if c := t.next(crate, side); c != noCell && t.isWall[c] && t.warps[c] != game.TwoWayWarp {
		return noCell
	}
	return t.link(crate, side)
}

// pushesToMark counts, for each cell, the pushes that take a crate from there to a mark.
func (t *terrain) pushesToMark() []int32 {
	s := newBFS(t.grid)
	for _, item := range t.items {
		if item.Kind == game.ItemMark {
			s.reach(t.cell(item.At), 0)
		}
	}
	open := func(c cell) bool {
		return c != noCell && (t.solidUntil[c] != never || slices.ContainsFunc(t.items, func(item game.Item) bool {
			return item.Kind == game.ItemCrate && item.At == t.points[c]
		}))
	}
	for done := 0; done < len(s.reached); done++ { //nolint:intrange // The queue grows.
		to := s.reached[done]
		for _, d := range directions {
			if from := t.next(to, d); open(from) && t.warps[from] == 0 && !s.has(from) && open(t.footing(from, d)) {
				s.reach(from, s.moves[to]+1)
			}
		}
	}
	return s.moves
}
