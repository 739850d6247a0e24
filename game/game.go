package game

import "time"

// Game is one game in progress, or its final position.
type Game struct {
	config Config
	mode   *modeSpec
	rng    rng
	status Status

	round

	stage  int // stage is the index of the config's level that is on the board.
	lives  int
	draws  int // draws counts the rounds in a row that nobody took.
	winner int // winner is the snake that took the last round, or noWinner.

	standings      [MaxSnakes]Standing
	moves          int
	speed, slowest int
	elapsed        time.Duration
}

// New sets up the first position.
func New(config Config) (*Game, error) {
	if err := config.Validate(); err != nil {
		return nil, err
	}
	config = config.Normalized()
	mode := &modes[config.Mode]
	g := &Game{
		config: config, mode: mode, rng: newRNG(config.Seed),
		lives: mode.lives, speed: config.Speed, winner: noWinner,
	}
	g.startRound()
	return g, nil
}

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
// a solid one. It does not follow warps, as [Game.Probe] does.
func (g *Game) Next(p Point, d Direction) Point { return g.board.next(p, d) }

// Snakes returns the snakes, in the order that Step takes their directions. That
// includes any that is [Snake.Out]. The slice is the game's own.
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

// RoundTime returns the game time of this round alone.
func (g *Game) RoundTime() time.Duration { return g.roundTime }

// TimeLeft returns what remains of the round, in a mode that limits it.
func (g *Game) TimeLeft() (left time.Duration, limited bool) {
	if g.config.Rules.IsBattlesnake() {
		return 0, false
	}
	return max(0, g.mode.timeLimit-g.roundTime), g.mode.timeLimit > 0
}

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

// Twists returns the twists in force, which in a campaign are those of the level on the board.
func (g *Game) Twists() Twists { return g.active & knownTwists }
