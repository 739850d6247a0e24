package autopilot

import (
	"slices"

	"snake/game"
)

// These limits count moves without growth, per cell of the board. Past the first
// a searchPilot also takes unsafe food, and past the second it gives up.
const riskAfter, giveUpAfter = 10, 11

// A stall plans length × cells / planScale moves at a time, as a plan costs more on a larger board.
const planScale = 1 << 20

// searchPilot plays where there are no lanes. It takes the shortest path to a goal
// that leaves it a way out, and stalls while there is none.
type searchPilot struct {
	*terrain
	now, then *position
	doors     *doors
	exposed   bool   // A goal has been put off, because the body covers too few doors.
	body      []step // The tail comes first.
	growth    int
	goals     []goal
	path      []step
	escape    []step
	leftAt    []int32 // This holds the move that last left each cell.

	plan     []step       // These moves are still to be made.
	planAge  int          // This counts the moves made of the plan.
	expected cell         // The plan expects the head here.
	food     []game.Point // The plan was made for this food.

	record, shrunkAt int // These are the greatest length, and what it was at the last shrink.
	longest          int // This is the greatest length since that shrink.
	hunger           int // This counts the moves since longest last rose.
}

func newSearchPilot(g *grid) *searchPilot {
	t := newTerrain(g)
	return &searchPilot{terrain: t, doors: newDoors(t), now: newPosition(t), then: newPosition(t), leftAt: make([]int32, len(g.points))}
}

func (p *searchPilot) steer(v sight) (d game.Direction, ok bool) {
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

// countHunger takes only a new greatest length for progress, since a zen snake can
// shed and regrow for ever. A shrink lowers that mark, once for each record.
func (p *searchPilot) countHunger(v sight) {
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
func (p *searchPilot) planHolds(v sight) bool {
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

func (p *searchPilot) replan(v sight) {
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
