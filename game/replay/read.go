package replay

import (
	"errors"
	"fmt"
	"io"
	"math"

	"snake/game"
)

// Read decodes a file, plays it out and checks the result that it states. The
// recording can be played on. An error is one line that names the cause.
func Read(in io.Reader) (*Recording, error) { return readWithin(in, gameLimits) }

// readWithin is Read with given limits, which tests make small.
func readWithin(in io.Reader, limits usage) (*Recording, error) {
	file, err := scan(in)
	if err != nil {
		return nil, err
	}
	stated, ok := parseResult(file.result)
	if !ok {
		return nil, errors.New("the replay is damaged: its result cannot be read")
	}
	var r *Recording
	config, err := parseSetup(file.setup)
	if err == nil {
		r, err = Start(config)
	}
	if err != nil {
		return nil, fmt.Errorf("the replay cannot be played: %w", err)
	}

	r.credit, r.seats = file.credit, file.seats
	r.limits = limitsOf(config, limits)
	snakes := config.Snakes()
	// A valid file can have 2 inputs more than the limit: the one that exceeds it, and the quit that follows.
	if countInputs(file.inputs, snakes) > int64(r.limits.inputs)+2 {
		return nil, errTooManyInputs
	}
	if err := r.playAll(runReader{snakes: snakes, chunks: file.inputs}); err != nil {
		return nil, err
	}
	if actual := resultOf(r.game); actual != stated {
		return nil, fmt.Errorf("the result differs: the replay states %q but plays out to %q", stated, actual)
	}
	return r, nil
}

// countInputs counts the inputs, so that too many can be refused before any is
// played. It does not validate them, which makes it ten times as fast as a runReader.
func countInputs(chunks [][]byte, snakes int) (total int64) {
	var count int64
	lettersLeft := 0 // These letters belong to the further snakes of a move.
	for _, chunk := range chunks {
		for _, b := range chunk {
			switch {
			case isDigit(b):
				count = min(10*count+int64(b-'0'), math.MaxInt32)
			case lettersLeft > 0:
				lettersLeft--
			default:
				total += max(count, 1)
				count = 0
				if snakes > 1 && isTurnLetter(b) {
					lettersLeft = snakes - 1
				}
			}
		}
	}
	return total
}

// playAll plays and records the inputs, and leaves checkpoints on the way.
func (r *Recording) playAll(inputs runReader) error {
	g := r.game
	var work int64
	for {
		run, err := inputs.next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		turns := run.input.turns()
		for range run.count {
			if g.Status() != game.Playing {
				return fmt.Errorf("the result differs: the replay goes on after its game has ended with %q", resultOf(g))
			}
			if err := r.used.check(&r.limits); err != nil && run.input != quit {
				return err
			}
			moves := g.Moves()
			if run.input.isMove() {
				r.Step(turns[:]...)
			} else {
				r.control(run.input)
			}
			work += workOf(g)
			if work >= r.checkpoints.due && g.Moves() > moves {
				r.checkpoints.add(g, cursor{offset: len(r.text), done: r.last.count, work: work})
			}
		}
	}
}
