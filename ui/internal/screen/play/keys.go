package play

import (
	"image"
	"strconv"
	"time"

	"github.com/charmbracelet/bubbles/key"

	"snake/game/match"
	"snake/ui/internal/kit/keymap"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/kit/widget"
	"snake/ui/internal/player/prefs"
)

// runFactor is how many times as fast a held key makes the snake.
const runFactor = 2

// command returns what a key asks for, if anything.
func (p *play) command(pressed keymap.Press) (keymap.Command, bool) {
	command, bound := keymap.InPlay(&p.settings.Keys, pressed, p.steering...)
	if !bound {
		return command, false
	}
	now := p.clock.Now()
	p.hold.Press(command, now)
	_, held := p.hold.Held(now)
	spins := held && command.Action.Turns() // The snake would coil into itself.
	return command, !spins
}

func (p *play) queueOf(command keymap.Command) *match.Queue {
	return p.match.Queue(p.match.Lineup.Humans()[command.Player])
}

func (p *play) queueTurn(command keymap.Command) {
	queue := p.queueOf(command)
	queue.Push(p.Game(), command.Action.Direction(queue.Heading(p.Game())))
}

// keepSpeed makes the player's change of speed their setting. What the rules have added to it stays out.
func (p *play) keepSpeed() {
	if p.match.OwnSpeed {
		p.settings.Choose(prefs.Speed, strconv.Itoa(prefs.Again(p.match.Match).Speed))
	}
}

// pace returns the time until the next move by the wall clock. The game's own time does not depend on it.
func (p *play) pace() time.Duration {
	if p.runsFast() {
		return match.FastPace
	}
	command, held := p.hold.Held(p.clock.Now())
	humans := p.match.Lineup.Humans()
	heading := p.Game().Snakes()[humans[0]].Heading()
	if held && p.settings.HoldToRun && len(humans) == 1 && command.Action.Direction(heading) == heading {
		return p.stage.Pace() / runFactor
	}
	return p.stage.Pace()
}

// keys lists the play keys for the panel. In a match, the steering keys stand with each seat.
func (p *play) keys() (keys []key.Binding) {
	w, bound := p.window, &p.settings.Keys
	if !p.isMatch() {
		keys = append(keys, w.Hint(text.HintSteer, keymap.SteeringBindings(bound, 0)...))
	}
	if len(p.steering) <= 1 && len(bound.Of(keymap.TurnLeft))+len(bound.Of(keymap.TurnRight)) > 0 {
		keys = append(keys, w.Hint(text.HintTurn, keymap.ActionBinding(bound, keymap.TurnLeft), keymap.ActionBinding(bound, keymap.TurnRight)))
	}
	if !p.Game().Mode().Manual() {
		keys = append(keys, w.Hint(text.HintSpeed, keymap.ActionBinding(bound, keymap.Faster), keymap.ActionBinding(bound, keymap.Slower)))
	}
	return append(keys, w.Hint(text.HintPause, keymap.ActionBinding(bound, keymap.Pause)))
}

// point returns the steering that a click or a tap asks for, if any.
func (p *play) point(click widget.BackdropClickMsg) (command keymap.Command, steers bool) {
	if humans := p.match.Lineup.Humans(); len(humans) == 1 {
		heading := p.match.Queue(humans[0]).Heading(p.Game())
		command.Action, steers = p.stage.Toward(humans[0], image.Point(click), heading, p.phase == running)
	}
	return command, steers
}
