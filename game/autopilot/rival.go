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
	Hard                   // Hard also keeps to the space and the food that it reaches first, and cuts others off.
)

const (
	// Easy ignores the food for the first idleMoves of every idlePeriod moves.
	idleMoves, idlePeriod = 7, 16
	// spareRoom is how many cells beyond its length make a space large enough for a snake.
	spareRoom = 6
	// duelRange is the distance within which Hard tries each reply of the nearest snake.
	duelRange = 6
	// safeLead is how much longer than all others Hard wants to be.
	safeLead = 3
)

// Rival plays one snake in a match of versus.
type Rival struct {
	strength Strength
	snake    int
	*rivalMap
	lookahead *lookahead // lookahead steers Hard under Battlesnake's rules.
}

// NewRival returns a rival that steers one snake, counted from 0, for one match.
func NewRival(s Strength, snake int) *Rival { return &Rival{strength: s, snake: snake} }

// rating scores a move, with the most important criterion first. Higher is better.
type rating [8]int32

// Steer returns the next move, or Straight for a snake that is out of the round.
// Call [game.Game.NextRound] first.
func (r *Rival) Steer(v View) game.Direction {
	s := v.Snakes()[r.snake]
	if !s.Alive() {
		return game.Straight
	}
	if r.strength == Hard && v.Rules().IsBattlesnake() {
		if r.lookahead == nil {
			r.lookahead = newLookahead(v, r.snake)
		}
		return r.lookahead.steer(v)
	}
	if r.rivalMap == nil {
		r.rivalMap = newRivalMap(v, r.snake)
	}
	r.look(v)
	toPrize := r.wayToPrize()
	exits := *r.exitsOf(r.headOf(s))
	rooms := r.rooms(exits)

	choice, best := s.Heading(), rating{-never}
	for i, e := range exits {
		d := directions[i]
		if e.to == noCell || d == s.Heading().Opposite() {
			continue
		}
		m := r.rate(e, rooms[i], d == toPrize)
		if order := slices.Compare(m[:], best[:]); order > 0 || order == 0 && d == s.Heading() {
			choice, best = d, m
		}
	}
	return choice
}

// wayToPrize returns the first move toward the food that this strength goes for, or Straight.
func (r *Rival) wayToPrize() game.Direction {
	switch r.strength {
	case Normal:
		return r.route(r.prizes)
	case Hard:
		r.divide()
		return r.route(slices.DeleteFunc(slices.Clone(r.prizes), r.othersGetFirst))
	default:
		return game.Straight
	}
}

// rooms returns the space beyond each move. Where none has enough, those with
// nearly the most count as equal, so that a cell more is no reason to meet a head.
func (r *Rival) rooms(exits [len(directions)]exit) (rooms [len(directions)]int32) {
	if r.strength == Easy {
		return rooms
	}
	needed := r.roomNeeded(r.me)
	for i, e := range exits {
		if e.opensAt <= 1 && directions[i] != r.me.Heading().Opposite() {
			rooms[i] = r.room(e.to, needed)
		}
	}
	if most := slices.Max(rooms[:]); most < needed {
		for i := range rooms {
			rooms[i] = min(rooms[i], most-most/8)
		}
	}
	return rooms
}

// rate scores a move, given the space beyond it and whether it begins the way to a prize. Each
// strength has its own list of criteria.
func (r *Rival) rate(e exit, room int32, leadsToPrize bool) rating {
	danger := r.view.Danger(r.pointOf(e.to))
	if e.opensAt > 1 || danger == 1 {
		// A tail may yet leave in time, and a poison or a push is better than a crash.
		return rating{-1, oneIf(e.survivable && danger != 1), -e.opensAt}
	}
	nearness := -r.prizeDistance(e.to)
	if e.prize {
		nearness = 0
	}
	if r.strength == Easy {
		// Each seat idles at its own time, or they would all come to the food together.
		hungry := (r.view.Moves()+r.snake*idleMoves)%idlePeriod >= idleMoves
		return rating{0, -oneIf(r.contested(e.to)), nearness * oneIf(hungry)}
	}
	safety := -2*oneIf(r.contested(e.to)) - oneIf(danger > 0)
	if r.strength == Normal {
		return rating{0, room, safety, oneIf(leadsToPrize), nearness}
	}
	o := r.worstOutlook(e.to)
	if !r.leadsInLength() {
		// A round that nobody crashes in goes to the longest snake, so only a real trap comes before food.
		return rating{0, room, safety, o.comfort, o.trap, oneIf(leadsToPrize), o.squeeze, o.lead}
	}
	return rating{0, room, safety, o.comfort, o.squeeze, oneIf(leadsToPrize), o.lead, -r.openExits(e.to)}
}

// leadsInLength reports whether the snake is safeLead longer than every other.
func (r *Rival) leadsInLength() bool {
	return !slices.ContainsFunc(r.others, func(s *game.Snake) bool { return s.Len()+safeLead > r.me.Len() })
}

// outlook is what a move leaves of the board to Hard and to the others.
type outlook struct {
	comfort int32 // comfort is the space that it reaches first, up to as much as it needs.
	squeeze int32 // squeeze is how much space the others then lack.
	trap    int32 // trap is how much they lack of the least that they need.
	lead    int32 // lead is its space less that of the nearest snake.
}

// worstOutlook rates a move by the reply of the nearest snake that hurts most.
func (r *Rival) worstOutlook(to cell) outlook {
	nearest, distance := r.nearestOther()
	worst, replies := outlook{never, never, never, never}, 0
	if distance <= duelRange {
		for _, e := range r.exitsOf(r.headOf(nearest)) {
			if e.opensAt > 1 || e.to == to {
				continue
			}
			o := r.outlookAfter(nearest, entrant{r.me, to}, entrant{nearest, e.to})
			worst = outlook{min(worst.comfort, o.comfort), min(worst.squeeze, o.squeeze), min(worst.trap, o.trap), min(worst.lead, o.lead)}
			replies++
		}
	}
	if replies == 0 {
		return r.outlookAfter(nearest, entrant{r.me, to})
	}
	return worst
}

// outlookAfter shares the board out as if the given snakes had made their moves.
func (r *Rival) outlookAfter(nearest *game.Snake, moved ...entrant) (o outlook) {
	shares := r.divide(moved...)
	for i, s := range r.view.Snakes() {
		switch share := shares[i]; {
		case s == r.me:
			o.comfort = share.upTo(2 * r.roomNeeded(s))
			o.lead += share.cells
		case share.counted:
			needed := 2 * r.roomNeeded(s)
			o.squeeze += needed - share.upTo(needed)
			o.trap += needed/2 - share.upTo(needed/2)
			o.lead -= share.cells * oneIf(s == nearest)
		}
	}
	return o
}

// oneIf turns a condition into a number for a rating.
func oneIf(set bool) int32 {
	if set {
		return 1
	}
	return 0
}
