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
	Normal                 // finds the way to food, and avoids pockets and meeting head-on
	Hard                   // also counts the space, and picks the food, that it gets to first
)

// Easy ignores the food for the first dawdle moves of every span.
const dawdle, span = 7, 16

// Rival plays one snake in a match of versus.
type Rival struct {
	strength Strength
	snake    int

	*grid
	opens        timetable
	mine, theirs *flood
	body         []cell
}

// NewRival returns a rival that steers snake 0 or 1 for one match.
func NewRival(s Strength, snake int) *Rival { return &Rival{strength: s, snake: snake} }

// merits rate a move, the weightiest first. More is better.
type merits [5]int32

// Steer returns the next move. Call [game.Game.NextRound] first.
func (r *Rival) Steer(v View) game.Direction {
	r.look(v)
	s := v.Snakes()[r.snake]
	choice, best := s.Heading(), merits{-never}
	for _, d := range directions {
		to := r.next(r.cell(s.Head()), d)
		if to == nowhere || r.opens[to] > 1 {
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
	if r.grid == nil {
		r.grid = newGrid(v)
		r.opens, r.mine, r.theirs = make(timetable, len(r.points)), newFlood(r.grid), newFlood(r.grid)
	}
	me, other := v.Snakes()[r.snake], v.Snakes()[1-r.snake]
	stays := 0
	if r.crowFlies(v, r.cell(other.Head())) == 1 {
		stays = 1 // it may eat
	}
	clear(r.opens)
	r.body = r.grid.body(me, r.body)
	r.opens.markBody(r.body, 0)
	r.body = r.grid.body(other, r.body)
	r.opens.markBody(r.body, stays)
	// The weaker ones never search for the other snake, and so take it to be nowhere near.
	if r.strength == Hard {
		r.theirs.spread(r.opens, r.cell(other.Head()), 0)
	}
}

func (r *Rival) judge(v View, to cell) merits {
	if r.strength == Easy {
		if v.Moves()%span < dawdle {
			return merits{}
		}
		return merits{-r.crowFlies(v, to)}
	}

	r.mine.spread(r.opens, to, 1)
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
	clearance := min(r.distance(to, r.cell(v.Snakes()[1-r.snake].Head())), 2) // 1 where the other head may come too
	return merits{room, clearance, min(territory, 2*length), -toFood, territory}
}

// crowFlies returns the distance to the nearest food, as if no snake were in the way.
func (r *Rival) crowFlies(v View, from cell) int32 {
	nearest := never
	for _, p := range v.Food() {
		nearest = min(nearest, r.distance(from, r.cell(p)))
	}
	return nearest
}
