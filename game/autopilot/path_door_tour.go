package autopilot

import (
	"slices"

	"snake/game"
)

// A food that may build a wall is eaten at an exposure, in percent, of at most
//
//	exposureAtFirst − exposurePerFill × length / cells + exposurePerWait × hunger / cells
//
// So a short snake, which can cover little, does not wait, and none waits for ever.
const exposureAtFirst, exposurePerFill, exposurePerWait = 130, 400, 20

// coversDoors reports whether the imagined body is on enough doors: the cells where a new wall would do harm.
func (p *pathPilot) coversDoors() bool {
	p.doors.rate(p.body)
	cells := len(p.points)
	allowed := max(0, exposureAtFirst-exposurePerFill*len(p.body)/cells) + exposurePerWait*p.hunger/cells
	return p.doors.exposure(p.then) <= allowed
}

// expectsWall reports whether the next food may build a wall. One that follows a wall does not.
func (p *pathPilot) expectsWall(v View) bool {
	eaten, _ := v.Goal()
	return p.builtAt > 0 && p.builtAt < eaten && len(p.points) <= maxDoorCells && !p.tailStays && v.Mode() != game.Timed
}

// pathToDoor returns the moves to the nearest cell that a wall must not take, if that is safe.
func (p *pathPilot) pathToDoor(v View) []step {
	now, tried := p.now, 0
	for _, c := range now.paths.reached[1:] {
		if p.doors.damage[c] <= 0 || now.entry[c] > 0 || p.feeds[c] {
			continue
		}
		before := now.via[c]
		g := goal{from: before.to, step: step{c, before.heading}, entered: c, pushedTo: noCell}
		p.path = now.pathTo(g.from, p.path)
		if p.safe(v, g, 0) {
			return append(slices.Clone(p.path), g.step)
		}
		tried++
		if tried == maxGoalsTried {
			break
		}
	}
	return nil
}
