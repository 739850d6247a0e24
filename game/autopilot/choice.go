package autopilot

import (
	"cmp"
	"slices"

	"snake/game"
)

// maxGoalsTried bounds the time of a plan where there are many foods.
const maxGoalsTried = 12

var trailKeep, riskScale, spareMoves = 85, 3, 4

// pathToGoal returns the moves to the nearest goal that is safe, or nil.
func (p *searchPilot) pathToGoal(v sight) []step {
	eaten, wanted := v.Goal()
	desperate := p.hunger > riskAfter*len(p.points)
	p.exposed = false
	p.rankGoals(v)
	room := len(p.now.paths.reached)
	for _, g := range p.goals[:min(len(p.goals), maxGoalsTried)] {
		if !p.approach(g) {
			continue
		}
		if desperate || g.eats && eaten+1 == wanted || p.safe(v, g, room) {
			return append(slices.Clone(p.path), g.step)
		}
	}
	if p.exposed && tour > 0 {
		return p.pathToDoor(v)
	}
	return nil
}

// rankGoals lists the goals that the head can get to, the nearest first.
func (p *searchPilot) rankGoals(v sight) {
	p.goals = p.listGoals(v, p.goals)
	p.exploreAround(noCell)
	moves := p.now.paths.moves
	p.goals = slices.DeleteFunc(p.goals, func(g goal) bool { return moves[g.from] == never })
	slices.SortStableFunc(p.goals, func(a, b goal) int { return cmp.Compare(moves[a.from]+a.penalty, moves[b.from]+b.penalty) })
}

// exploreAround finds the paths from the head that keep off the goals and off one more cell.
func (p *searchPilot) exploreAround(avoided cell) {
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
func (p *searchPilot) approach(g goal) bool {
	now := p.now
	if g.pushedTo != noCell {
		p.exploreAround(noCell)
		vacantAt := now.entry[g.pushedTo]
		if p.exploreAround(g.pushedTo); vacantAt > now.paths.moves[g.from] || p.feeds[g.pushedTo] {
			return false
		}
	}
	if !now.paths.has(g.from) || now.via[g.from].heading == g.heading.Opposite() {
		return false
	}
	p.path = now.pathTo(g.from, p.path)
	return !p.strikes[g.to].has(int32(len(p.path) + 1))
}

// safe reports whether a way out is left after path and a goal. A snake whose tail
// stays has none, and asks instead to keep most of its room.
func (p *searchPilot) safe(v sight, g goal, room int) bool {
	then := p.then
	then.imagine(p.body, p.growth, p.path, g)
	if g.eats && p.expectsWall(v) {
		p.doors.rate(p.body)
		if p.doors.exposure(then) > max(0, exBase-exLen*len(p.body)/len(p.points))+exSlope*p.hunger/len(p.points) {
			p.exposed = true
			return false
		}
	}
	if then.keepSpare(int32(spareMoves)); !then.escapes() {
		if _, ok := then.nearestJump(); ok && p.hunger > len(p.points)/4 {
			return true
		}
		return p.tailStays && (then.room+len(p.path))*100 >= room*trailKeep
	}
	p.escape = append(p.escape[:0], then.route...)
	if g.eats && p.obstaclesAppear {
		// The longer a food has waited, the more risk it is worth.
		if limit := p.hunger * riskScale / len(p.points); then.weakSpots(p.escape, limit) > limit {
			return false
		}
	}
	then.remember(then.head().to, p.escape)
	return true
}

// expectsWall reports whether the next food may build a wall. One that follows a wall does not.
func (p *searchPilot) expectsWall(v sight) bool {
	eaten, _ := v.Goal()
	return p.builtAt > 0 && p.builtAt < eaten && len(p.points) <= maxDoorCells && !p.tailStays && v.Mode() != game.Timed
}

// pathToDoor returns the moves to the nearest cell that a wall must not take, if that is safe.
func (p *searchPilot) pathToDoor(v sight) []step {
	now, tried := p.now, 0
	for _, c := range now.paths.reached[1:] {
		if p.doors.damage[c] <= 0 || now.entry[c] > 0 || p.feeds[c] {
			continue
		}
		before := now.via[c]
		g := goal{from: before.to, step: step{c, before.heading}, entered: c, pushedTo: noCell}
		if p.path = now.pathTo(g.from, p.path); p.safe(v, g, 0) {
			return append(slices.Clone(p.path), g.step)
		}
		if tried++; tried == maxGoalsTried {
			break
		}
	}
	return nil
}

// stall returns safe moves to make while waiting, or else the move with most room,
// or nil. It prefers the cell left longest ago, so that the body keeps changing shape.
func (p *searchPilot) stall(v sight) (plan []step) {
	then, most := p.then, -1
	moves := p.nextMoves(v)
	for _, spare := range [...]int32{int32(spareMoves), 0} {
		for _, g := range moves {
			then.imagine(p.body, p.growth, nil, g)
			if then.keepSpare(spare); then.escapes() {
				then.remember(g.to, then.route)
				return append([]step{g.step}, then.route[:min(len(then.route), p.patience()-1)]...)
			}
			if then.room > most {
				plan, most = []step{g.step}, then.room
			}
		}
	}
	if jump := p.pathToJump(); jump != nil && !p.tailStays || plan == nil {
		return jump
	}
	return plan
}

// nextMoves lists the moves that the snake survives, with the best to wait on first.
func (p *searchPilot) nextMoves(v sight) (moves []goal) {
	head := p.body[len(p.body)-1]
	for _, d := range directions {
		if p.link(head.to, d) == noCell {
			continue
		}
		o := v.Probe(0, p.points[head.to], d)
		reverses := d == head.heading.Opposite() && (len(p.body) > 1 || v.Mode() != game.Zen)
		if o.Fatal || reverses || v.Danger(o.Lands) == 1 && v.Mode() != game.Zen {
			continue
		}
		g := p.goalOf(head.to, d, o)
		if o.Item == game.ItemCrate {
			g.pushedTo = p.next(g.to, d)
		}
		if g.penalty = p.leftAt[g.to]; g.eats || o.Item == game.ItemCrate {
			g.penalty = never - 1
		} else if o.Item == game.ItemPoison {
			g.penalty = never
		}
		moves = append(moves, g)
	}
	slices.SortStableFunc(moves, func(a, b goal) int { return cmp.Compare(a.penalty, b.penalty) })
	return moves
}
