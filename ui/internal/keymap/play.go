package keymap

import (
	"time"

	"snake/ui/internal/prefs"
)

// Command is what a key asks for during play.
type Command struct {
	Player int
	Action prefs.Action
}

// Column returns the column of the bindings that is shown as a player's. Of two
// players, the first has the middle one, since wasd lie on the left as that snake does.
func Column(player, humans int) int {
	if humans > 1 && player == 0 {
		return 1
	}
	return 0
}

// keypad steers a lone player. Its 5 lies where the down arrow would.
var keypad = map[string]prefs.Action{
	"8": prefs.SteerUp, "4": prefs.SteerLeft, "6": prefs.SteerRight, "2": prefs.SteerDown, "5": prefs.SteerDown,
}

// InPlay is the one place that maps a key to a player and an action.
func InPlay(keys *prefs.Keys, pressed Press, humans int) (Command, bool) {
	if pressed.Is(Escape) {
		return Command{Action: prefs.Pause}, true
	}
	names := []string{pressed.typed, pressed.key, pressed.orElse}
	if keys.Chosen(pressed.Bindable()) {
		names[0] = pressed.Bindable() // A player's own binding wins over any guess at the layout.
	}
	for _, name := range names {
		if slot, bound := keys.Find(name); bound {
			command := Command{Action: slot.Action}
			if humans > 1 && slot.Column != Column(0, humans) {
				command.Player = 1
			}
			return command, true
		}
	}
	action, steers := keypad[pressed.key]
	return Command{Action: action}, steers && humans == 1
}

const (
	// repeatGap is longer than keyboards take between repeats, and shorter than a finger takes between presses.
	repeatGap = 110 * time.Millisecond
	// holdPresses in a row make a hold. Two may be a quick U-turn.
	holdPresses = 3
)

// Hold tells that a key is held down, which a terminal reports only as repeats.
type Hold struct {
	command Command
	presses int
	last    time.Time
}

// Press notes a key.
func (h *Hold) Press(command Command, now time.Time) {
	if command != h.command || now.Sub(h.last) > repeatGap {
		h.presses = 0
	}
	h.command, h.last = command, now
	h.presses++
}

// Held returns the command of the key that is down, if one is.
func (h *Hold) Held(now time.Time) (Command, bool) {
	return h.command, h.presses >= holdPresses && now.Sub(h.last) <= repeatGap
}
