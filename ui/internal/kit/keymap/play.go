package keymap

import (
	"slices"
	"time"
)

// Command is what a key asks for during play.
type Command struct {
	Player int
	Action Action
}

// keypad steers a lone player. Its 5 lies where the down arrow would.
var keypad = map[string]Action{
	"8": SteerUp, "4": SteerLeft, "6": SteerRight, "2": SteerDown, "5": SteerDown,
}

// InPlay is the one place that maps a key to a player and an action. It takes the
// keys of each human in a match. Whoever plays alone has all the bindings as well.
func InPlay(keys *Keys, pressed Press, humans ...Steering) (Command, bool) {
	if pressed.Is(Escape) {
		return Command{Action: Pause}, true
	}
	names := []string{pressed.typed, pressed.key, pressed.orElse}
	if _, own := steers(humans, pressed.Bindable()); own || keys.Chosen(pressed.Bindable()) {
		names[0] = pressed.Bindable() // A player's own binding wins over any guess at the layout.
	}
	for _, name := range names {
		if command, ok := steers(humans, name); ok {
			return command, true
		}
		if slot, bound := keys.Find(name); bound {
			if len(humans) <= 1 || keys.Shared(name) {
				return Command{Action: slot.Action}, true
			}
			player := ownerOf(slot, keys, humans)
			return Command{max(0, player), slot.Action}, player >= 0
		}
	}
	action, onKeypad := keypad[pressed.key]
	return Command{Action: action}, onKeypad && len(humans) <= 1
}

func steers(humans []Steering, name string) (Command, bool) {
	for player, own := range humans {
		if action := slices.Index(own[:], name); action >= 0 && name != "" {
			return Command{player, Action(action)}, true
		}
	}
	return Command{}, false
}

// ownerOf returns the human whom a binding serves, or -1: a column goes with its
// steering keys. Of two humans, the one with the first column also has the last.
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
