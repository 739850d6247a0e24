package replay

import "errors"

// These limits are above what people and the autopilot produce. They bound the
// time and memory that it takes to refuse a file.
const (
	maxFileSize  = 32 << 20
	maxLines     = 1_000_000 // Blank lines do not count.
	maxLineSize  = 64 << 10
	maxSetupSize = 256 << 10 // The setup is the settings and the levels.
	maxInputs    = 1_000_000_000

	// maxIdle is how many inputs in a row may leave the score as it is: 69 hours
	// at the top speed. It also bounds a whole match of versus, which no score ends.
	maxIdle = 5_000_000

	// maxRoundCells bounds the boards that are laid out after the first, since
	// three moves can draw a round and a new one costs as much as it has cells.
	maxRoundCells = 1_000_000
)

var (
	errTooLarge      = errors.New("the file is past the limits of a replay: it is over 32 MiB")
	errTooManyLines  = errors.New("the file is past the limits of a replay: it has over 1,000,000 lines")
	errLongLine      = errors.New("the file is past the limits of a replay: it has a line of over 64 KiB")
	errLargeSetup    = errors.New("the replay is past the limits: its levels take over 256 KiB")
	errTooManyInputs = errors.New("the replay is past the limits: it has over 1,000,000,000 moves")
	errIdle          = errors.New("the replay is of an endless game: over 5,000,000 moves without a point")
	errLongMatch     = errors.New("the replay is of an endless game: a match of over 5,000,000 moves")
	errTooManyRounds = errors.New("the replay is of an endless game: its rounds take over 1,000,000 cells of board")
)
