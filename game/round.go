package game

import (
	"cmp"
	"slices"
	"time"
)

// round is all that starts afresh with a life or a level of a campaign, or with a round of versus. Other
// modes have a single round.
//
// The embedded access holds a pointer to the embedded position, so a round must be copied with copyTo.
// After a plain assignment, the copy would still point into the original.
type round struct {
	position
	food  []Point
	level Level

	roundNumber int // roundNumber counts from 1.
	roundEaten  int // roundEaten counts the first snake's foods.
	roundTime   time.Duration
	roundOver   bool // roundOver means that this round has ended, and another follows.

	bonus   bonus   // bonus is used in arcade.
	remains []Point // remains is the food that crashed snakes have left, in versus.
	safe    area    // safe is the part of the board without hazards, in royale.

	// roundMoves is the clock of twists and hazards: the moves of this round, without a fatal one.
	roundMoves int

	// Only a round with twists uses the rest.
	access
	twists    []hooks    // twists holds the state of each twist in force.
	incidents []Incident // incidents lists what the twists did in the last step.
	gatesFood bool       // gatesFood is set by a twist that puts a lock or a crate in place of each new food.
	gated     int        // gated counts the locks and crates on the board.
}

// resetRound replaces the round with the next, which has its board but no snake or food yet.
func (g *Game) resetRound() {
	g.round = round{
		level:       openLevel(g.config.Size),
		roundNumber: g.roundNumber + 1,
		incidents:   g.incidents,                       // These stay, since they are those of the last step.
		food:        make([]Point, 0, 2*g.config.Food), // With the portal twist, each food is a pair.
	}
	g.access.position = &g.position
	if len(g.config.Levels) > 0 {
		g.level = g.config.Levels[g.levelIndex]
	}
	edges := g.config.Edges
	if g.mode.ownLevels {
		edges = cmp.Or(g.level.Edges, Solid)
	}
	g.activeTwists = g.twistsOfRound()
	g.board = g.level.boardFor(g.config.Snakes(), edges, g.Paired())
}

// copyTo makes c a deep copy of r.
func (r *round) copyTo(c *round) {
	*c = *r
	c.position = r.position.clone()
	c.access.position = &c.position
	c.food = cloneWithCapacity(r.food)
	c.remains = slices.Clone(r.remains)
	c.reached = slices.Clone(r.reached)
	c.incidents = cloneWithCapacity(r.incidents)
	c.twists = make([]hooks, len(r.twists))
	for i, t := range r.twists {
		c.twists[i] = t.clone()
	}
}

// cloneWithCapacity copies a slice with its spare capacity, so that the moves of a cloned game
// allocate nothing either.
func cloneWithCapacity[T any](list []T) []T { return append(make([]T, 0, cap(list)), list...) }

// BetweenRounds reports whether a round has ended and the game has not. The
// last position stays on the board, for a screen to show, until NextRound.
func (g *Game) BetweenRounds() bool { return g.roundOver }

// NextRound sets up the next round, if one is due. Step, Faster, Slower and Quit all begin by calling it,
// so calling it earlier never changes the outcome.
func (g *Game) NextRound() {
	for g.roundOver { // A level that the snake fills is over as soon as it starts.
		g.startRound()
	}
}
