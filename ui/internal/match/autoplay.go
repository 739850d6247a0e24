package match

import (
	"snake/game"
	"snake/game/autopilot"
	"snake/ui/internal/prefs"
)

// Autoplay is the source whose moves the computer makes. Its games are never stored.
type Autoplay struct {
	Lineup prefs.Lineup

	game   *game.Game
	pilot  *autopilot.Pilot
	rivals Computers // It is nil for a lone snake.

	turns []game.Direction // It is empty until the next move has been chosen.
	stuck bool
}

// NewAutoplay starts a game for the autopilot. In versus, the computer takes the humans' seats too.
func NewAutoplay(config game.Config, lineup prefs.Lineup) (*Autoplay, error) {
	g, err := game.New(config)
	if err != nil {
		return nil, err
	}
	a := &Autoplay{Lineup: prefs.LineupOf(1), game: g, pilot: autopilot.New()}
	if len(g.Snakes()) > 1 {
		a.Lineup = lineup.Unattended()
		a.rivals = NewComputers(a.Lineup)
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
	events := Move(a.game, a.game, a.turns)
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
	if a.rivals != nil {
		a.turns = a.rivals.Turns(a.game)
		return
	}
	turn, ok := a.pilot.Steer(a.game)
	a.turns, a.stuck = append(a.turns, turn), !ok
}

// demo is an Autoplay that starts over before its snake crowds the picture.
type demo struct{ *Autoplay }

const demoFoods = 35

// NewDemo returns a game that never ends, or nil for a config that cannot be played.
func NewDemo(config game.Config) Source {
	a, err := NewAutoplay(config, prefs.LineupOf(config.Snakes()))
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
	if next, err := NewAutoplay(config, d.Lineup); err == nil {
		*d.Autoplay = *next
	}
	return 0
}
