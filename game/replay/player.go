package replay

import "snake/game"

// Player plays a recording back on a game of its own.
type Player struct {
	config      game.Config // config starts the game anew for a seek to its beginning.
	text        []byte      // text and last hold the inputs, as in a Recording.
	last        run
	length      int // length is the number of moves in all.
	checkpoints checkpoints

	game      *game.Game
	at        cursor
	current   run  // current is the run at the cursor. Its count is 0 past the last run.
	following int  // following is the offset in text at which the next run starts.
	settled   bool // settled is false while only some of the inputs of a Step have been played.
}

// Player returns a player at move 0 of the game so far. Later inputs to r do
// not reach it, and it may be used on another goroutine.
func (r *Recording) Player() *Player {
	p := &Player{
		config:      r.game.Config(),
		text:        r.text,
		last:        r.last,
		length:      r.game.Moves(),
		checkpoints: r.checkpoints.clone(),
	}
	p.restore(checkpoint{})
	p.Seek(0) // A game without moves may still have inputs.
	return p
}

// Game returns the position. After Seek or SeekToward it may be a different *game.Game, so call it again.
func (p *Player) Game() *game.Game { return p.game }

// Len returns the number of moves in all. The position is Game().Moves().
func (p *Player) Len() int { return p.length }

// Step plays one move with the speed changes before it, and after the last move
// the inputs that remain. At the end it does nothing.
func (p *Player) Step() game.Events {
	events := p.playInput()
	for !p.settled {
		events |= p.playInput()
	}
	return events
}

// Next returns the turn that a snake takes in the next move, or Straight.
func (p *Player) Next(snake int) game.Direction {
	ahead := *p
	for ahead.at.done == ahead.current.count || !ahead.current.input.isMove() {
		ahead.at.offset, ahead.at.done = ahead.following, 0
		ahead.loadRun()
		if ahead.current.count == 0 {
			return game.Straight
		}
	}
	return turnOf[ahead.current.input[snake]]
}

// Seek goes to the position after a move, or to the nearer end.
func (p *Player) Seek(move int) {
	for arrived := false; !arrived; {
		arrived = p.SeekToward(move)
	}
}

// SeekToward does a few milliseconds of the work of [Player.Seek], and reports
// whether that was all of it. Between calls, the caller may draw the game,
// handle a key, or choose another move.
//
// It starts from the nearest checkpoint. [Read] leaves checkpoints all through
// a game, and a player adds them wherever it is the first to pass.
func (p *Player) SeekToward(move int) (arrived bool) {
	move = min(max(move, 0), p.length)
	// A checkpoint at the last move would lack the inputs that follow it.
	nearest, found := p.checkpoints.latest(min(move, p.length-1))
	now := p.game.Moves()
	passed := now > move || now == move && !p.settled && move < p.length
	checkpointIsAhead := found && nearest.game.Moves() > now
	if passed || checkpointIsAhead {
		p.restore(nearest)
	}
	for stop := p.at.work + sliceWork; p.game.Moves() < move || !p.settled; p.playInput() {
		if p.at.work >= stop {
			return false
		}
	}
	return true
}

// restore goes to a checkpoint. The zero checkpoint is the start of the game.
func (p *Player) restore(c checkpoint) {
	if c.game != nil {
		p.game = c.game.Clone()
	} else {
		p.game, _ = game.New(p.config) // The error is ignored, because the recording started from this config.
	}
	p.at, p.settled = c.cursor, p.length > 0
	p.loadRun()
}

// playInput plays the input at the cursor, and takes a checkpoint if one is due.
func (p *Player) playInput() game.Events {
	if p.at.done == p.current.count {
		p.at.offset, p.at.done = p.following, 0
		p.loadRun()
		if p.current.count == 0 {
			p.settled = true
			return 0
		}
	}
	in := p.current.input
	events := in.apply(p.game)
	p.at.done++
	p.at.work += workOf(p.game)
	p.settled = in.isMove() && p.game.Moves() < p.length
	if p.settled && p.at.work >= p.checkpoints.due {
		p.checkpoints.add(p.game, p.at)
	}
	return events
}

// loadRun reads the run at the cursor. The recording's last run counts as one
// byte after its text.
func (p *Player) loadRun() {
	switch end := len(p.text); {
	case p.at.offset < end:
		runs := runReader{snakes: len(p.game.Snakes()), text: p.text[p.at.offset:]}
		p.current, _ = runs.next() // The error is ignored, because the recording wrote this text itself.
		p.following = end - len(runs.text)
	case p.at.offset == end:
		p.current, p.following = p.last, end+1
	default:
		p.current = run{}
	}
}
