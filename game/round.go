package game

import (
	"cmp"
	"slices"
	"time"
)

// round is all that starts afresh with a life or level of a campaign, or a round of versus.
// Other modes have one. Its food and access point to its position, so it is copied only by copyTo.
type round struct {
	position
	foods
	access

	level       Level
	roundNumber int // roundNumber counts from 1.
	roundEaten  int
	roundTime   time.Duration
	roundOver   bool
	twists      []hooks
	worldMoves  int // worldMoves is the twists' clock: the moves of this round, without a fatal one.
	incidents   []Incident
	safe        area // safe is the part of the board without hazards, in royale.
}

func (r *round) copyTo(c *round) {
	*c = *r
	c.position = r.clone()
	c.foods.position, c.access.position = &c.position, &c.position
	c.food, c.remains = cloneWithCapacity(r.food), slices.Clone(r.remains)
	c.reached, c.incidents = slices.Clone(r.reached), cloneWithCapacity(r.incidents)
	c.twists = make([]hooks, len(r.twists))
	for i, t := range r.twists {
		c.twists[i] = t.clone()
	}
}

// cloneWithCapacity keeps the spare capacity, so that the copy's moves allocate nothing either.
func cloneWithCapacity[T any](list []T) []T { return append(make([]T, 0, cap(list)), list...) }

// report adds an incident that s caused, or that no snake did if s is nil.
func (r *round) report(kind IncidentKind, at Point, s *Snake) {
	incident := Incident{Kind: kind, At: at, Snake: -1}
	if s != nil {
		incident.Snake = s.index
	}
	r.incidents = append(r.incidents, incident)
}

// BetweenRounds reports whether a round has ended and the game has not. The
// last position stays on the board, for a screen to show, until NextRound.
func (g *Game) BetweenRounds() bool { return g.roundOver }

// NextRound sets up the next round, if one is due. Every input begins by
// calling it, so calling it earlier never changes the game.
func (g *Game) NextRound() {
	for g.roundOver { // A level that the snake fills is over as soon as it starts.
		g.startRound()
	}
}

func (g *Game) startRound() {
	// The incidents stay, since they are those of the last step.
	g.round = round{level: openLevel(g.config.Size), roundNumber: g.roundNumber + 1, incidents: g.incidents}
	g.foods.position, g.access.position = &g.position, &g.position
	if len(g.config.Levels) > 0 {
		g.level = g.config.Levels[g.stage]
	}
	edges := g.config.Edges
	if g.mode.setsRules {
		edges = cmp.Or(g.level.Edges, Solid)
	}
	g.active = g.twistsOfRound()
	g.board = g.level.boardFor(g.config.Snakes(), edges, g.Paired())
	g.food = make([]Point, 0, 2*g.config.Food)

	if g.config.Rules.IsBattlesnake() {
		g.startBattlesnakeRound()
		return
	}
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
			if p := g.board.point(int32(i)); g.fits(p, d, area) {
				fitting++
				if g.rng.below(fitting) == 0 {
					head, heading = p, d
				}
			}
		}
	}
	return head, heading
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
	s := g.seatSnake(body, heading)
	s.growth = startLength - len(body)
	g.noteLength(s, s.length)
}

// seatSnake gives the next seat to a new snake that lies on the given cells, head first.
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

func (g *Game) twistsOfRound() Twists {
	twists := g.config.ActiveTwists()
	if g.mode.setsRules {
		twists = g.level.Twists
	}
	if len(g.level.Warps) > 0 {
		twists |= TwistsOf(warpRules)
	}
	return twists
}

// startTwists sets the twists up for a round whose board and snakes are in place.
func (g *Game) startTwists() {
	if g.active == 0 {
		return
	}
	g.board.addItemLayer()
	g.incidents = make([]Incident, 0, usualIncidents)
	g.startWarps()
	for _, t := range g.active.List() {
		g.twists = append(g.twists, twistTable[t].start(g, newTwistRNG(g.config.Seed, t, g.roundNumber)))
	}
}
