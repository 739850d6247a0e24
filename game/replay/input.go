package replay

import (
	"errors"
	"fmt"
	"io"
	"strconv"

	"snake/game"
)

// input is a move, a speed change or a quit, as its letters in a file. A move has
// one letter for each snake, and any other input has one. Unused bytes are zero.
type input [game.MaxSnakes]byte

var (
	faster = input{'+'}
	slower = input{'-'}
	quit   = input{'q'}

	// letterOf and turnOf map a direction to its letter in a file, and back.
	letterOf = [...]byte{game.Straight: '.', game.Up: 'w', game.Left: 'a', game.Down: 's', game.Right: 'd'}
	turnOf   = [256]game.Direction{'w': game.Up, 'a': game.Left, 's': game.Down, 'd': game.Right}
)

// isTurnLetter reports whether a letter is one of those in letterOf: a direction, or straight on.
func isTurnLetter(letter byte) bool { return letterOf[turnOf[letter]] == letter }

func (in input) isMove() bool { return isTurnLetter(in[0]) }

// turns returns the direction of each snake in a move.
func (in input) turns() (turns [game.MaxSnakes]game.Direction) {
	for i := 0; i < len(in) && in[i] != 0; i++ {
		turns[i] = turnOf[in[i]]
	}
	return turns
}

// apply gives the input to a game.
func (in input) apply(g *game.Game) game.Events {
	switch in {
	case faster:
		g.Faster()
	case slower:
		g.Slower()
	case quit:
		g.Quit()
	default:
		turns := in.turns()
		return g.Step(turns[:]...)
	}
	return 0
}

// run is an input and how often it comes in a row.
type run struct {
	input input
	count int
}

// appendTo writes a run: its count, unless that is 1, and then its letters.
func (r run) appendTo(text []byte) []byte {
	if r.count == 0 {
		return text
	}
	if r.count > 1 {
		text = strconv.AppendInt(text, int64(r.count), 10)
	}
	for i := 0; i < len(r.input) && r.input[i] != 0; i++ {
		text = append(text, r.input[i])
	}
	return text
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// runReader reads runs from a text that is split into chunks. The counts must be
// within the limits.
type runReader struct {
	snakes int      // snakes is how many letters a move has.
	text   []byte   // text is what is left of the current chunk.
	chunks [][]byte // chunks holds those that follow it.
}

// next returns the next run, or io.EOF.
func (t *runReader) next() (run, error) {
	letter, ok := t.take()
	if !ok {
		return run{}, io.EOF
	}
	count := 1
	if isDigit(letter) && letter != '0' {
		for count = 0; isDigit(letter); letter, _ = t.take() {
			count = 10*count + int(letter-'0')
		}
	}
	in := input{letter}
	for i := 1; i < t.snakes && isTurnLetter(letter); i++ {
		letter, _ = t.take() // At the end of the text this is 0, which the switch below rejects.
		in[i] = letter
	}
	switch {
	case isTurnLetter(letter) || in == faster || in == slower || in == quit:
		return run{in, count}, nil
	case letter == 0:
		return run{}, errors.New("the replay has an input without its letter")
	}
	return run{}, fmt.Errorf("the replay has an unknown input %q", []byte{letter})
}

// take returns the next byte, or 0 and false.
func (t *runReader) take() (b byte, ok bool) {
	for len(t.text) == 0 {
		if len(t.chunks) == 0 {
			return 0, false
		}
		t.text, t.chunks = t.chunks[0], t.chunks[1:]
	}
	b, t.text = t.text[0], t.text[1:]
	return b, true
}
