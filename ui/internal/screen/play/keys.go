package play

import (
	"time"

	"github.com/charmbracelet/bubbles/key"

	"snake/ui/internal/keymap"
	"snake/ui/internal/prefs"
	"snake/ui/internal/text"
)

// runFactor is how many times as fast a held key makes the snake.
const runFactor = 2

// command returns what a key asks for, if anything.
func (p *play) command(pressed keymap.Press) (keymap.Command, bool) {
	command, bound := keymap.InPlay(&p.settings.Keys, pressed, p.match.Humans())
	if !bound {
		return command, false
	}
	now := p.clock.Now()
	p.hold.Press(command, now)
	_, held := p.hold.Held(now)
	spins := held && command.Action.Turns() // The snake would coil into itself.
	return command, !spins
}

// pace returns the time until the next move by the wall clock. The game's own time does not depend on it.
func (p *play) pace() time.Duration {
	command, held := p.hold.Held(p.clock.Now())
	heading := p.Game().Snakes()[0].Heading()
	if held && p.settings.HoldToRun && p.match.Humans() == 1 && command.Action.Direction(heading) == heading {
		return p.stage.Pace() / runFactor
	}
	return p.stage.Pace()
}

// keys lists the play keys for the panel.
func (p *play) keys() (keys []key.Binding) {
	w, bound, humans := p.window, &p.settings.Keys, p.match.Humans()
	labels := []text.Message{text.HintSteer}
	if humans > 1 {
		labels = []text.Message{text.PlayerOne, text.PlayerTwo}
	}
	for player, label := range labels {
		keys = append(keys, w.Hint(label, keymap.Steering(bound, keymap.Column(player, humans))...))
	}
	if humans == 1 && len(bound.Of(prefs.TurnLeft))+len(bound.Of(prefs.TurnRight)) > 0 {
		keys = append(keys, w.Hint(text.HintTurn, keymap.Action(bound, prefs.TurnLeft), keymap.Action(bound, prefs.TurnRight)))
	}
	if !p.Game().Mode().Manual() {
		keys = append(keys, w.Hint(text.HintSpeed, keymap.Action(bound, prefs.Faster), keymap.Action(bound, prefs.Slower)))
	}
	return append(keys, w.Hint(text.HintPause, keymap.Action(bound, prefs.Pause)))
}
