package game

import "slices"

// warpRules stands in Game.active for a level's warps, which need the phases of
// a step that twists do. It is beyond every twist's bit and random stream.
const warpRules Twist = 31

// warping is the state of a level's warps for one round.
type warping struct {
	noHooks
	rng rng // rng holds the draws for the next random warp, so that Probe can tell where it leads.
}

func (g *Game) startWarps() {
	if len(g.level.Warps) == 0 {
		return
	}
	g.twists = append(g.twists, &warping{rng: newTwistRNG(g.config.Seed, warpRules, g.round)})
	if slices.ContainsFunc(g.level.Warps, func(w Warp) bool { return w.Kind != TwoWayWarp }) {
		g.limitAccess() // There may be no way back to a food.
	}
}

func (w *warping) clone() hooks { return new(*w) }

func (w *warping) moved(g *Game, s *Snake) {
	if s.move.warped {
		w.rng.below(1)
		g.access.request(checkAll)
		g.report(Warped, s.move.entrance, s)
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

// randomLanding returns where a random warp puts a snake's head, and changes
// nothing. Short of a safe cell it takes any free one, and short of that the entrance.
func (g *Game) randomLanding(s *Snake, d Direction, entrance Point) Point {
	w, _ := twistOf[*warping](g)
	r, b := w.rng, g.board
	for range s.index * randomTries {
		r.below(1) // Snakes that jump in the same move have different draws.
	}
	landing, at := entrance, 0
	for try := range randomTries + len(b.cells) {
		if at = (at + 1) % len(b.cells); try < randomTries {
			at = r.below(len(b.cells))
		}
		p := b.point(int32(at))
		switch {
		case !b.canHold(p) || b.grades[at] == unreachable:
		case g.isSafeLanding(s, p, d):
			return p
		case landing == entrance:
			landing = p
		}
	}
	return landing
}

func (g *Game) isSafeLanding(s *Snake, p Point, d Direction) bool {
	nearRival := func(other *Snake) bool { return other != s && g.board.distance(p, other.Head()) <= headRoom }
	return g.hasRunway(p, d, func(p Point) bool { return g.board.at(p) == Floor && g.Danger(p) == 0 }) &&
		g.board.grades[g.board.index(p)] < deadEnd && !slices.ContainsFunc(g.snakes, nearRival)
}

// hasRunway reports whether p and the 3 cells ahead of it are free.
func (g *Game) hasRunway(p Point, d Direction, free func(Point) bool) bool {
	for range 1 + clearAhead {
		if !free(p) {
			return false
		}
		p = g.board.next(p, d)
	}
	return true
}

// surveyLandings adds to a survey's queue the cells where a random warp can put a head with this heading.
func (g *Game) surveyLandings(queue []int32, d Direction) []int32 {
	a, b := &g.access, g.board
	for i, grade := range b.grades {
		if !a.reached[i] && grade < deadEnd && g.hasRunway(b.point(int32(i)), d, g.passable) {
			queue = a.reach(b, queue, int32(i))
		}
	}
	return queue
}
