package autopilot

import (
	"cmp"
	"slices"
)

const (
	// maxGoalsTried bounds the time of a plan where there are many foods.
	maxGoalsTried = 12
	// spareMoves is how many foods may turn up on a way out without closing it.
	spareMoves = 4
	// keptRoom is the percentage of its room that a snake whose tail stays keeps for after a goal.
	keptRoom = 60
	// weakSpotsPerWait is how many more weak spots a way out may have, each time
	// that a food has waited for as many moves as there are cells.
	weakSpotsPerWait = 3
)

// pathToGoal returns the moves to the nearest goal that is safe, or nil.
func (p *pathPilot) pathToGoal(v View) []step {
	eaten, wanted := v.Goal()
	desperate := p.hunger > riskAfter*len(p.points)
	p.exposed = false
	p.rankGoals(v)
	room := len(p.now.paths.reached)
	for _, g := range p.goals[:min(len(p.goals), maxGoalsTried)] {
		if !p.approach(g) || len(p.path) == 0 && v.Probe(0, p.points[g.from], g.heading).Fatal {
			continue
		}
		clearsLevel := g.eats && eaten+1 == wanted
		if desperate || clearsLevel || p.safe(v, g, room) {
			return append(slices.Clone(p.path), g.step)
		}
	}
	if p.exposed {
		return p.pathToDoor(v)
	}
	return nil
}

// rankGoals lists the goals that the head can get to, the nearest first.
func (p *pathPilot) rankGoals(v View) {
	p.goals = p.listGoals(v, p.goals)
	p.exploreAround(noCell)
	moves := p.now.paths.moves
	p.goals = slices.DeleteFunc(p.goals, func(g goal) bool { return moves[g.from] == never })
	slices.SortStableFunc(p.goals, func(a, b goal) int { return cmp.Compare(moves[a.from]+a.penalty, moves[b.from]+b.penalty) })
}

// exploreAround finds the paths from the head that keep off the goals and off one more cell.
func (p *pathPilot) exploreAround(avoided cell) {
	p.now.place(p.body, p.growth)
	for _, g := range p.goals {
		if g.entered != noCell {
			p.now.entry[g.entered] = never
		}
	}
	if avoided != noCell {
		p.now.entry[avoided] = never
	}
	p.now.explore(func(cell, int32) bool { return false })
}

// approach sets path to the moves before a goal's own, and reports whether that can then be made.
func (p *pathPilot) approach(g goal) bool {
	now := p.now
	if g.pushedTo != noCell {
		p.exploreAround(g.pushedTo)
		if !p.vacantAfter(g.pushedTo, now.paths.moves[g.from]) {
			return false
		}
	}
	if !now.paths.has(g.from) || now.via[g.from].heading == g.heading.Opposite() {
		return false
	}
	p.path = now.pathTo(g.from, p.path)
	return !p.strikes[g.to].has(int32(len(p.path) + 1))
}

// vacantAfter reports whether a crate could be pushed onto a cell after some moves.
func (p *pathPilot) vacantAfter(c cell, moves int32) bool {
	if p.opensAt[c] > moves || p.feeds[c] {
		return false
	}
	left := max(0, int(moves)-p.growth)
	if p.tailStays {
		left = 0
	}
	return !slices.ContainsFunc(p.body[min(left, len(p.body)):], func(s step) bool { return s.to == c })
}

// safe reports whether a way out is left after path and a goal. A snake whose tail never moves has
// none, and must instead keep most of its room. safe also stores the way out in p.escape, and sets
// p.exposed if it rejects the goal because a new wall could trap the snake (see doors).
func (p *pathPilot) safe(v View, g goal, room int) bool {
	then := p.then
	then.imagine(p.body, p.growth, p.path, g)
	if g.eats && p.expectsWall(v) && !p.coversDoors() {
		p.exposed = true
		return false
	}
	then.keepSpare(spareMoves)
	if !then.escapes() {
		// A random warp is a way out too, but a poor one.
		if _, ok := then.nearestJump(); ok && p.hunger > len(p.points)/4 {
			return true
		}
		return p.tailStays && (then.room+len(p.path))*100 >= room*keptRoom
	}
	p.escape = append(p.escape[:0], then.route...)
	if g.eats && p.obstaclesAppear {
		if limit := p.hunger * weakSpotsPerWait / len(p.points); then.weakSpots(p.escape, limit) > limit {
			return false
		}
	}
	then.remember(then.head().to, p.escape)
	return true
}
