package autopilot

import (
	"slices"

	"snake/game"
)

// position is a snake on a terrain, now or after some imagined moves. Its times count from then, in
// ticks: a tick is a move in which the tail moves on, so a move that eats is none.
type position struct {
	*terrain
	body    []step     // body is the snake, tail first.
	elapsed int32      // elapsed counts the imagined moves.
	entry   entryTimes // entry tells when each cell opens, with the body taken into account.
	// From joinAt on, a head may enter a cell of the body and then follow the body
	// round for ever. That is never so behind a portal.
	joinAt entryTimes
	onward []game.Direction // onward holds the way in which the body goes on from each of its cells.

	paths *bfs    // paths is the result of the last call of explore.
	ticks []int32 // ticks counts the moves of the tail on the way to each reached cell.
	via   []step  // via holds the cell before each reached cell, and the heading from there.
	walker
}

func newPosition(t *terrain) *position {
	count := len(t.points)
	return &position{
		terrain: t,
		entry:   make(entryTimes, count),
		joinAt:  slices.Repeat(entryTimes{never}, count),
		onward:  make([]game.Direction, count),
		paths:   newBFS(t.grid),
		ticks:   make([]int32, count),
		via:     make([]step, count),
		walker:  walker{depth: make([]int32, count), hints: make([]game.Direction, count)},
	}
}

func (p *position) head() step { return p.body[len(p.body)-1] }

// place puts a snake where it is now.
func (p *position) place(body []step, growth int) {
	p.begin(body, 0)
	p.markBody(int32(growth))
}

// imagine puts a snake where it is after a path, and then the move of a goal.
func (p *position) imagine(body []step, growth int, path []step, last goal) {
	moves := len(path) + 1
	p.begin(body, moves)
	p.body = append(append(p.body, path...), last.step)
	grown := min(growth, moves)
	length := len(body) + grown
	for _, s := range path {
		if p.feeds[s.to] {
			length++
		}
	}
	if last.eats {
		length++
		p.entry[last.entered], p.entry[last.to] = 0, 0
	}
	if !p.tailStays {
		p.body = slices.Delete(p.body, 0, max(0, len(p.body)-length))
	}
	if last.pushedTo != noCell {
		p.entry[last.to], p.entry[last.pushedTo] = 0, never
	}
	if last.flips {
		p.flip()
	}
	wait := int32(growth - grown)
	if last.eats && p.petrifies {
		wait += p.crossingMoves() + 1
	}
	p.markBody(wait)
}

// begin resets the position to the bare terrain after some moves, with a body that is not yet marked
// on it.
func (p *position) begin(body []step, elapsed int) {
	for _, s := range p.body {
		p.joinAt[s.to] = never
	}
	p.body, p.elapsed = append(p.body[:0], body...), int32(elapsed)
	for c, opensAt := range p.opensAt {
		p.entry[c] = opensAt - p.elapsed
	}
}

// flip swaps head and tail.
func (p *position) flip() {
	slices.Reverse(p.body)
	for i := len(p.body) - 1; i > 0; i-- {
		p.body[i].heading = p.body[i-1].heading.Opposite()
	}
}

// markBody closes each cell of the body until the tail, after a wait, has left it.
func (p *position) markBody(wait int32) {
	if p.tailStays {
		wait = never / 2
	}
	for i, s := range p.body {
		if !p.holes[s.to] {
			p.entry[s.to] = max(p.entry[s.to], wait+int32(i+1))
		}
	}
	earliest, onward := int32(0), game.Straight
	for i, s := range slices.Backward(p.body) {
		earliest = max(earliest-1, p.entry[s.to], wait+int32(i+1))
		p.joinAt[s.to], p.onward[s.to] = earliest, onward
		onward = s.heading
		if i > 0 && p.link(p.body[i-1].to, s.heading) != s.to {
			return
		}
	}
}

// keepSpare makes a way out leave some moves to spare, for food that may turn up on
// it. One that leads to the tail needs none, as each food there takes a cell of the gap.
func (p *position) keepSpare(moves int32) {
	for _, s := range p.body[1:] {
		if p.joinAt[s.to] != never {
			p.joinAt[s.to] += moves
		}
		if !p.holes[s.to] {
			p.entry[s.to] += moves
		}
	}
}

// admits reports whether a head may take a step as a given move, by which the tail
// has moved on tick times. From a hole, it must not join the body facing the tail.
func (p *position) admits(s step, move, tick int32) bool {
	return p.entry[s.to] <= tick && !p.strikes[s.to].has(p.elapsed+move) &&
		(p.joinAt[s.to] > tick || p.onward[s.to] != s.heading.Opposite())
}

// tickInto counts a move into a cell, unless a food there keeps the tail in place.
func (p *position) tickInto(c cell, tick int32) int32 {
	if p.feeds[c] && p.joinAt[c] == never {
		return tick
	}
	return tick + 1
}

// explore finds the shortest paths from the head, until done accepts a cell. It
// returns that cell, or noCell.
func (p *position) explore(done func(c cell, tick int32) bool) cell {
	s, head := p.paths, p.head()
	s.restart(head.to)
	p.ticks[head.to], p.via[head.to] = 0, head
	for n := 0; n < len(s.reached); n++ { //nolint:intrange // The queue grows.
		from := s.reached[n]
		move, back := s.moves[from]+1, p.via[from].heading.Opposite()
		for i, c := range p.links[from] {
			if c == noCell || s.has(c) || directions[i] == back {
				continue
			}
			if tick := p.tickInto(c, p.ticks[from]); p.admits(step{c, directions[i]}, move, tick) {
				s.reach(c, move)
				p.ticks[c], p.via[c] = tick, step{from, directions[i]}
				if done(c, tick) {
					return c
				}
			}
		}
	}
	return noCell
}

// pathTo appends to buf[:0] the moves to a cell that explore has reached.
func (p *position) pathTo(to cell, buf []step) []step {
	buf = buf[:0]
	for ; p.paths.moves[to] > 0; to = p.via[to].to {
		buf = append(buf, step{to, p.via[to].heading})
	}
	slices.Reverse(buf)
	return buf
}

// entryTimes holds, for each cell, the first move from now that may enter it.
// A search can then pass through cells that a tail will have left.
type entryTimes []int32
