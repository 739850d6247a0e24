package keymap

import (
	"slices"
	"time"
)

// Command is what a key asks for during play.
type Command struct {
	// Player is the index among the humans of the game, and not the number of a seat.
	Player int
	Action Action
}

// keypad holds the digits that steer a lone player. The 5 steers down, as it is where the down arrow would.
var keypad = map[string]Action{
	"8": SteerUp, "4": SteerLeft, "6": SteerRight, "2": SteerDown, "5": SteerDown,
}

// InPlay returns the command for a key during play, and reports whether the key has one. humans holds the steering
// keys of each human in a match. Someone who is the only human can use all the bindings as well.
func InPlay(keys *Keys, pressed Press, humans ...Steering) (Command, bool) {
	if pressed.Is(Escape) {
		return Command{Action: Pause}, true
	}

	// Try the character as it was typed, and then the Latin keys that it may correspond to.
	names := []string{pressed.typed, pressed.key, pressed.orElse}
	if _, own := steeringCommand(humans, pressed.Bindable()); own || keys.isRebound(pressed.Bindable()) {
		names[0] = pressed.Bindable() // A player's own binding wins over any guess at the layout.
	}
	for _, name := range names {
		if command, ok := steeringCommand(humans, name); ok {
			return command, true
		}
		if slot, bound := keys.Find(name); bound {
			if len(humans) <= 1 || keys.Shared(name) {
				return Command{Action: slot.Action}, true
			}

			// With several humans, a steering key that belongs to none of them does nothing.
			player := ownerOf(slot, keys, humans)
			return Command{max(0, player), slot.Action}, player >= 0
		}
	}
	action, onKeypad := keypad[pressed.key]
	return Command{Action: action}, onKeypad && len(humans) <= 1
}

// steeringCommand looks a key up in the steering keys of the humans.
func steeringCommand(humans []Steering, name string) (Command, bool) {
	for player, own := range humans {
		if action := slices.Index(own[:], name); action >= 0 && name != "" {
			return Command{player, Action(action)}, true
		}
	}
	return Command{}, false
}

// ownerOf returns the index of the human whom a slot belongs to, or -1. A column of the bindings belongs to whoever
// steers with its keys. With exactly two humans, the last column goes with the first.
func ownerOf(slot Slot, keys *Keys, humans []Steering) int {
	if slot.Column == Columns-1 && len(humans) == 2 {
		slot.Column = 0
	}
	return slices.Index(humans, keys.Column(slot.Column))
}

const (
	// repeatGap is longer than keyboards take between repeats, and shorter than a finger takes between presses.
	repeatGap = 110 * time.Millisecond
	// holdPresses in a row make a hold. Two may be a quick U-turn.
	holdPresses = 3
)

// Hold detects a key that is held down during play. A terminal reports no releases, so the only sign is a quick
// series of repeats. The zero value is ready for use.
type Hold struct {
	command Command
	presses int
	last    time.Time
}

// Press records that the key of a command has been pressed or repeated.
func (h *Hold) Press(command Command, now time.Time) {
	if command != h.command || now.Sub(h.last) > repeatGap {
		h.presses = 0
	}
	h.command, h.last = command, now
	h.presses++
}

// Held returns the last command, and reports whether its key is being held down.
func (h *Hold) Held(now time.Time) (Command, bool) {
	return h.command, h.presses >= holdPresses && now.Sub(h.last) <= repeatGap
}
