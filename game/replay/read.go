package replay

import (
	"errors"
	"fmt"
	"io"

	"snake/game"
)

// Read decodes a file, plays it out and checks the result that it states. The
// recording can be played on. An error is one line that names the cause.
func Read(in io.Reader) (*Recording, error) {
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

	snakes := config.Mode.Snakes()
	if err := checkLength(file.inputs, snakes); err != nil {
		return nil, err
	}
	if err := r.playAll(runReader{snakes: snakes, chunks: file.inputs}); err != nil {
		return nil, err
	}
	if actual := resultOf(r.game); actual != stated {
		return nil, fmt.Errorf("the result differs: the replay states %q but plays out to %q", stated, actual)
	}
	return r, nil
}

// checkLength counts the inputs, so that too many are refused before any is
// played. It does not validate them, which makes it ten times as fast as a runReader.
func checkLength(chunks [][]byte, snakes int) error {
	var total, count int64
	secondSnake := false
	for _, chunk := range chunks {
		for _, b := range chunk {
			switch {
			case isDigit(b):
				count = min(10*count+int64(b-'0'), maxInputs+1)
			case secondSnake:
				secondSnake = false
			default:
				total += max(count, 1)
				count, secondSnake = 0, snakes > 1 && isTurnLetter(b)
			}
		}
	}
	switch {
	case total > maxInputs:
		return errTooManyInputs
	case snakes > 1 && total > maxIdle:
		return errLongMatch
	}
	return nil
}

// playAll plays and records the inputs, and fails if the game passes a limit.
func (r *Recording) playAll(inputs runReader) error {
	g := r.game
	idle, roundCells := 0, 0
	for {
		run, err := inputs.next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		for range run.count {
			if g.Status() != game.Playing {
				return fmt.Errorf("the result differs: the replay goes on after its game has ended with %q", resultOf(g))
			}
			if g.BetweenRounds() {
				if roundCells += g.Size().Width * g.Size().Height; roundCells > maxRoundCells {
					return errTooManyRounds
				}
			}
			score := g.Score()
			if run.input.isMove() {
				r.Step(turnOf[run.input[0]], turnOf[run.input[1]])
			} else {
				r.control(run.input)
			}
			if idle++; g.Score() != score {
				idle = 0
			} else if idle > maxIdle {
				return errIdle
			}
		}
	}
}
