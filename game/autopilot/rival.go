package autopilot

import (
	"slices"

	"snake/game"
)

// Strength is how well a [Rival] plays.
type Strength uint8

// The strengths.
const (
	Easy   Strength = iota // Easy looks one move ahead, and often ignores the food.
	Normal                 // Normal finds a path to food, and avoids dead ends and head-on crashes.
	Hard                   // Hard also prefers the space and the food that it can reach first.
)

// Easy ignores the food for the first idleMoves of every idlePeriod moves.
const idleMoves, idlePeriod = 7, 16

// Rival plays one snake in a match of versus.
type Rival struct {
	strength Strength
	snake    int

	*grid
	opensAt      entryTimes
	mine, theirs *pathFinder
	body         []cell
}

// NewRival returns a rival that steers snake 0 or 1 for one match.
func NewRival(s Strength, snake int) *Rival { return &Rival{strength: s, snake: snake} }

// rating scores a move, with the most important criterion first. Higher is better.
type rating [5]int32

// Steer returns the next move. Call [game.Game.NextRound] first.
func (r *Rival) Steer(v View) game.Direction {
	r.readBoard(v)
	s := v.Snakes()[r.snake]
	choice, best := s.Heading(), rating{-never}
	for _, d := range directions {
		to := r.next(r.cell(s.Head()), d)
		if to == noCell || r.opensAt[to] > 1 {
			continue
		}
		m := r.rate(v, to)
		if order := slices.Compare(m[:], best[:]); order > 0 || order == 0 && d == s.Heading() {
			choice, best = d, m
		}
	}
	return choice
}

func (r *Rival) readBoard(v View) {
	if r.grid == nil {
		r.grid = newGrid(v)
		r.opensAt, r.mine, r.theirs = make(entryTimes, len(r.points)), newPathFinder(r.grid), newPathFinder(r.grid)
	}
	me, other := v.Snakes()[r.snake], v.Snakes()[1-r.snake]
	growth := 0
	if r.foodDistance(v, r.cell(other.Head())) == 1 {
		growth = 1 // The other snake may eat on this move.
	}
	clear(r.opensAt)
	r.body = r.grid.body(me, r.body)
	r.opensAt.markBody(r.body, 0)
	r.body = r.grid.body(other, r.body)
	r.opensAt.markBody(r.body, growth)
	// Weaker rivals skip this search, so they assume that they reach every cell first.
	if r.strength == Hard {
		r.theirs.run(r.opensAt, r.cell(other.Head()), 0)
	}
}

func (r *Rival) rate(v View, to cell) rating {
	if r.strength == Easy {
		if v.Moves()%idlePeriod < idleMoves {
			return rating{}
		}
		return rating{-r.foodDistance(v, to)}
	}

	r.mine.run(r.opensAt, to, 1)
	first := func(c cell) bool { return r.mine.moves[c] < r.theirs.moves[c] }
	var territory int32
	for _, c := range r.mine.reached {
		if first(c) {
			territory++
		}
	}
	toFood := never
	for _, p := range v.Food() {
		if c := r.cell(p); first(c) {
			toFood = min(toFood, r.mine.moves[c])
		}
	}
	length := int32(v.Snakes()[r.snake].Len())
	room := min(int32(len(r.mine.reached)), length)
	clearance := min(r.distance(to, r.cell(v.Snakes()[1-r.snake].Head())), 2) // At 1 the heads may collide.
	return rating{room, clearance, min(territory, 2*length), -toFood, territory}
}

// foodDistance returns the distance to the nearest food, as if no snake were in the way.
func (r *Rival) foodDistance(v View, from cell) int32 {
	nearest := never
	for _, p := range v.Food() {
		nearest = min(nearest, r.distance(from, r.cell(p)))
	}
	return nearest
}
