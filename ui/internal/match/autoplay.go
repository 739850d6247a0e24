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

	turns []game.Direction // It is empty until the next move has been chosen.
	stuck bool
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
	if a.choose(); a.stuck {
		a.game.Quit()
	}
	events := a.game.Step(a.turns...)
	a.turns = a.turns[:0]
	return events
}

// Next returns the turn that the computer has chosen.
func (a *Autoplay) Next(snake int) game.Direction {
	a.choose()
	return a.turns[snake]
}

// choose asks the computer once for each move, since it remembers what it has said.
func (a *Autoplay) choose() {
	if len(a.turns) > 0 {
		return
	}
	for _, rival := range a.rivals {
		a.turns = append(a.turns, rival.Steer(a.game))
	}
	if a.rivals == nil {
		turn, ok := a.pilot.Steer(a.game)
		a.turns, a.stuck = append(a.turns, turn), !ok
	}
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
