package match

import (
	"snake/game"
	"snake/game/autopilot"
)

var strengths = map[Driver]autopilot.Strength{Easy: autopilot.Easy, Normal: autopilot.Normal, Hard: autopilot.Hard}

// computer is the seat of the autopilot, or of a rival in versus.
type computer struct {
	steer  func(autopilot.View) (game.Direction, bool)
	secret bool // A human plays against it, and must not see its turn coming.

	chosen, goesOn bool
	turn           game.Direction
}

func newComputer(lineup Lineup, snake int, driver Driver) *computer {
	if lineup.Count == 1 {
		return &computer{steer: autopilot.New().Steer}
	}
	rival := autopilot.NewRival(strengths[driver], snake)
	steer := func(v autopilot.View) (game.Direction, bool) { return rival.Steer(v), true }
	return &computer{steer: steer, secret: len(lineup.Humans()) > 0}
}

// choose asks once for each move, since the autopilot remembers what it has said.
func (c *computer) choose(g *game.Game) {
	if !c.chosen {
		c.turn, c.goesOn = c.steer(g)
		c.chosen = true
	}
}

func (c *computer) Next(g *game.Game) game.Direction {
	if c.secret {
		return game.Straight
	}
	c.choose(g)
	return c.turn
}

func (c *computer) Turn(g *game.Game) (game.Direction, bool) {
	c.choose(g)
	c.chosen = false
	return c.turn, c.goesOn
}
