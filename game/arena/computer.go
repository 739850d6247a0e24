package arena

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"

	"snake/game"
)

const (
	// A computer that has died waits respawnMoves. While there are too many computers, one leaves every leaveMoves.
	respawnMoves = MovesPerSecond
	leaveMoves   = MovesPerSecond / 2

	// maxSight is how far from its head any computer looks.
	maxSight = 7
	// A computer looks for a new goal after goalMoves at the latest.
	goalMoves = 8
	// Computers do not hunt a snake that is shorter than minPreyLength, so that a newcomer can settle in.
	minPreyLength = 3 * StartLength

	// These are penalties on a step, measured in cells of distance from the goal: for ending next
	// to a rival's head, and for each free cell by which a narrow place falls short of the computer's foresight.
	riskOfHead, riskOfMissingCell = 50, 100
)

var computerNames = [...]string{
	"Adder", "Asp", "Boa", "Cobra", "Coral", "Krait", "Mamba", "Racer", "Taipan", "Viper", "Python", "Garter",
	"Noodle", "Zigzag", "Slinky", "Wiggle", "Fang", "Hiss", "Loop", "Ribbon", "Twist", "Bagel", "Rattle", "Coil",
}

// computerName returns the name of a computer. When the names run out, they get numbers.
func computerName(first, index int) string {
	name := computerNames[(first+index)%len(computerNames)]
	if round := index / len(computerNames); round > 0 {
		return fmt.Sprint(name, round+1)
	}
	return name
}

// skill is how well a computer plays. Chances are in percent.
type skill struct {
	sight     int // sight is how far it looks for a goal.
	foresight int // foresight is how many free cells it makes sure of before it enters a narrow place.
	wariness  int // wariness is the chance that it keeps away from a rival's head in a step.
	lapses    int // lapses is the chance that it does not steer in a step.
	hunting   int // hunting is the chance that it goes for a rival that it sees.
}

// skills holds the kinds of computer, which are assigned in rotation. Half of them are easy prey.
var skills = [...]skill{
	{sight: 5, foresight: 6, wariness: 30, lapses: 10, hunting: 2},
	{sight: 6, foresight: 16, wariness: 70, lapses: 4, hunting: 8},
	{sight: 5, foresight: 6, wariness: 30, lapses: 10, hunting: 2},
	{sight: maxSight, foresight: maxForesight, wariness: 95, lapses: 1, hunting: 25},
}

// brain is what a computer remembers from step to step.
type brain struct {
	skill
	rng rand.PCG // Each computer has its own generator, so that its random choices do not depend on the other computers.

	goal      image.Point
	forFood   bool // forFood says that the goal is worthless once it holds no food.
	patience  int  // patience counts down the steps for which the goal is kept.
	wantsDash bool
}

func newBrain(seed uint64, index int) brain {
	return brain{skill: skills[index%len(skills)], rng: *rand.NewPCG(seed, uint64(index)+1)}
}

// below returns a random number from 0 to n-1.
func (b *brain) below(n int) int { return int(b.rng.Uint64() % uint64(n)) }

func (b *brain) chance(percent int) bool { return b.below(100) < percent }

// balanceComputers starts and withdraws computers to bring the number of living ones toward wanted.
func (w *World) balanceComputers(wanted int) {
	var shortest *snake
	computers, alive := w.computers(), 0
	for i := range computers {
		if s := &computers[i]; s.Alive() {
			alive++
			if shortest == nil || s.Length < shortest.Length {
				shortest = s
			}
		}
	}
	if alive > wanted && w.moves%leaveMoves == 0 {
		w.Withdraw(shortest.ID)
	}
	for i := 0; i < len(computers) && alive < wanted; i++ {
		if s := &computers[i]; !s.Alive() && w.moves-s.endedAt >= respawnMoves {
			w.Start(s.ID)
			s.brain.patience = 0
			alive++
		}
	}
}

// startComputersDashes starts the dashes that computers have decided on during the move. Like a person's, each begins with the next move.
func (w *World) startComputersDashes() {
	computers := w.computers()
	for i := range computers {
		if s := &computers[i]; s.brain.wantsDash {
			s.brain.wantsDash = false
			w.Dash(s.ID)
		}
	}
}

// think returns a computer's next turn, and updates its goal. It reads only the cells near the computer's head.
func (w *World) think(s *snake) game.Direction {
	b := &s.brain
	b.patience--
	// Choose a new goal if the old one has taken too long, has been reached, or was food that is gone.
	if b.patience <= 0 || s.Head == b.goal || b.forFood && !w.at(b.goal).Kind.Edible() {
		w.chooseGoal(s)
	}
	ahead := w.at(s.Head.Add(Offset(s.Heading)))
	// In a lapse the computer goes straight on, though never into the border or itself.
	if b.chance(b.lapses) && ahead.Kind != Border && ahead.Owner != s.ID {
		return game.Straight
	}
	wary, narrow := b.chance(b.wariness), w.isNarrow(s)
	best, bestScore := game.Straight, math.MinInt
	right := clockwise[s.Heading]
	for _, d := range [...]game.Direction{s.Heading, right, right.Opposite()} {
		next := s.Head.Add(Offset(d))
		// Risks only lower the score, so they are not worked out for a step that cannot be the best.
		score := -distance(next, b.goal)
		if score <= bestScore || w.at(next).Kind.Deadly() {
			continue
		}
		if wary && w.touchesRivalHead(s, next) {
			score -= riskOfHead
		}
		if narrow {
			score -= riskOfMissingCell * (b.foresight - w.countRoom(next, b.foresight))
		}
		if score > bestScore {
			best, bestScore = d, score
		}
	}
	return best
}

