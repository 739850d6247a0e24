// Package game holds the rules of Snake.
//
// It has no I/O and no clock: a game is its [Config] plus the calls of Step,
// Faster, Slower and Quit, and the same ones give the same game on every
// machine and in every release.
package game

import "time"

// Game is one game in progress, or its final position.
type Game struct {
	config Config
	rules  *rules
	rng    rng
	status Status
	// limitsDraws lets a deadlock end the game, which it did not in the first release.
	limitsDraws bool

	// These are reset for each round, which is a life or level of a campaign, or
	// a round of versus. Other modes have one round.
	level      Level
	active     Twists
	board      *board
	seats      []*Snake // seats holds every snake, by its index.
	snakes     []*Snake // snakes holds those that are on the board.
	remains    []Point
	food       []Point
	bonus      bonus
	roundEaten int
	roundTime  time.Duration
	roundOver  bool
	twists     []hooks
	worldMoves int // worldMoves is the twists' clock: the moves of this round, without a fatal one.
	access     access
	wrapsFood  bool // wrapsFood is set by a twist that deals food as a lock or a crate.
	wrapped    int  // wrapped counts those on the board.
	incidents  []Incident

	stage  int // stage is the index of the config's level that is on the board.
	round  int // round counts the rounds that have started.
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
	rules := &modes[config.Mode]
	g := &Game{
		config: config, rules: rules, rng: newRNG(config.Seed),
		lives: rules.lives, speed: config.Speed, winner: noWinner, limitsDraws: !config.InFirstRelease(),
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

// Food returns where the food lies that can be eaten now, apart from [Game.Remains].
// Where it comes in pairs, 2n and 2n+1 are twins. The slice is the game's own,
// and holds until the next step.
func (g *Game) Food() []Point { return g.food }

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
	return max(0, g.rules.timeLimit-g.roundTime), g.rules.timeLimit > 0
}

// crossingMoves is enough moves to cross an empty board from corner to corner.
func (g *Game) crossingMoves() int { return g.board.size.Width + g.board.size.Height }

// Quit ends the game, with its score kept.
func (g *Game) Quit() {
	g.NextRound()
	if g.status == Playing {
		g.status = Quit
	}
}
