package game

import "slices"

// warpTwist is a twist that no player can choose. It is in force on a level with warps, which need the
// same phases of a step that twists do. Its number is beyond that of every real twist, so it has its
// own bit and its own random stream.
const warpTwist Twist = 31

// warping is the state of a level's warps for one round.
type warping struct {
	noHooks
	rng rng // rng holds the draws for the next random warp, so that Probe can predict where it leads.
	// rooms numbers the parts of the board that can be crossed both ways. It is nil if all warps are two-way.
	rooms []int32
	// searched marks the rooms from which the food's reachability has been checked since food was last added,
	// so that a jump seldom costs a search.
	searched []bool
}

// startWarps sets up the level's warps for a round, if it has any.
func (g *Game) startWarps() {
	if len(g.level.Warps) == 0 {
		return
	}
	state := &warping{rng: newTwistRNG(g.config.Seed, warpTwist, g.roundNumber)}
	g.twists = append(g.twists, state)
	if slices.ContainsFunc(g.level.Warps, func(w Warp) bool { return w.Kind != TwoWayWarp }) {
		g.limitAccess() // There may be no way back to a food.
		rooms, count := g.board.numberRooms()
		state.rooms, state.searched = rooms, make([]bool, count+1)
	}
}

func (w *warping) clone() hooks {
	c := *w
	c.searched = slices.Clone(w.searched)
	return &c
}

func (w *warping) foodLaid(*Game, int) { clear(w.searched) }

// moved reports a move through a warp, and asks for a search if the food may be out of reach from
// where the head now is.
func (w *warping) moved(g *Game, s *Snake) {
	if !s.move.warped {
		return
	}
	w.rng.below(1) // Use up one draw, so that the next random warp leads elsewhere.
	g.report(Warped, s.move.entrance, s)
	if w.rooms == nil {
		return
	}
	// Rivals and twists change what is in reach, and so no earlier search holds with them.
	room := w.rooms[g.board.index(s.Head())]
	if !w.searched[room] || len(g.seats) > 1 || len(g.twists) > 1 {
		g.access.request(checkAll)
		w.searched[room] = true
	}
}

// planWarp turns a move into a warp into one onto the cell that the warp leads to.
func (g *Game) planWarp(m *move, s *Snake, from Point) {
	to := g.board.follow(from, m.heading)
	if g.board.at(to) == WarpEntrance {
		to = g.randomLanding(s, m.heading, to)
	}
	m.warped, m.entrance = true, m.to
	m.to, m.lands, m.onto = to, to, g.board.at(to)
	m.grows = m.onto == Food || s.growth > 0
	switch {
	case !g.board.size.Contains(to):
		m.cause = CauseEdge
	case m.onto == Wall || m.onto == WarpEntrance:
		m.cause = CauseWall
	}
}

// randomLanding returns where a random warp puts a snake's head, and changes nothing. It tries a few random
// cells and then scans the board. If no cell is safe, it returns any free one, and if none is free, the
// entrance.
func (g *Game) randomLanding(s *Snake, d Direction, entrance Point) Point {
	w, _ := twistOf[*warping](g)
	r, b := w.rng, g.board // The draws are made on a copy of the generator.
	for range s.index * randomTries {
		r.below(1) // Snakes that jump in the same move have different draws.
	}
	landing, at := entrance, 0
	for try := range randomTries + len(b.cells) {
		at = (at + 1) % len(b.cells)
		if try < randomTries {
			at = r.below(len(b.cells))
		}
		p := b.point(int32(at))
		switch {
		case !b.canHold(p) || b.grades[at] == unreachable: // No head may land here.
		case g.isSafeLanding(s, p, d):
			return p
		case landing == entrance:
			landing = p // The first free cell is the fallback.
		}
	}
	return landing
}

// isSafeLanding reports whether a head that lands on p has free cells ahead, is in no dead end, and is
// near no other head.
func (g *Game) isSafeLanding(s *Snake, p Point, d Direction) bool {
	nearRival := func(other *Snake) bool { return other != s && g.board.distance(p, other.Head()) <= headRoom }
	isClear := func(p Point) bool { return g.board.at(p) == Floor && g.Danger(p) == 0 }
	return g.hasRunway(p, d, isClear) && g.board.grades[g.board.index(p)] < deadEnd && !slices.ContainsFunc(g.snakes, nearRival)
}