func (w *World) touchesRivalHead(s *snake, p image.Point) bool {
	for _, side := range directions {
		if cell := w.at(p.Add(Offset(side))); cell.Kind == Head && cell.Owner != s.ID {
			return true
		}
	}
	return false
}

// isNarrow reports whether the cell ahead of the snake, or one on either side of that, is deadly.
// Otherwise all its steps lead into the same space, and there is no need to measure that.
func (w *World) isNarrow(s *snake) bool {
	forward := Offset(s.Heading)
	ahead, across := s.Head.Add(forward), image.Pt(forward.Y, forward.X)
	return w.at(ahead).Kind.Deadly() || w.at(ahead.Add(across)).Kind.Deadly() || w.at(ahead.Sub(across)).Kind.Deadly()
}

// maxForesight is the most cells that countRoom counts.
const maxForesight = 32

// countRoom counts the free cells that can be reached from start, up to limit. A way that leads out of sight counts as enough.
func (w *World) countRoom(start image.Point, limit int) int {
	var seen [2*maxSight + 1]uint16 // Each row of the square in sight has a bit for each cell.
	var queue [maxForesight + len(directions)]image.Point
	sight := Around(start, maxSight-1)
	seen[maxSight], queue[0] = 1<<maxSight, start
	count := 1
	for i := 0; i < count && count < limit; i++ {
		for _, side := range directions {
			p := queue[i].Add(Offset(side))
			row, bit := p.Y-start.Y+maxSight, uint16(1)<<(p.X-start.X+maxSight)
			if seen[row]&bit != 0 || w.at(p).Kind.Deadly() {
				continue
			}
			if !p.In(sight) {
				return limit
			}
			seen[row] |= bit
			queue[count] = p
			count++
		}
	}
	return min(count, limit)
}

// chooseGoal picks a place to go: away from a closing border, in front of a rival, to food, or anywhere.
func (w *World) chooseGoal(s *snake) {
	b := &s.brain
	b.patience, b.forFood = goalMoves, false
	if !s.Head.In(w.safe) {
		b.goal = image.Point{} // This is the centre of the board.
		return
	}
	food, rival := w.lookAround(s)
	switch {
	// With no rival in sight, Owner is 0, and that snake has length 0.
	case w.snakes[rival.Owner].Length >= minPreyLength && s.State == Solid && b.chance(b.hunting):
		b.cutOff(s, w.snakes[rival.Owner].Head, rival.Ahead())
	case food != s.Head: // There is food in sight.
		b.goal, b.forFood = food, true
	default:
		wander := image.Pt(b.below(2*maxSight+1)-maxSight, b.below(2*maxSight+1)-maxSight)
		b.goal = s.Head.Add(wander).Add(Offset(s.Heading).Mul(maxSight))
	}
	if !b.goal.In(w.safe) {
		b.goal, b.forFood = image.Point{}, false
	}
}

// cutOff sets the goal to a cell ahead of a rival, and asks for a dash if that is needed to get there first.
func (b *brain) cutOff(s *snake, rival image.Point, heading game.Direction) {
	const lead = 4 // The goal is this many cells ahead of the rival.
	b.goal = rival.Add(Offset(heading).Mul(lead))
	steps := distance(s.Head, b.goal)
	b.wantsDash = steps >= lead && steps < 2*lead && s.Length > StartLength
}

// lookAround returns the most tempting food in sight, or the snake's head if there is none, and the cell of the nearest rival's head.
func (w *World) lookAround(s *snake) (food image.Point, rival Cell) {
	const remainsBonus = 4 // Remains come in rows, so they count as this many cells nearer.
	sight := Around(s.Head, s.brain.sight).Intersect(w.safe)
	from := s.Head.Add(Offset(s.Heading)) // Measuring from here favours what is ahead.
	food = s.Head
	toFood, toRival := math.MaxInt, math.MaxInt
	for p := range Points(sight) {
		cell := w.grid.cell(p)
		if cell.Kind == Empty || cell.Kind == Body {
			continue
		}
		steps := distance(from, p)
		if cell.Kind == Remains {
			steps -= remainsBonus
		}
		if cell.Kind.Edible() && steps < toFood {
			food, toFood = p, steps
		} else if cell.Kind == Head && cell.Owner != s.ID && steps < toRival {
			rival, toRival = *cell, steps
		}
	}
	return food, rival
}
