package autopilot

import "slices"

// maxDoorCells is the largest board on which doors are rated, as that is O(cells²).
const maxDoorCells = 1000

// doors rates the cells by what a new wall there would do. Walls make no dead end, but
// they can leave a room with one door, and food in there is fatal to a long snake.
// No wall is built on a body, so the pilot covers the worst cells when it eats.
type doors struct {
	*terrain
	walls  int     // walls is the number of walls for which damage was computed.
	damage []int32 // damage counts the cells that a wall would put behind one door, or is noWall.

	// The remaining fields are the state of a depth-first search for the largest 2-connected part of the board.
	origins        [2]cell // origins are where it may start: at the first of them that is no wall.
	order          []int32 // order numbers the cells as they are visited, from 1.
	count, largest int32   // count is the cells visited, and largest the size of the largest part so far.
}

const (
	noWall    = -1 // No wall can be built on such a cell.
	maxDamage = 12 // A larger room counts no more, so that it does not outweigh all others.
)

func newDoors(t *terrain) *doors {
	return &doors{terrain: t, damage: make([]int32, len(t.points)), order: make([]int32, len(t.points))}
}

// rate brings damage up to date, by putting a wall on each cell in turn and measuring the board.
func (d *doors) rate(body []step) {
	if d.walls == d.wallCount {
		return
	}
	d.walls, d.origins = d.wallCount, [...]cell{body[len(body)-1].to, body[0].to}
	open, core := d.measure()
	for c := range cell(len(d.points)) {
		d.damage[c] = noWall
		if d.isWall[c] {
			continue
		}
		d.isWall[c] = true
		if !slices.ContainsFunc(d.links[c][:], d.deadEnd) {
			if !d.nearWall(c) {
				d.damage[c] = 0
			} else if openThen, coreThen := d.measure(); openThen == open-1 {
				d.damage[c] = max(0, core-1-coreThen)
			}
		}
		d.isWall[c] = false
	}
}

func (d *doors) open(c cell) bool { return c != noCell && !d.isWall[c] }

// deadEnd reports whether c is an open cell with fewer than two ways out.
func (d *doors) deadEnd(c cell) bool {
	if !d.open(c) {
		return false
	}
	ways := 0
	for _, n := range d.links[c] {
		if d.open(n) {
			ways++
		}
	}
	return ways < 2
}

// nearWall reports whether any of the 8 cells around c is a wall or off the board.
func (d *doors) nearWall(c cell) bool {
	for i, side := range d.around[c] {
		if !d.open(side) || !d.open(d.around[side][(i+1)%len(directions)]) {
			return true
		}
	}
	return false
}

// measure counts the cells that are connected to the snake, and those of the largest
// part in which no single cell is the only way between two others.
func (d *doors) measure() (open, core int32) {
	clear(d.order)
	d.count, d.largest = 0, 0
	if d.isWall[d.origins[0]] {
		d.visit(d.origins[1])
	} else {
		d.visit(d.origins[0])
	}
	return d.count, d.largest
}

// visit is Tarjan's search. It returns the earliest cell that the subtree of c
// touches, and how many of the subtree's cells are in no finished part.
func (d *doors) visit(c cell) (earliest, unfinished int32) {
	d.count++
	d.order[c], earliest, unfinished = d.count, d.count, 1
	for _, n := range d.links[c] {
		switch {
		case !d.open(n): // The search does not enter walls.
		case d.order[n] > 0:
			earliest = min(earliest, d.order[n])
		default:
			if low, size := d.visit(n); low >= d.order[c] {
				d.largest = max(d.largest, size+1)
			} else {
				earliest, unfinished = min(earliest, low), unfinished+size
			}
		}
	}
	return earliest, unfinished
}

// exposure returns the mean damage of a wall on the cells that a position leaves vacant,
// as a percentage of the mean on all cells.
func (d *doors) exposure(p *position) int {
	var sum, count, vacantSum, vacantCount int
	for c, damage := range d.damage {
		if damage == noWall {
			continue
		}
		damage := int(min(damage, maxDamage))
		sum, count = sum+damage, count+1
		if p.entry[c] <= 0 {
			vacantSum, vacantCount = vacantSum+damage, vacantCount+1
		}
	}
	if vacantSum == 0 {
		return 0
	}
	return 100 * vacantSum * count / (sum * vacantCount)
}
