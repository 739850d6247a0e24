package replay

import "snake/game"

// Recording is a live game and the inputs that led to it. It quits a game that
// passes the limits of a replay, so [Read] accepts whatever it encodes.
type Recording struct {
	game        *game.Game
	text        []byte // text holds every run but the last. It is only appended to, so players can share it.
	last        run    // last is the run that the next input may still lengthen.
	used        usage  // used is what the game has used up of limits.
	limits      usage
	checkpoints checkpoints // checkpoints are added only by Read, since most live games are never played back.
	speedChange int         // speedChange is the sum of the player's own changes of speed.
	credit      Credit
	seats       SeatNames
}

// Start begins a game and its recording.
func Start(config game.Config) (*Recording, error) {
	g, err := game.New(config)
	if err != nil {
		return nil, err
	}
	if len(formatSetup(config)) > maxSetupSize {
		return nil, errLargeSetup
	}
	return &Recording{game: g, limits: limitsOf(config, gameLimits), checkpoints: newCheckpoints(g)}, nil
}

// Game returns the live game. A caller may read it and call NextRound; any
// other change has to go through the recording.
func (r *Recording) Game() *game.Game { return r.game }

// CanBeRaced reports whether a person can play this game against its replay, shown as a ghost. A solo
// game by Battlesnake's rules cannot be: no score table is meant for it.
func (r *Recording) CanBeRaced() bool {
	return r.game.Rules() == game.SnakeRules || r.game.Mode() == game.Versus
}

// Step makes a move, as [game.Game.Step] does, and records it.
func (r *Recording) Step(turns ...game.Direction) game.Events {
	if r.quitAtLimit() {
		return 0
	}
	g := r.game
	g.NextRound() // The new round's headings decide what counts as a turn.
	var in input  // A direction that changes nothing is recorded as straight on, which makes longer runs.
	for i, snake := range g.Snakes() {
		in[i] = letterOf[game.Straight]
		if i < len(turns) && snake.Alive() && turns[i] != snake.Heading() && g.Obeys(i, turns[i]) {
			in[i] = letterOf[turns[i]]
		}
	}
	moves, score := g.Moves(), g.Score()
	events := g.Step(turns...)
	r.used.count(g, g.Score() != score)
	if g.Moves() > moves {
		r.add(in)
	}
	return events
}

// Faster raises the speed, where it can rise, and records that.
func (r *Recording) Faster() { r.control(faster) }

// Slower lowers the speed, where it can fall, and records that.
func (r *Recording) Slower() { r.control(slower) }

// SpeedChange returns how far Faster and Slower have moved the speed, apart from what the rules did to it.
func (r *Recording) SpeedChange() int { return r.speedChange }

// Quit ends the game, if it goes on, and records that.
func (r *Recording) Quit() { r.control(quit) }

// control applies an input other than a move, and records it if it changed anything.
func (r *Recording) control(in input) {
	if in != quit && r.quitAtLimit() {
		return
	}
	g := r.game
	speed, status := g.Speed(), g.Status()
	in.apply(g)
	r.speedChange += g.Speed() - speed
	r.used.count(g, false)
	if g.Speed() != speed || g.Status() != status {
		r.add(in)
	}
}

// quitAtLimit quits a game that is past a limit, and reports whether it is.
func (r *Recording) quitAtLimit() bool {
	if r.used.check(&r.limits) == nil {
		return false
	}
	r.Quit()
	return true
}

// add appends an input, by lengthening the last run or beginning another.
func (r *Recording) add(in input) {
	if in != r.last.input {
		r.text = r.last.appendTo(r.text)
		r.last = run{input: in}
		r.used.textSize = len(r.text)
	}
	r.last.count++
}
