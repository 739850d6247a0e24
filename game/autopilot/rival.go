package autopilot

import (
	"slices"

	"snake/game"
)

// Strength is how well a [Rival] plays.
type Strength uint8

// The strengths.
const (
	Easy   Strength = iota // looks one move ahead, and dawdles
	Normal                 // finds the way to food, and keeps out of pockets
	Hard                   // also counts the space that it gets to first, and avoids meeting head-on
)

// Easy ignores the food for the first dawdle moves of every span.
const dawdle, span = 5, 12

// Rival plays one snake in a match of versus.
type Rival struct {
	strength     Strength
	snake        int
	mine, theirs *flood
	body         []cell
}

// NewRival returns a rival that steers snake 0 or 1 for one match.
func NewRival(s Strength, snake int) *Rival { return &Rival{strength: s, snake: snake} }

// merits of a move, the weightiest first. More is better.
type merits [4]int32

// Steer returns the next move.
func (r *Rival) Steer(v View) game.Direction {
	r.look(v)
	s := v.Snakes()[r.snake]
	choice, best := game.Straight, merits{-never}
	for i, d := range directions {
		to := r.mine.around[r.mine.cell(s.Head())][i]
		if to == nowhere || r.mine.opens[to] > 1 {
			continue
		}
		m := r.judge(v, to)
		if order := slices.Compare(m[:], best[:]); order > 0 || order == 0 && d == s.Heading() {
			choice, best = d, m
		}
	}
	return choice
}

func (r *Rival) look(v View) {
	if r.mine == nil {
		g := newGrid(v)
		r.mine, r.theirs = newFlood(g), newFlood(g)
	}
	g := r.mine.grid
	clear(g.opens)
	for i, s := range v.Snakes() {
		stays := 0
		if i != r.snake && r.crowFlies(v, g.cell(s.Head())) == 1 {
			stays = 1 // it may eat
		}
		r.body = g.body(s, r.body)
		g.markBody(r.body, stays)
	}
	if r.strength == Hard {
		for range r.theirs.spread(g.cell(v.Snakes()[1-r.snake].Head()), 0) { //nolint:revive // only the distances count
		}
	}
}

func (r *Rival) judge(v View, to cell) merits {
	if r.strength == Easy {
		if v.Moves()%span < dawdle {
			return merits{}
		}
		return merits{-r.crowFlies(v, to)}
	}
	enough := int32(2 * v.Snakes()[r.snake].Len())
	var room, own int32
	hunger := never
	for c := range r.mine.spread(to, 1) {
		room++
		if r.mine.moves[c] < r.theirs.moves[c] {
			own++
		}
	}
	for _, p := range v.Food() {
		if c := r.mine.cell(p); r.mine.moves[c] < r.theirs.moves[c] {
			hunger = min(hunger, r.mine.moves[c])
		}
	}
	return merits{min(room, enough/2), min(r.theirs.moves[to], 2), min(own, enough), own/1000 - hunger}
}

// crowFlies returns the distance to the nearest food, through anything but the border.
func (r *Rival) crowFlies(v View, from cell) int32 {
	nearest, at := never, r.mine.point(from)
	for _, p := range v.Food() {
		nearest = min(nearest, int32(max(p.X-at.X, at.X-p.X)+max(p.Y-at.Y, at.Y-p.Y)))
	}
	return nearest
}
