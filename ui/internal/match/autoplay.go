package match

import (
	"snake/game"
	"snake/game/autopilot"
)

// Autoplay is the source whose moves the computer makes. Its games are never stored.
type Autoplay struct {
	game   *game.Game
	pilot  *autopilot.Pilot
	rivals []*autopilot.Rival
}

// NewAutoplay starts a game for the autopilot.
func NewAutoplay(config game.Config) (*Autoplay, error) {
	g, err := game.New(config)
	if err != nil {
		return nil, err
	}
	a := &Autoplay{game: g, pilot: autopilot.New()}
	if len(g.Snakes()) > 1 {
		a.rivals = []*autopilot.Rival{autopilot.NewRival(autopilot.Hard, 0), autopilot.NewRival(autopilot.Normal, 1)}
	}
	return a, nil
}

// Game returns the live game.
func (a *Autoplay) Game() *game.Game { return a.game }

// Step makes the move that the computer chooses.
func (a *Autoplay) Step() game.Events {
	a.game.NextRound()
	if a.rivals != nil {
		return a.game.Step(a.rivals[0].Steer(a.game), a.rivals[1].Steer(a.game))
	}
	d, ok := a.pilot.Steer(a.game)
	if !ok {
		a.game.Quit()
	}
	return a.game.Step(d)
}

// demo is an Autoplay that starts over before its snake crowds the picture.
type demo struct{ *Autoplay }

const demoFoods = 35

// NewDemo returns a game that never ends, or nil for a config that cannot be played.
func NewDemo(config game.Config) Source {
	a, err := NewAutoplay(config)
	if err != nil {
		return nil
	}
	return demo{a}
}

func (d demo) Step() game.Events {
	if d.game.Status() == game.Playing && d.game.Eaten() < demoFoods {
		return d.Autoplay.Step()
	}
	config := d.game.Config()
	config.Seed++
	if next, err := NewAutoplay(config); err == nil {
		*d.Autoplay = *next
	}
	return 0
}
