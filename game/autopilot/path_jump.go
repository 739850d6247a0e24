package autopilot

import "slices"

// cutOff reports whether only a random warp can lead to a goal, wherever the body is.
func (p *pathPilot) cutOff(v View) bool {
	if len(p.jumps) == 0 {
		return false
	}
	p.goals = p.listGoals(v, p.goals)
	p.now.place(p.body[len(p.body)-1:], 0)
	p.now.explore(func(cell, int32) bool { return false })
	return !slices.ContainsFunc(p.goals, func(g goal) bool { return p.now.paths.has(g.from) })
}

// pathToJump returns the moves into the nearest random warp, or nil. The last leads to noCell.
func (p *pathPilot) pathToJump() []step {
	if len(p.jumps) == 0 {
		return nil
	}
	p.now.place(p.body, p.growth)
	jump, ok := p.now.nearestJump()
	if !ok {
		return nil
	}
	return append(p.now.pathTo(jump.to, nil), step{noCell, jump.heading})
}

// nearestJump returns the nearest cell from which the head can enter a random warp, and the way in.
func (p *position) nearestJump() (nearest step, ok bool) {
	if len(p.jumps) == 0 {
		return step{}, false
	}
	p.explore(func(cell, int32) bool { return false })
	fewest := never
	for _, jump := range p.jumps {
		if moves := p.paths.moves[jump.to]; moves < fewest && p.via[jump.to].heading != jump.heading.Opposite() {
			nearest, fewest = jump, moves
		}
	}
	return nearest, fewest != never
}
