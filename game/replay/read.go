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

	inputs := tape{snakes: config.Mode.Snakes(), later: file.inputs}
	if err := survey(inputs, stated); err != nil {
		return nil, err
	}
	if err := r.playOut(inputs); err != nil {
		return nil, err
	}
	if actual := resultOf(r.game); actual != stated {
		return nil, fmt.Errorf("the result differs: the replay states %q but plays out to %q", stated, actual)
	}
	return r, nil
}

// survey finds what is wrong with the inputs without the cost of playing them.
func survey(inputs tape, stated result) error {
	var all, moves int64
	for {
		run, err := inputs.next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		if all += int64(run.count); run.input.isMove() {
			moves += int64(run.count)
		}
	}
	switch {
	case max(all, stated.moves) > maxInputs:
		return errTooManyInputs
	case inputs.snakes > 1 && all > maxIdle:
		return errLongMatch
	case moves != stated.moves:
		return fmt.Errorf("the result differs: the replay states %d moves but holds %d", stated.moves, moves)
	}
	return nil
}

// playOut records surveyed inputs anew, as long as the game stays within the limits.
func (r *Recording) playOut(inputs tape) error {
	g := r.game
	idle, roundCells := 0, 0
	for run, err := inputs.next(); err == nil; run, err = inputs.next() {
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
	return nil
}
