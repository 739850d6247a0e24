package autopilot

import (
	"slices"
)

// The scores of a round that is over. Every other position scores between a draw and a win.
const (
	winScore  = 1_000_000
	drawScore = -100_000
	lossScore = -1_000_000
)

// The weights of what a position is rated by. The main ones were chosen by playing
// several hundred duels for each candidate.
const (
	cellScore       = 4  // cellScore is for each cell that a snake gets to first.
	hazardCellScore = 1  // hazardCellScore replaces cellScore in a hazard.
	foodCellScore   = 40 // foodCellScore is added for such a cell with food.
	crampedScore    = 16 // crampedScore is taken off for each segment beyond the number of those cells.

	lengthScore      = 200 // lengthScore is for each segment of lead over the longest rival, up to usefulLead.
	usefulLead       = 6
	spareLengthScore = 100 // spareLengthScore is for each segment beyond that.

	foodStepScore = 1  // foodStepScore is taken off for each move to the nearest food.
	healthReserve = 60 // healthReserve is the health that a snake wants to have left when it gets there.
	hungerScore   = 4  // hungerScore is taken off for each point of health that it lacks for that.

	rivalScore = 300 // rivalScore is taken off for each other snake that lives.
)

// maxTerritoryCells is how many cells are shared out at most. It covers a board of 19×19.
const maxTerritoryCells = 361

// territory is the state of a breadth-first search from all heads at once, which
// gives each cell to the snake that can get there first.
type territory struct {
	claims []claim
	visit  int32 // visit counts the searches, and marks the claims of the present one.
	queue  []cell
}

// claim says who gets to a cell first.
type claim struct {
	visit int32 // visit is the search that made the claim.
	move  int32 // move is when the head arrives.
	owner int8  // owner is a snake's index, or nobody.
}

// holding is the part of the board that one snake gets to first.
type holding struct {
	cells, score int32 // score weighs the cells by hazards and food.
	foodMoves    int32 // foodMoves counts the moves to its nearest food, or is 0 if it has none.
}

// finalScore returns the score of a position in which the round is decided for the snake.
// An early win is better than a late one, and a late loss than an early one.
func (l *lookahead) finalScore() (score int32, over bool) {
	othersLive := false
	for seat := range l.seats {
		othersLive = othersLive || seat != l.me && l.snakes[seat].alive()
	}
	switch alive, solo := l.snakes[l.me].alive(), l.seats == 1; {
	case alive:
		return winScore - l.now, !othersLive && !solo
	case othersLive || solo:
		return lossScore + l.now, true
	default:
		return drawScore, true
	}
}

// rate scores a position in which the round goes on: by space, by length, and by the risk of starving.
func (l *lookahead) rate() (score int32) {
	holdings := l.shareOut()
	me, mine := &l.snakes[l.me], holdings[l.me]
	bestSpace, longest := -never, int32(0)
	for seat := range l.seats {
		if s := &l.snakes[seat]; seat != l.me && s.alive() {
			bestSpace = max(bestSpace, l.spaceScore(s, holdings[seat]))
			longest = max(longest, s.length)
			score -= rivalScore
		}
	}
	score += l.spaceScore(me, mine)
	if l.seats > 1 {
		score -= bestSpace
	}
	if l.constricts {
		return score
	}

	lead := me.length - longest
	score += lengthScore*min(lead, usefulLead) + spareLengthScore*max(0, lead-usefulLead)
	foodMoves := mine.foodMoves
	if foodMoves == 0 {
		foodMoves = l.movesToUnclaimedFood()
	}
	return score - foodStepScore*foodMoves - hungerScore*max(0, healthReserve+foodMoves-me.health)
}

// spaceScore rates the cells that a snake gets to first. Fewer than it is long may be a trap.
func (l *lookahead) spaceScore(s *modelSnake, h holding) int32 {
	if l.constricts || len(l.queue) >= maxTerritoryCells {
		return h.score
	}
	return h.score - crampedScore*max(0, s.length-h.cells)
}

// movesToUnclaimedFood estimates the way to a food for a snake that gets to none first.
// On a board too large to be shared out whole, that still leads it toward the nearest.
func (l *lookahead) movesToUnclaimedFood() int32 {
	const detour = 10 // This many moves are added, because the snake does not get to that food first.
	nearest := int32(l.size.Width + l.size.Height)
	for _, c := range l.foodCells {
		if l.cells[c].food {
			nearest = min(nearest, l.distance(l.snakes[l.me].head, c))
		}
	}
	return nearest + detour
}

// shareOut gives each cell to the head that can get there first, through cells that
// tails have left by then. Of heads that arrive together the longest gets it, and on a tie nobody does.
func (l *lookahead) shareOut() (holdings [nobody + 1]holding) {
	l.visit++
	queue := l.queue[:0]
	for seat := range l.seats {
		if s := &l.snakes[seat]; s.alive() {
			l.claims[s.head] = claim{l.visit, l.now, int8(seat)}
			queue = append(queue, s.head)
		}
	}
	// Longer snakes go first, and so stay first in each wave of the search.
	slices.SortFunc(queue, func(a, b cell) int { return int(l.lengthOf(l.claims[b].owner) - l.lengthOf(l.claims[a].owner)) })
	for done := 0; done < len(queue) && done < maxTerritoryCells; done++ {
		from := l.claims[queue[done]]
		l.count(&holdings[from.owner], queue[done], from.move)
		for _, c := range &l.around[queue[done]] {
			if c == noCell {
				continue
			}
			switch to := &l.claims[c]; {
			case to.visit != l.visit:
				if l.opensAt(c) <= from.move+1 {
					*to = claim{l.visit, from.move + 1, from.owner}
					queue = append(queue, c)
				}
			case to.owner != from.owner && to.move == from.move+1 && l.lengthOf(to.owner) == l.lengthOf(from.owner):
				to.owner = nobody
			}
		}
	}
	l.queue = queue
	l.workLeft -= len(queue)
	return holdings
}

func (l *lookahead) lengthOf(owner int8) int32 {
	if owner == nobody {
		return 0
	}
	return l.snakes[owner].length
}

// count adds to a holding a cell that its snake gets to in a given move.
func (l *lookahead) count(h *holding, c cell, move int32) {
	h.cells++
	at := &l.cells[c]
	if at.hazard {
		h.score += hazardCellScore
	} else {
		h.score += cellScore
	}
	if at.food {
		h.score += foodCellScore
		if h.foodMoves == 0 {
			h.foodMoves = move - l.now
		}
	}
}
