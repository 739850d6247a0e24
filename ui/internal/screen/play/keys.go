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

// runFactor is how many times as fast the snake runs while its direction key is held, if the setting "Hold to run" is
// on.
const runFactor = 2

// command returns the command of a key, and reports whether it has one. A held turn key has none. It also records the
// key press, to detect a key that is held.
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

// queueOf returns the queue of turns of the human whom a command is for.
func (p *play) queueOf(command keymap.Command) *match.Queue {
	return p.match.Queue(p.match.Lineup.Humans()[command.Player])
}

// queueTurn queues a steering command. A relative turn counts from the heading after the turns already queued.
func (p *play) queueTurn(command keymap.Command) {
	queue := p.queueOf(command)
	queue.Push(p.Game(), command.Action.Direction(queue.Heading(p.Game())))
}

// keepSpeed saves a change of speed as the player's setting, if the game follows that setting. Speed that the mode
// has added by itself is left out.
func (p *play) keepSpeed() {
	if p.match.OwnSpeed {
		p.settings.Choose(prefs.Speed, strconv.Itoa(prefs.Again(p.match.Match).Speed))
	}
}

// pace returns the wall-clock time until the next move. The game's own clock does not depend on it.
func (p *play) pace() time.Duration {
	if p.onlyComputersMove() {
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

// panelKeys returns the keys that the panel lists, with the pause key last. In a match, the steering keys are shown
// with the seats instead.
func (p *play) panelKeys() (panelKeys []key.Binding) {
	w, bound := p.window, &p.settings.Keys
	if !p.isMatch() {
		panelKeys = append(panelKeys, w.Hint(text.HintSteer, keymap.SteeringBindings(bound, 0)...))
	}
	if len(p.steering) <= 1 && len(bound.Of(keymap.TurnLeft))+len(bound.Of(keymap.TurnRight)) > 0 {
		panelKeys = append(panelKeys, w.Hint(text.HintTurn, keymap.ActionBinding(bound, keymap.TurnLeft), keymap.ActionBinding(bound, keymap.TurnRight)))
	}
	if !p.Game().Mode().Manual() {
		panelKeys = append(panelKeys, w.Hint(text.HintSpeed, keymap.ActionBinding(bound, keymap.Faster), keymap.ActionBinding(bound, keymap.Slower)))
	}
	return append(panelKeys, w.Hint(text.HintPause, keymap.ActionBinding(bound, keymap.Pause)))
}

// clickCommand returns the steering command for a click or a tap, and reports whether there is one. Clicks steer only
// if there is one human.
func (p *play) clickCommand(click widget.BackdropClickMsg) (command keymap.Command, steers bool) {
	if humans := p.match.Lineup.Humans(); len(humans) == 1 {
		heading := p.match.Queue(humans[0]).Heading(p.Game())
		command.Action, steers = p.stage.Toward(humans[0], image.Point(click), heading, p.phase == running)
	}
	return command, steers
}
