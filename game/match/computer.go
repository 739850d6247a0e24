package match

import (
	"snake/game"
	"snake/game/autopilot"
)

// strengths gives the strength of the rival that plays for each computer driver.
var strengths = map[Driver]autopilot.Strength{Easy: autopilot.Easy, Normal: autopilot.Normal, Hard: autopilot.Hard}

// computer is the [Seat] of the autopilot, or of a rival in versus.
type computer struct {
	// steer returns the next turn, and false if the computer gives up.
	steer func(autopilot.View) (game.Direction, bool)
	// hidesTurn is set when a human plays against the computer, and so must not see its turn coming.
	hidesTurn bool

	// chosen says whether turn and playsOn hold what steer returned for the coming move.
	chosen  bool
	turn    game.Direction
	playsOn bool
}

func newComputer(lineup Lineup, snake int, driver Driver) *computer {
	if lineup.Count == 1 {
		return &computer{steer: autopilot.New().Steer}
	}
	rival := autopilot.NewRival(strengths[driver], snake)
	steer := func(v autopilot.View) (game.Direction, bool) { return rival.Steer(v), true }
	return &computer{steer: steer, hidesTurn: len(lineup.Humans()) > 0}
}

// choose decides the coming move, unless that has been done. The autopilot follows a plan from move to move, so it
// must be asked exactly once for each.
func (c *computer) choose(g *game.Game) {
	if !c.chosen {
		c.turn, c.playsOn = c.steer(g)
		c.chosen = true
	}
}

// Next implements [Seat].
func (c *computer) Next(g *game.Game) game.Direction {
	if c.hidesTurn {
		return game.Straight
	}
	c.choose(g)
	return c.turn
}

// Turn implements [Seat].
func (c *computer) Turn(g *game.Game) (game.Direction, bool) {
	c.choose(g)
	c.chosen = false
	return c.turn, c.playsOn
}
