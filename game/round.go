package game

import (
	"cmp"
	"slices"
)

// clearAhead is how many cells before the head a random start and anything harmful leave free.
const clearAhead = 3

// BetweenRounds reports whether a round has ended and the game has not. The
// last position stays on the board, for a screen to show, until NextRound.
func (g *Game) BetweenRounds() bool { return g.roundOver }

// NextRound sets up the next round, if one is due. Every input begins by
// calling it, so calling it earlier never changes the game.
func (g *Game) NextRound() {
	for g.roundOver { // A level that the snake fills is over as soon as it starts.
		g.roundOver = false
		g.startRound()
	}
}

func (g *Game) startRound() {
	g.level = openLevel(g.config.Size)
	if len(g.config.Levels) > 0 {
		g.level = g.config.Levels[g.stage]
	}
	edges := g.config.Edges
	if g.rules.setsRules {
		edges = cmp.Or(g.level.Edges, Solid)
	}
	g.active = g.twistsOfRound()
	g.board = g.level.boardFor(g.config.Snakes(), edges, g.Paired())
	g.food = make([]Point, 0, 2*g.config.Food)
	g.bonus, g.roundEaten, g.roundTime = bonus{}, 0, 0
	g.seats, g.snakes, g.remains = nil, nil, nil
	g.round++

	g.addSnakes()
	g.startTwists()
	g.stockFood()
	g.checkEnd() // A level can be so small that the snake fills it.
}

func (g *Game) addSnakes() {
	count := g.config.Snakes()
	if count > duelSnakes || count == duelSnakes && len(g.config.Levels) > 0 {
		g.addRivals()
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
	if g.rules.rivals > 0 {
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
			if p := g.board.point(int32(i)); g.fits(p, d, area) {
				if fitting++; g.rng.below(fitting) == 0 {
					head, heading = p, d
				}
			}
		}
	}
	return head, heading
}

// fits reports whether a whole snake and the cells ahead of it lie in a line within area.
func (g *Game) fits(head Point, heading Direction, area Size) bool {
	p := head
	for range clearAhead {
		p = p.moved(heading)
	}
	for range clearAhead + startLength {
		if !area.Contains(p) || g.board.grades[g.board.index(p)] == unreachable {
			return false
		}
		p = p.moved(heading.Opposite())
	}
	return true
}

// addSnake lays as much of a snake as fits behind its head, up to any cell of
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
	s := newSnake(max(g.board.reachable, len(body)), heading)
	s.index, s.growth = len(g.snakes), startLength-len(body)
	for _, p := range slices.Backward(body) {
		s.pushHead(p)
	}
	g.seats, g.snakes = append(g.seats, s), append(g.snakes, s)
	g.noteLength(s)
}
