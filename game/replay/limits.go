package replay

import (
	"errors"

	"snake/game"
)

// The limits of a file bound the memory and the time that it takes to scan one. The
// largest file that a recording can write stays within them, even in UTF-16.
const (
	maxFileSize = 72 << 20
	maxLines    = 1_000_000 // Blank lines do not count.
	maxLineSize = 64 << 10

	// maxOtherText bounds the text that is neither setup nor inputs, which is slow to search.
	maxOtherText = 2 << 20
)

// maxSetupSize bounds the settings and the levels, both in Start and in Read.
const maxSetupSize = 1 << 20

// usage is how much a game has used of each thing that is limited.
type usage struct {
	inputs     int
	idle       int // idle counts the inputs since the score last changed.
	roundCells int // roundCells counts the cells of all finished rounds. Laying out a board costs as much as it has cells.
	textSize   int // textSize is the size of the inputs in a file.
}

// gameLimits bounds the time that it takes to play a file. Once a game is past
// one of them, a recording quits it and Read accepts only that quit. So every
// file that is written can be read.
var gameLimits = usage{inputs: 1_000_000_000, idle: 10_000_000, roundCells: 5_000_000, textSize: 32 << 20}

// maxMatchInputs replaces the limit on inputs in versus, which no score ends.
const maxMatchInputs = 10_000_000

// minRoundCells is the least that a round counts for, since even a tiny board has a fixed cost to set up.
const minRoundCells = 200

// limitsOf returns the limits for a game with this config.
func limitsOf(config game.Config, limits usage) usage {
	if config.Snakes() > 1 {
		limits.inputs = min(limits.inputs, maxMatchInputs)
	}
	return limits
}

// lastRunsSize is the slack, in bytes, for the few runs of inputs that are written after textSize is exceeded.
const lastRunsSize = 64

var (
	errTooLarge      = errors.New("the file is past the limits of a replay: it is over 72 MiB")
	errTooManyLines  = errors.New("the file is past the limits of a replay: it has over 1,000,000 lines")
	errLongLine      = errors.New("the file is past the limits of a replay: it has a line of over 64 KiB")
	errOtherText     = errors.New("the file is past the limits of a replay: it has over 2 MiB of other text")
	errLargeSetup    = errors.New("the levels are past the limits of a replay: they take over 1 MiB")
	errLargeInputs   = errors.New("the replay is past the limits: its moves take over 32 MiB")
	errTooManyInputs = errors.New("the replay is past the limits: it has over 1,000,000,000 moves, or 10,000,000 in a match")
	errIdle          = errors.New("the replay is of an endless game: over 10,000,000 moves without a point")
	errTooManyRounds = errors.New("the replay is of an endless game: its rounds take over 5,000,000 cells of board")
)

// check returns an error for the first limit that u exceeds, or nil.
func (u *usage) check(limits *usage) error {
	switch {
	case u.inputs > limits.inputs:
		return errTooManyInputs
	case u.idle > limits.idle:
		return errIdle
	case u.roundCells > limits.roundCells:
		return errTooManyRounds
	case u.textSize > limits.textSize:
		return errLargeInputs
	}
	return nil
}

// count adds the input that was just applied to g.
func (u *usage) count(g *game.Game, scored bool) {
	u.inputs++
	u.idle++
	if scored {
		u.idle = 0
	}
	if g.BetweenRounds() {
		u.roundCells += max(cellsOf(g), minRoundCells)
	}
}

func cellsOf(g *game.Game) int { return g.Size().Width * g.Size().Height }
