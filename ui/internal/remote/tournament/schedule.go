package tournament

import (
	"math/rand/v2"
	"slices"
)

// schedule says who plays each game, and on which seed. It depends on its three numbers alone, so a tournament that
// is resumed arrives at the same one.
//
// Every group plays the same seeds, and each seed once for each rotation of its seats. Games are numbered seed by
// seed, so that all entrants have played about equally often at any moment.
type schedule struct {
	// groups holds the numbers of the entrants who meet.
	groups [][]int
	seats  int
	seeds  int
}

// newSchedule rounds gamesPerGroup up to a multiple of seats, so that everybody plays each seed from each seat.
func newSchedule(entrants, seats, gamesPerGroup int) schedule {
	return schedule{groups: drawGroups(entrants, seats), seats: seats, seeds: (gamesPerGroup + seats - 1) / seats}
}

func (s schedule) games() int { return s.seeds * len(s.groups) * s.seats }

// game returns the entrant in each seat of a game, and the number to add to the tournament's first seed.
func (s schedule) game(number int) (seated []int, seedOffset int) {
	rotation := number % s.seats
	group := number / s.seats % len(s.groups)
	seedOffset = number / s.seats / len(s.groups)

	// Rotating keeps each entrant's neighbours, so the order is shuffled anew for each seed.
	order := slices.Clone(s.groups[group])
	random := rand.New(rand.NewPCG(uint64(seedOffset), uint64(group)))
	random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	return slices.Concat(order[rotation:], order[:rotation]), seedOffset
}

// drawGroups returns groups of the given size in which everybody meets everybody about equally often.
func drawGroups(entrants, size int) [][]int {
	// An entrant meets size-1 others in each group, and should meet every other about twice. The division rounds up.
	groupsPerEntrant := (2*(entrants-1) + size - 2) / (size - 1)
	for entrants*groupsPerEntrant%size != 0 { // Every group must be full.
		groupsPerEntrant++
	}
	count := entrants * groupsPerEntrant / size

	// Use every possible group if that makes at most twice as many.
	if all := allGroups(entrants, size, 2*count); all != nil {
		return all
	}

	d := newDraw(entrants, size, count)
	d.balance()
	return d.groups
}

// allGroups returns every possible group, which is perfectly even, or nil if there are more than limit.
func allGroups(entrants, size, limit int) (groups [][]int) {
	var extend func(group []int, next int)
	extend = func(group []int, next int) {
		if len(group) == size {
			groups = append(groups, slices.Clone(group))
			return
		}
		for ; next < entrants && len(groups) <= limit; next++ {
			extend(append(group, next), next+1)
		}
	}
	extend(nil, 0)
	if len(groups) > limit {
		return nil
	}
	return groups
}

// draw is an assignment of entrants to groups, as in the draw of a sports tournament. balance improves it.
type draw struct {
	groups [][]int
	// meetings counts, for each two entrants, the groups that hold both.
	meetings [][]int
	// copies counts the groups that have the same members. A second one would only repeat the games of the first.
	copies map[members]int
}

// members is a set of entrants, with one bit for each.
type members [(MaxEntrants + 63) / 64]uint64

func membersOf(group []int) (set members) {
	for _, entrant := range group {
		set[entrant/64] |= 1 << (entrant % 64)
	}
	return set
}

// newDraw deals the entrants into groups in turn, which gives each the same number of groups.
func newDraw(entrants, size, count int) *draw {
	d := &draw{groups: make([][]int, count), meetings: make([][]int, entrants), copies: map[members]int{}}
	for i := range d.meetings {
		d.meetings[i] = make([]int, entrants)
	}
	for place := range count * size {
		group, entrant := place/size, place%entrants
		d.countMeetings(d.groups[group], entrant, 1)
		d.groups[group] = append(d.groups[group], entrant)
	}
	for _, group := range d.groups {
		d.copies[membersOf(group)]++
	}
	return d
}

// balance swaps random members of two groups, and keeps each swap that does not make the draw worse.
func (d *draw) balance() {
	const triesPerPlace = 100
	random := rand.New(rand.NewPCG(1, 1)) // The seed is fixed, so that a resumed tournament gets the same groups.
	size := len(d.groups[0])
	for range triesPerPlace * size * len(d.groups) {
		first, second := d.groups[random.IntN(len(d.groups))], d.groups[random.IntN(len(d.groups))]
		i, j := random.IntN(size), random.IntN(size)
		a, b := first[i], second[j]
		if slices.Contains(first, b) || slices.Contains(second, a) {
			continue
		}
		if worse := d.replace(first, i, b) + d.replace(second, j, a); worse > 0 {
			// Undo the swap.
			d.replace(first, i, a)
			d.replace(second, j, b)
		}
	}
}

// replace puts an entrant in one place of a group, and returns how much worse that makes the draw.
func (d *draw) replace(group []int, place, entrant int) int {
	worse := d.countMeetings(group, group[place], -1) + d.countCopy(group, -1)
	group[place] = entrant
	return worse + d.countMeetings(group, entrant, 1) + d.countCopy(group, 1)
}

// countCopy adds change to the number of groups like this one, and returns how much worse that makes the draw.
func (d *draw) countCopy(group []int, change int) int {
	const penalty = 100 // A repeated group weighs far more than uneven meetings.
	set := membersOf(group)
	before := d.copies[set]
	after := before + change
	d.copies[set] = after
	if after == 0 {
		delete(d.copies, set)
	}
	return penalty * (after*after - before*before)
}

// countMeetings adds change to an entrant's meetings with the others in a group. It returns by how much the sum of
// the squares of all counts has grown. That sum is least when the counts are equal.
func (d *draw) countMeetings(group []int, entrant, change int) (growth int) {
	for _, other := range group {
		if other != entrant {
			before := d.meetings[entrant][other]
			after := before + change
			d.meetings[entrant][other], d.meetings[other][entrant] = after, after
			growth += after*after - before*before
		}
	}
	return growth
}
