package game

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

const (
	// duelSnakes is how many snakes play a match unless its config says otherwise.
	duelSnakes = 2
	// wantedRunway is the number of free cells ahead beyond which a start gets no better.
	wantedRunway = 8
	// cellsPerSnake is the room that a level without marked starts needs for each snake.
	cellsPerSnake = 2 * (startLength + clearAhead)
)

// MinSize returns the smallest open board for a number of snakes.
func MinSize(snakes int) Size {
	return Size{max(MinWidth, 2*snakes+4), max(MinHeight, snakes+3)}
}

// markedStarts returns the first starts that the level marks, one for each snake, or nil if it marks too few.
func (l Level) markedStarts(snakes int) []Placement {
	if 1+len(l.Starts) < snakes {
		return nil
	}
	return append([]Placement{{l.Head, l.Direction}}, l.Starts[:snakes-1]...)
}

// boardFor lays out the level for a number of snakes. An area that can be reached only from an unused start
// counts as unreachable.
func (l Level) boardFor(snakes int, edges Edges, keepOffWalls bool) *board {
	usedMarks := max(0, len(l.markedStarts(snakes))-1) // The first snake's mark is not among Starts.
	l.Starts = l.Starts[:usedMarks]
	return newBoard(l, edges, keepOffWalls)
}

// validateRoom refuses a board on which not all snakes of a match can start.
func (c Config) validateRoom() error {
	snakes, needed := c.Snakes(), MinSize(c.Snakes())
	if len(c.Levels) == 0 {
		if c.Size.Width < needed.Width || c.Size.Height < needed.Height {
			return fmt.Errorf("board %s is too small for %d snakes: use at least %s", c.Size, snakes, needed)
		}
		return nil
	}
	l := c.Levels[0]
	if l.markedStarts(snakes) == nil && l.boardFor(snakes, c.Edges, false).spreadOut(snakes, nil) == nil {
		return fmt.Errorf("level %q is too small for %d snakes: it needs %d marked starts, or open floor of about %s", l.Name, snakes, snakes, needed)
	}
	return nil
}

// addMatchSnakes puts all snakes of a match on the board, in any match but that of two snakes on an open
// board. The snakes rotate through the starts from round to round, so that none keeps the best one.
func (g *Game) addMatchSnakes() {
	count, shift := g.config.Snakes(), g.roundNumber-1
	var places []Placement
	if g.config.Start == Random {
		places = g.board.spreadOut(count, &g.rng)
	}
	if places == nil {
		places = g.level.markedStarts(count)
	}
	if places == nil {
		places = g.usualPlaces(count)
		r := newRNG(^g.config.Seed) // A new generator gives the same draw in every round.
		shift += r.below(count)
	}
	var keepClear []Point
	for _, place := range places {
		keepClear = place.appendRunway(keepClear, g.board)
	}
	for seat := range count {
		place := places[(seat+shift)%count]
		g.addSnake(place.At, place.Heading, keepClear...)
	}
}

// appendRunway appends the head's cell and those ahead of it, on which no other snake may be laid.
func (p Placement) appendRunway(cells []Point, b *board) []Point {
	for at, n := p.At, 0; n <= clearAhead; at, n = b.next(at, p.Heading), n+1 {
		cells = append(cells, at)
	}
	return cells
}

// usualPlaces returns the starts of a board without enough marked ones. On an open one, each
// snake has a row of its own, from the left and from the right in turn.
func (g *Game) usualPlaces(count int) []Placement {
	if len(g.config.Levels) > 0 {
		return g.board.spreadOut(count, nil)
	}
	size, places := g.level.Size, make([]Placement, count)
	for i := range places {
		x := max(startLength-1, size.Width/4)
		y := (2*i + 1) * size.Height / (2 * count) // Each snake is in the middle of its band of rows.
		places[i] = Placement{Point{x, y}, Right}
		if i%2 == 1 {
			places[i] = Placement{Point{size.Width - 1 - x, y}, Left}
		}
	}
	return places
}

// site is a possible start, with the free cells that are in line with it.
type site struct {
	Placement
	ahead, behind int // ahead and behind count those cells.
	apart         int // apart is the distance to the nearest start that is chosen.
}

// spreadOut chooses starts that are far apart, or returns nil if there is no room
// for them. Without a generator, the same board always gets the same starts.
func (b *board) spreadOut(count int, r *rng) []Placement {
	if b.reachable < count*cellsPerSnake {
		return nil
	}
	if r == nil {
		r = new(newRNG(0))
	}
	// The square root is the side of one snake's share of the floor. A distance beyond 1.3 times that does not
	// count as better, or all starts would end up in the corners.
	sites := b.sites(int(1.3 * math.Sqrt(float64(b.reachable/count))))
	var places []Placement
	for len(places) < count {
		if len(sites) == 0 {
			return nil
		}
		chosen := bestSite(sites, r)
		places = append(places, chosen.Placement)
		sites = slices.DeleteFunc(sites, chosen.crosses)
		for i := range sites {
			sites[i].apart = min(sites[i].apart, b.distance(sites[i].At, chosen.At))
		}
	}
	return places
}

// bestSite returns the site that is farthest from the chosen starts, and then has
// the most room behind and ahead. Among equals it draws one at random.
func bestSite(sites []site, r *rng) site {
	best, equals := sites[0], 0
	for _, s := range sites {
		order := cmp.Or(cmp.Compare(s.apart, best.apart), cmp.Compare(s.behind, best.behind), cmp.Compare(s.ahead, best.ahead))
		if order > 0 {
			best, equals = s, 1
		} else if order == 0 {
			equals++
			if r.below(equals) == 0 {
				best = s
			}
		}
	}
	return best
}

// sites lists every start that has 3 free cells ahead, none of them in a dead end.
// Each site's distance begins at apart, which caps it: a start that is further away is no better.
func (b *board) sites(apart int) (sites []site) {
	for i := range b.cells {
		p := b.point(int32(i))
		for _, d := range directions {
			if ahead := b.freeLine(p, d, 1+wantedRunway) - 1; ahead >= clearAhead {
				behind := b.freeLine(p, d.Opposite(), startLength) - 1
				sites = append(sites, site{Placement{p, d}, ahead, behind, apart})
			}
		}
	}
	return sites
}

// freeLine counts the cells in a line from p that are free and no dead end, up to a limit.
func (b *board) freeLine(p Point, d Direction, limit int) (count int) {
	for ; count < limit && b.at(p) == Floor && b.grades[b.index(p)] < deadEnd; p = p.moved(d) {
		count++
	}
	return count
}

// span returns the corners of the cells that a start needs: its body, and the 3 cells ahead.
func (s site) span() (low, high Point) {
	step := Point{}.moved(s.Heading)
	front := Point{s.At.X + clearAhead*step.X, s.At.Y + clearAhead*step.Y}
	back := Point{s.At.X - s.behind*step.X, s.At.Y - s.behind*step.Y}
	return Point{min(front.X, back.X), min(front.Y, back.Y)}, Point{max(front.X, back.X), max(front.Y, back.Y)}
}

// crosses reports whether two starts need the same cell.
func (s site) crosses(other site) bool {
	low, high := s.span()
	otherLow, otherHigh := other.span()
	return low.X <= otherHigh.X && otherLow.X <= high.X && low.Y <= otherHigh.Y && otherLow.Y <= high.Y
}
