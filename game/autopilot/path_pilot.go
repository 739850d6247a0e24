package autopilot

import (
	"slices"

	"snake/game"
)

// riskAfter and giveUpAfter count moves without growth, per cell of the board. Past the first a
// pathPilot also takes unsafe food, and past the second it gives up.
const riskAfter, giveUpAfter = 10, 11

// planScale sets how many moves a stall plans at a time: length × cells / planScale. A plan costs more
// on a larger board, and so has to last longer there.
const planScale = 1 << 20

// pathPilot plays alone wherever a lanePilot cannot: on levels, with twists and in timed. It takes the
// shortest path to a goal that leaves it a way out (path_choice.go), and makes safe waiting moves
// while there is none (path_stall.go).
type pathPilot struct {
	*terrain
	now, then *position // now is the present position, and then is one imagined after a goal.
	doors     *doors
	exposed   bool   // exposed means that a goal has been put off, because the body covers too few doors.
	body      []step // body is the snake, tail first.
	growth    int
	goals     []goal
	path      []step  // path leads to the goal that is being tried.
	escape    []step  // escape is the way out after that goal.
	leftAt    []int32 // leftAt holds the move that last left each cell.

	plan     []step       // plan holds the moves that are still to be made.
	planAge  int          // planAge counts the moves made of the plan.
	expected cell         // expected is where the plan expects the head.
	food     []game.Point // food is where the food was when the plan was made.

	record, shrunkAt int // record is the greatest length ever, and shrunkAt what that was at the last shrink.
	longest          int // longest is the greatest length since that shrink.
	hunger           int // hunger counts the moves since longest last rose.
}

func newPathPilot(g *grid) *pathPilot {
	t := newTerrain(g)
	return &pathPilot{terrain: t, doors: newDoors(t), now: newPosition(t), then: newPosition(t), leftAt: make([]int32, len(g.points))}
}

// steer returns the next move, or false to give up.
func (p *pathPilot) steer(v View) (d game.Direction, ok bool) {
	s := v.Snakes()[0]
	p.countHunger(v)
	if p.hunger > giveUpAfter*len(p.points) {
		return game.Straight, false
	}
	if s.MovesLeft(game.EffectPoison) > 0 {
		p.plan = nil
		return s.Heading(), true
	}
	if !p.planHolds(v) {
		p.replan(v)
	}
	if len(p.plan) == 0 {
		return s.Heading(), true // Every move is fatal.
	}
	next := p.plan[0]
	p.expected, p.plan = next.to, p.plan[1:]
	p.planAge++
	p.leftAt[p.cell(s.Head())] = int32(v.Moves() + 1)
	return next.heading, true
}

// countHunger counts one more move without progress. Only a new greatest length is progress, since a
// snake in zen can shed and regrow for ever. The power shrink lowers that mark, once for each record.
func (p *pathPilot) countHunger(v View) {
	length := v.Snakes()[0].Len()
	for _, incident := range v.Incidents() {
		if incident.Effect == game.EffectShrink && p.record > p.shrunkAt {
			p.shrunkAt, p.longest = p.record, 0
		}
	}
	p.hunger++
	if length > p.longest {
		p.longest, p.record, p.hunger = length, max(p.record, length), 0
	}
}

// planHolds reports whether nothing has happened that calls for a new plan.
func (p *pathPilot) planHolds(v View) bool {
	s := v.Snakes()[0]
	if len(p.plan) == 0 || p.cell(s.Head()) != p.expected || len(v.Incidents()) > 0 || s.Len() != len(p.body) {
		return false
	}
	// A goal that is far off need not be followed move by move.
	const farOff = 16
	if (p.restless || !slices.Equal(p.food, v.Food())) && p.planAge > len(p.plan)/farOff {
		return false
	}
	if p.plan[0].to == noCell {
		return true // The move enters a random warp.
	}
	o := v.Probe(0, s.Head(), p.plan[0].heading)
	return !o.Fatal && o.Item != game.ItemPoison && p.cell(o.Lands) == p.plan[0].to && v.Danger(o.Lands) == 0
}

// replan reads the board afresh, and plans the way to a goal, or else to a random warp, or else how to
// wait.
func (p *pathPilot) replan(v View) {
	s := v.Snakes()[0]
	p.body, p.growth = p.body[:0], s.Growth()
	for segment := range s.Segments() {
		p.body = append(p.body, step{p.cell(segment.Point), segment.Heading})
	}
	p.body[0].heading = s.Heading()
	slices.Reverse(p.body)
	p.look(v, p.body)
	p.food, p.planAge = append(p.food[:0], v.Food()...), 0
	p.plan = p.pathToGoal(v)
	if p.plan == nil && p.cutOff(v) {
		p.plan = p.pathToJump()
	}
	if p.plan == nil {
		p.plan = p.stall(v)
	}
}
