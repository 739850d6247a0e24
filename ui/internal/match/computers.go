package match

import (
	"snake/game"
	"snake/game/autopilot"
	"snake/ui/internal/prefs"
)

var strengths = map[prefs.Driver]autopilot.Strength{
	prefs.Easy: autopilot.Easy, prefs.Normal: autopilot.Normal, prefs.Hard: autopilot.Hard,
}

// Computers holds a rival for each seat of a match, or nil where a human sits.
type Computers []*autopilot.Rival

// NewComputers seats the computer for one match.
func NewComputers(lineup prefs.Lineup) Computers {
	computers := make(Computers, lineup.Count)
	for i := range computers {
		if strength, ok := strengths[lineup.Seats[i].Driver]; ok {
			computers[i] = autopilot.NewRival(strength, i)
		}
	}
	return computers
}

// Turns returns a turn for each seat, which is Straight for a human's.
func (c Computers) Turns(g *game.Game) []game.Direction {
	turns := make([]game.Direction, len(c))
	for i, rival := range c {
		if rival != nil {
			turns[i] = rival.Steer(g)
		}
	}
	return turns
}

// Input accepts moves. A game and its recording both do.
type Input interface {
	Step(...game.Direction) game.Events
	Quit()
}

// Move makes one move of g through in. It quits a deadlocked match that the rules would let go on.
func Move(g *game.Game, in Input, turns []game.Direction) game.Events {
	events := in.Step(turns...)
	if g.BetweenRounds() && g.Deadlocked() {
		in.Quit()
	}
	return events
}
