package game

import "slices"

// This file is the twist drift, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

// driftPeriod is the number of moves between two steps of a drifting food.
const driftPeriod = 2

// drift moves each food diagonally.
type drift struct {
	noHooks
	rng    rng
	course perFood[Point] // course holds the diagonal step of each food.
}

func startDrift(_ *Game, r rng) hooks { return &drift{rng: r} }

func (d *drift) clone() hooks { return new(*d) }

// Drift returns the diagonal step that a food takes next unless it bounces, and
// in how many moves. Both are zero if no drifting food is there.
func (g *Game) Drift(food Point) (by Point, movesLeft int) {
	d, on := twistOf[*drift](g)
	if i := slices.Index(g.food, food); on && i >= 0 {
		return d.course[i], driftPeriod - g.roundMoves%driftPeriod
	}
	return Point{}, 0
}

// foodLaid gives a new food one of the four diagonals.
func (d *drift) foodLaid(_ *Game, i int) {
	d.course[i] = Point{2*d.rng.below(2) - 1, 2*d.rng.below(2) - 1}
}

func (d *drift) foodGone(_ *Game, i int) { d.course.remove(i) }

// moveWorld moves each food one cell, when that is due, along the first diagonal that is open.
func (d *drift) moveWorld(g *Game) {
	if g.roundMoves%driftPeriod != 0 {
		return
	}
	for i, food := range g.food {
		for _, by := range d.bounces(g, food, d.course[i]) {
			// Edges stop a food even if they wrap. It is as fast as a snake, so it could run ahead of one forever.
			to := Point{food.X + by.X, food.Y + by.Y}
			// A food does not slip between two things that touch at a corner.
			hasWay := g.board.at(Point{to.X, food.Y}) == Floor || g.board.at(Point{food.X, to.Y}) == Floor
			if hasWay && g.canMoveFood(i, to) {
				d.course[i] = by
				g.moveFood(i, to)
				break
			}
		}
	}
}

// bounces returns the diagonals in the order in which a food tries them: on its
// course, reflected off the side that is blocked, off the other side, and back.
func (*drift) bounces(g *Game, food, by Point) [4]Point {
	first, second := Point{-by.X, by.Y}, Point{by.X, -by.Y}
	if g.board.at(Point{food.X, food.Y + by.Y}) != Floor {
		first, second = second, first
	}
	return [...]Point{by, first, second, {-by.X, -by.Y}}
}
