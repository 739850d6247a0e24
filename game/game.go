package game

import "time"

// Game is one game in progress, or its final position.
//
// Each snake has a seat, which is its index in [Game.Snakes]. It keeps its seat for the whole game, and
// scores and turns are indexed by it. A game with one snake has only seat 0.
type Game struct {
	config Config
	mode   *modeSpec // mode says how the config's mode differs from the classic game.
	rng    rng
	status Status

	round // round holds the board, the snakes and the food.

	standings      [MaxSnakes]Standing // standings holds each seat's score.
	moves          int
	speed, slowest int // slowest is the lowest speed of any move so far, or 0 before the first.
	elapsed        time.Duration

	// Only a campaign and versus, which have several rounds, use these.
	levelIndex int // levelIndex is the index of the config's level that is on the board.
	lives      int
	draws      int // draws counts the rounds in a row that ended in a draw.
	winner     int // winner is the seat that won the last round, or noWinner.
}

// New sets up the first position. Its error names what is wrong with the config.
func New(config Config) (*Game, error) {
	if err := config.Validate(); err != nil {
		return nil, err
	}
	config = config.Normalized()
	mode := &modes[config.Mode]
	g := &Game{
		config: config,
		mode:   mode,
		rng:    newRNG(config.Seed),
		speed:  config.Speed,
		lives:  mode.lives,
		winner: noWinner,
	}
	g.startRound()
	return g, nil
}

// startRound lays out a fresh board, with the snakes and the first food.
func (g *Game) startRound() {
	g.resetRound()
	if g.config.Rules.IsBattlesnake() {
		g.startBattlesnakeRound()
		return
	}
	g.addSnakes()
	if g.hasTwists() {
		g.startTwists()
	}
	g.stockFood()
	g.checkEnd() // A level can be so small that the snake fills it.
}

// hasTwists reports whether moves have to go through the code for twists, the optional rules such as fog or
// mines. That is also true on a level with warps (teleporters), because they are implemented as a hidden
// twist, warpTwist. It is false in the classic game.
func (g *Game) hasTwists() bool { return g.activeTwists != 0 }

// Config returns what the game was started with, normalized.
func (g *Game) Config() Config { return g.config }

// Mode returns the game's mode.
func (g *Game) Mode() Mode { return g.config.Mode }

// Status returns [Playing] while the game goes on, and afterwards the reason why it ended.
func (g *Game) Status() Status { return g.status }

// Level returns the level on the board. An open board is a level without name or walls.
func (g *Game) Level() Level { return g.level }

// Size returns the size of the board, which changes with the level.
func (g *Game) Size() Size { return g.board.size }

// Edges returns what the border does, which changes with the level.
func (g *Game) Edges() Edges { return g.board.edges }

// At returns what a cell holds. Everything off the board is wall.
func (g *Game) At(p Point) Cell { return g.board.at(p) }

// Next returns the neighbour of p: across a wrapping edge, or off the board beyond
// a solid one. [Game.Probe] reports where a head that moves there really ends up.
func (g *Game) Next(p Point, d Direction) Point { return g.board.next(p, d) }

// Snakes returns the snakes by seat, which is the order in which Step expects their directions. In versus,
// that includes any that has left the board ([Snake.Out]). The slice belongs to the game.
func (g *Game) Snakes() []*Snake { return g.seats }

// Score returns the first snake's points so far.
func (g *Game) Score() int { return g.standings[0].Score }

// Eaten returns how many foods the first snake has eaten, in all rounds.
func (g *Game) Eaten() int { return g.standings[0].Eaten }

// Longest returns the greatest length that the first snake has had.
func (g *Game) Longest() int { return g.standings[0].Longest }

// Moves returns the number of steps so far, including a fatal or blocked one.
func (g *Game) Moves() int { return g.moves }

// Elapsed returns the game time: the sum of the intervals of all moves.
func (g *Game) Elapsed() time.Duration { return g.elapsed }

// Quit ends the game, with its score kept.
func (g *Game) Quit() {
	// Between two rounds, a screen may already have called NextRound, and a replay does not record that.
	// Calling it here makes the final position the same either way.
	g.NextRound()
	if g.status == Playing {
		g.status = Quit
	}
}

// Clone returns a copy that plays on exactly as g would, and that no later call
// on g can change. It is O(cells). The config's levels are shared, as nothing
// writes to them.
func (g *Game) Clone() *Game {
	clone := *g
	// The round holds everything that a move changes through a pointer or a slice, so it needs a deep copy.
	g.round.copyTo(&clone.round)
	return &clone
}
