package game

import "time"

// Game is one game in progress, or its final position.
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
	draws      int // draws counts the rounds in a row that nobody took.
	winner     int // winner is the seat that took the last round, or noWinner.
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

// hasTwists reports whether any twist is in force, or the level has warps, which work as one does.
// It is false in the classic game.
func (g *Game) hasTwists() bool { return g.active != 0 }

// Config returns what the game was started with, normalized.
func (g *Game) Config() Config { return g.config }

// Mode returns the game's mode.
func (g *Game) Mode() Mode { return g.config.Mode }

// Status tells whether the game goes on, or why it ended.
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
// a solid one. [Game.Probe] tells where a head that moves there really ends up.
func (g *Game) Next(p Point, d Direction) Point { return g.board.next(p, d) }

// Snakes returns the snakes, in the order that Step takes their directions. In
// versus, that includes any that is [Snake.Out]. The slice is the game's own.
func (g *Game) Snakes() []*Snake { return g.seats }

// Score returns the first snake's points so far.
func (g *Game) Score() int { return g.standings[0].Score }

// Eaten returns how many foods the first snake has eaten, in all rounds.
func (g *Game) Eaten() int { return g.standings[0].Eaten }

// Longest returns the greatest length that the first snake has had.
func (g *Game) Longest() int { return g.standings[0].Longest }

// Moves counts the steps, a fatal or blocked one too.
func (g *Game) Moves() int { return g.moves }

// Elapsed returns the game time: the sum of the intervals of all moves.
func (g *Game) Elapsed() time.Duration { return g.elapsed }

// Quit ends the game, with its score kept.
func (g *Game) Quit() {
	g.NextRound()
	if g.status == Playing {
		g.status = Quit
	}
}

// Clone returns a copy that plays on exactly as g would, and that no later call
// on g can change. It is O(cells). The config's levels are shared, as nothing
// writes to them.
func (g *Game) Clone() *Game {
	c := *g
	g.copyTo(&c.round)
	return &c
}
