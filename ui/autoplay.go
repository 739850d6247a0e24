package ui

import (
	"snake/game"
	"snake/game/autopilot"
)

// autoplay is the source whose moves the computer makes. Its games are never stored.
type autoplay struct {
	game   *game.Game
	pilot  *autopilot.Pilot
	rivals []*autopilot.Rival
}

func newAutoplay(config game.Config) (*autoplay, error) {
	g, err := game.New(config)
	if err != nil {
		return nil, err
	}
	a := &autoplay{game: g, pilot: autopilot.New()}
	if len(g.Snakes()) > 1 {
		a.rivals = []*autopilot.Rival{autopilot.NewRival(autopilot.Hard, 0), autopilot.NewRival(autopilot.Normal, 1)}
	}
	return a, nil
}

func (a *autoplay) Game() *game.Game { return a.game }

func (a *autoplay) Step() game.Events {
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

// demo is an autoplay that starts over before its snake crowds the picture.
type demo struct{ *autoplay }

const demoLength = 40

// newDemo returns nil for a config that cannot be played, which then has no preview.
func newDemo(config game.Config) source {
	a, err := newAutoplay(config)
	if err != nil {
		return nil
	}
	return demo{a}
}

func (d demo) Step() game.Events {
	if d.game.Status() == game.Playing && d.game.Snakes()[0].Len() < demoLength {
		return d.autoplay.Step()
	}
	config := d.game.Config()
	config.Seed++
	if next, err := newAutoplay(config); err == nil {
		*d.autoplay = *next
	}
	return 0
}

// still is a source that shows one position.
type still struct{ game *game.Game }

func (s still) Game() *game.Game { return s.game }

func (still) Step() game.Events { return 0 }
