package game

import "slices"

// addSnakes puts the snakes of a new round on the board. The second of two on an open board starts
// opposite the first.
func (g *Game) addSnakes() {
	count := g.config.Snakes()
	duelOnLevel := count == duelSnakes && len(g.config.Levels) > 0
	if count > duelSnakes || duelOnLevel {
		g.addMatchSnakes()
		return
	}
	head, heading := g.startingPlace()
	g.addSnake(head, heading)
	if count == duelSnakes {
		mirrored := Point{g.level.Size.Width - 1 - head.X, g.level.Size.Height - 1 - head.Y}
		g.addSnake(mirrored, heading.Opposite())
	}
}

// startingPlace returns where the first snake's head goes.
func (g *Game) startingPlace() (Point, Direction) {
	head, heading, area := g.level.Head, g.level.Direction, g.level.Size
	if g.mode.rivals > 0 {
		// Each snake has its own half, so that they do not start on a collision course.
		area.Height /= 2
		head = Point{max(startLength-1, area.Width/4), area.Height / 2}
	}
	if g.config.Start != Random {
		return head, heading
	}
	// Reservoir sampling: the nth place that fits replaces the choice once in n times.
	fitting := 0
	for i := range g.board.cells {
		for _, d := range directions {
			p := g.board.point(int32(i))
			if !g.fits(p, d, area) {
				continue
			}
			fitting++
			if g.rng.below(fitting) == 0 {
				head, heading = p, d
			}
		}
	}
	return head, heading
}

// addSnake lays as much of a snake as fits in a line behind its head, and stops before any cell of
// keepClear. The rest grows later.
func (g *Game) addSnake(head Point, heading Direction, keepClear ...Point) {
	var body []Point
	for p := head; len(body) < startLength && g.board.at(p) == Floor; p = g.board.next(p, heading.Opposite()) {
		if p != head && slices.Contains(keepClear, p) {
			break
		}
		g.board.put(p, Body)
		body = append(body, p)
	}
	s := g.seatSnake(body, heading)
	s.growth = startLength - len(body)
	g.noteLength(s, s.length)
}

// seatSnake puts a new snake on the given cells, head first, and gives it the next seat (index in g.seats).
func (g *Game) seatSnake(body []Point, heading Direction) *Snake {
	s := newSnake(max(g.board.reachable, len(body)), heading)
	s.index = len(g.seats)
	for _, p := range slices.Backward(body) {
		s.pushHead(p)
		g.board.put(p, Body)
	}
	g.seats = append(g.seats, s)
	g.snakes = append(g.snakes, s)
	return s
}

// fits reports whether a whole snake and the cells ahead of it fit in a line within an area that
// begins at the top left of the board.
func (pos *position) fits(head Point, heading Direction, area Size) bool {
	p := head
	for range clearAhead {
		p = p.moved(heading)
	}
	for range clearAhead + startLength {
		if !area.Contains(p) || pos.board.grades[pos.board.index(p)] == unreachable {
			return false
		}
		p = p.moved(heading.Opposite())
	}
	return true
}
