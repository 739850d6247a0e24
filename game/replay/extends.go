package replay

import (
	"bytes"
	"errors"
	"io"
)

// Extends reports whether the replay in file is the same game as the one in start, at the same position or
// played on from it. It compares the inputs, and plays none of them.
func Extends(file, start []byte) (bool, error) {
	longer, err := scan(bytes.NewReader(file))
	if err != nil {
		return false, err
	}
	shorter, err := scan(bytes.NewReader(start))
	if err != nil || !bytes.Equal(longer.setup, shorter.setup) {
		return false, err
	}
	config, err := parseSetup(shorter.setup)
	if err != nil {
		return false, err
	}
	snakes := config.Snakes()
	have := runReader{snakes: snakes, chunks: longer.inputs}
	want := runReader{snakes: snakes, chunks: shorter.inputs}
	var had, wanted run // These hold what is left of the current run of each file.
	for {
		if wanted.count <= 0 {
			wanted, err = want.next()
			if err != nil {
				return errors.Is(err, io.EOF), unlessEOF(err) // At EOF, every input of start has matched.
			}
		}
		if had.count <= 0 {
			had, err = have.next()
			if err != nil {
				return false, unlessEOF(err)
			}
		}
		if had.input != wanted.input {
			return false, nil
		}
		shared := min(had.count, wanted.count)
		had.count, wanted.count = had.count-shared, wanted.count-shared
	}
}

// unlessEOF returns err, or nil if that is only the end of the inputs.
func unlessEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
