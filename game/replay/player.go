package replay

import "snake/game"

// Player plays a recording back on a game of its own.
type Player struct {
	config game.Config
	first  runReader
	length int

	game    *game.Game
	rest    runReader
	current run // Its count is the number of repeats that are left.
}

// Player returns a player at move 0 of the game so far. Later inputs to r do
// not reach it, and it may be used on another goroutine.
func (r *Recording) Player() *Player {
	config := r.game.Config()
	p := &Player{
		config: config,
		first:  runReader{snakes: config.Mode.Snakes(), text: r.text, chunks: [][]byte{r.last.appendTo(nil)}},
		length: r.game.Moves(),
	}
	p.rewind()
	return p
}

// Game returns the position. After Seek it may be another game.
func (p *Player) Game() *game.Game { return p.game }

// Len returns the number of moves in all. The position is Game().Moves().
func (p *Player) Len() int { return p.length }

// Step plays one move with the speed changes before it, and after the last move
// the inputs that remain. At the end it does nothing.
func (p *Player) Step() (events game.Events) {
	for in, ok := p.next(); ok; in, ok = p.next() {
		events |= in.apply(p.game)
		if in.isMove() && p.game.Moves() < p.length {
			break
		}
	}
	return events
}

// Seek goes to the position after a move, or to the nearer end. Going back
// plays again from the start, which is quick enough to need no snapshots.
func (p *Player) Seek(move int) {
	move = min(max(move, 0), p.length)
	if move < p.game.Moves() {
		p.rewind()
	}
	for range move - p.game.Moves() {
		p.Step()
	}
}

func (p *Player) rewind() {
	p.game, _ = game.New(p.config) // The recording started from this config, so it is valid.
	p.rest, p.current = p.first, run{}
	if p.length == 0 {
		p.Step() // A game without moves is already at its end.
	}
}

func (p *Player) next() (in input, ok bool) {
	if p.current.count == 0 {
		var err error
		if p.current, err = p.rest.next(); err != nil {
			return input{}, false // A recording's own text is valid, so this is its end.
		}
	}
	p.current.count--
	return p.current.input, true
}
