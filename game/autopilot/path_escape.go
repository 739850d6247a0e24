package autopilot

import (
	"slices"

	"snake/game"
)

// walker is the state of a depth-first search for a way out: a path on which the snake can go on until
// its own body has made room.
type walker struct {
	depth  []int32          // depth is the move that entered each cell, 0 if none has, or never at a dead end.
	ticked []int32          // ticked counts the moves of the tail up to each step of route.
	hints  []game.Direction // hints holds, for each cell, the direction that the last way out took from it.
	route  []step           // route is the way out that escapes found last.
	room   int              // room is the length of the longest path that it came across.
}

// escapes reports whether the snake can go on for ever, or at least for longer
// than it takes its tail to get here. If so, route is the way.
func (p *position) escapes() bool {
	// No shortest path leads back to a head that has just come out of a portal.
	if last := len(p.body) - 1; !p.tailStays && last > 0 && p.joinAt[p.body[last-1].to] != never {
		if join := p.explore(func(c cell, tick int32) bool { return p.joinAt[c] <= tick }); join != noCell {
			p.route = p.pathTo(join, p.route)
			return true
		}
	}
	p.room = 0
	return p.walk(true, false) || p.walk(false, false) || p.walk(false, true)
}

// remember makes later searches try a way out first, so that one which has been
// found is not lost again.
func (p *position) remember(from cell, route []step) {
	clear(p.hints)
	for _, s := range route {
		if p.hints[from] == game.Straight {
			p.hints[from] = s.heading
		}
		from = s.to
	}
}

// walk looks for a way out that winds about until the body has made room. It gives each cell one try,
// so it is O(cells). If hinted, it prefers the last way out. With mirrored, it tries the directions in
// reverse order.
func (p *position) walk(hinted, mirrored bool) bool {
	clear(p.depth)
	length := int32(len(p.body))
	enough := int(length + 2*p.crossingMoves())
	if p.tailStays {
		enough = int(never)
	}
	p.route, p.ticked = append(p.route[:0], p.head()), append(p.ticked[:0], 0)
	for len(p.route) > 0 {
		last := len(p.route) - 1
		next, tick, closes := p.nextOnWalk(hinted, mirrored)
		if next.to == noCell {
			p.depth[p.route[last].to] = never
			p.route, p.ticked = p.route[:last], p.ticked[:last]
			continue
		}
		p.depth[next.to] = int32(last + 1)
		p.route, p.ticked = append(p.route, next), append(p.ticked, tick)
		p.room = max(p.room, last+1)
		if closes || last >= enough {
			p.route = slices.Delete(p.route, 0, 1)
			return true
		}
	}
	return false
}

// nextOnWalk picks a move that closes a loop, or else the one into the tightest
// place, which leaves the most room for later. It returns noCell if there is none.
func (p *position) nextOnWalk(hinted, mirrored bool) (next step, nextTick int32, closes bool) {
	move := int32(len(p.route))
	at, fewest := p.route[move-1], len(directions)+1
	next.to = noCell
	for i := range directions {
		if mirrored {
			i = len(directions) - 1 - i
		}
		c, d := p.links[at.to][i], directions[i]
		if c == noCell || d == at.heading.Opposite() {
			continue
		}
		tick := p.tickInto(c, p.ticked[move-1])
		if !p.admits(step{c, d}, move, tick) {
			continue
		}
		entered := p.depth[c]
		loops := entered > 0 && move-entered > int32(len(p.body)) && !p.tailStays // The tail has left c again.
		if p.joinAt[c] <= tick || loops {
			return step{c, d}, tick, true
		}
		if entered > 0 {
			continue
		}
		ways := p.waysOn(c, tick+1)
		if hinted && p.hints[at.to] == d {
			ways = -1 // The hinted direction ranks before all others.
		}
		if ways < fewest {
			next, nextTick, fewest = step{c, d}, tick, ways
		}
	}
	return next, nextTick, false
}

// waysOn counts the neighbours of a cell that are open by a tick, and that the walk has not entered.
func (p *position) waysOn(from cell, tick int32) (ways int) {
	for _, c := range p.links[from] {
		if c != noCell && p.depth[c] == 0 && p.entry[c] <= tick {
			ways++
		}
	}
	return ways
}

// weakSpots counts, up to one more than limit, the vacant cells of a way out on
// which a new obstacle would leave no other.
func (p *position) weakSpots(route []step, limit int) (count int) {
	const farthest = 40 // An obstacle beyond this many moves can nearly always be avoided.
	for _, s := range route[:min(len(route), farthest)] {
		if opensAt := p.entry[s.to]; opensAt <= 0 {
			p.entry[s.to] = never
			if !p.escapes() {
				count++
			}
			p.entry[s.to] = opensAt
			if count > limit {
				break
			}
		}
	}
	return count
}
