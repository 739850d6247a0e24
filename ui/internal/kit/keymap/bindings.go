package keymap

import (
	"slices"

	"snake/game"
)

// Action is what a key does during play.
type Action uint8

// The actions. Those from TurnLeft on have no keys until the player gives them some.
const (
	SteerUp Action = iota
	SteerDown
	SteerLeft
	SteerRight
	Faster
	Slower
	Pause
	TurnLeft
	TurnRight
	Actions // Actions is the number of actions, and not an action itself.
)

// Turns reports whether the action is TurnLeft or TurnRight, which steer relative to the snake's heading. This file
// calls those two "turns".
func (a Action) Turns() bool { return a == TurnLeft || a == TurnRight }

// Direction returns where the action steers a snake with a heading, or Straight if it does not steer.
func (a Action) Direction(heading game.Direction) game.Direction {
	clockwise := [...]game.Direction{game.Up: game.Right, game.Right: game.Down, game.Down: game.Left, game.Left: game.Up}[heading]
	return [Actions]game.Direction{
		SteerUp: game.Up, SteerDown: game.Down, SteerLeft: game.Left, SteerRight: game.Right,
		TurnLeft: clockwise.Opposite(), TurnRight: clockwise,
	}[a]
}

// Columns is how many keys each action has. In a match, the second column
// steers the first human's snake, and the first column the second's.
const Columns = 3

// Keys holds the player's key bindings. Keys have Bubble Tea's names, except that the space bar is "space".
//
// If a key is bound both to TurnLeft or TurnRight and to another action, the turn wins. The other binding stays
// stored, and works again when the turn's key is removed. Use [Keys.Key] and [Keys.Find] to see which binding is in
// force.
type Keys [Actions][Columns]string

// Slot is a place in [Keys]: one of the keys of one action.
type Slot struct {
	Action Action
	Column int
}

// Preset is the default bindings for one keyboard layout. All presets use the same physical keys.
type Preset struct {
	Name string
	Keys Keys
}

// DefaultKeys are the bindings of a player who has changed none.
var DefaultKeys = presetKeys("wasd", "khjl", "q")

// Presets lists the layouts that the Keys screen offers.
var Presets = []Preset{
	{"QWERTY", DefaultKeys},
	{"AZERTY", presetKeys("zqsd", "khjl", "a")},
	{"Dvorak", presetKeys(",aoe", "tdhn", "q")},
	{"Colemak", presetKeys("wars", "ehni", "q")},
}

// presetKeys returns the bindings for a layout. Each hand's letters are given in the order up, left, down, right.
func presetKeys(leftHand, rightHand, pause string) Keys {
	keys := Keys{
		SteerUp: {"up"}, SteerDown: {"down"}, SteerLeft: {"left"}, SteerRight: {"right"},
		Faster: {"+", "=", "f3"}, Slower: {"-", "_", "f4"}, Pause: {"space", "p", pause},
	}
	for i, action := range []Action{SteerUp, SteerLeft, SteerDown, SteerRight} {
		keys[action][1], keys[action][2] = leftHand[i:i+1], rightHand[i:i+1]
	}
	return keys
}

// Apply binds all keys of a preset. Turn keys stay, unless the preset needs them.
func (k *Keys) Apply(p Preset) {
	for action := range TurnLeft {
		for column, key := range p.Keys[action] {
			k.Bind(Slot{action, column}, key)
		}
	}
}

// MatchesPreset reports whether the bindings are those of a preset, apart from turn keys.
func (k *Keys) MatchesPreset(p Preset) bool {
	applied := *k
	applied.Apply(p)
	return applied == *k
}

// Reserved reports whether a key means the same on every screen, and so cannot be bound.
func Reserved(key string) bool {
	return slices.Contains([]string{"ctrl+c", "ctrl+z", "esc", "enter"}, key)
}

// Key returns the key in a slot, or "" if the slot is empty or a turn has taken its key.
func (k *Keys) Key(slot Slot) string {
	key := k[slot.Action][slot.Column]
	if holder, _ := k.Find(key); holder != slot {
		return ""
	}
	return key
}

// Of returns the keys that are in effect for an action.
func (k *Keys) Of(action Action) (keys []string) {
	for column := range Columns {
		if key := k.Key(Slot{action, column}); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// Find returns the slot in which a key is in effect, and reports whether there is one.
func (k *Keys) Find(key string) (Slot, bool) { return k.findBefore(Actions, key) }

// findBefore is Find among the actions before end. It searches backward, so that a turn wins.
func (k *Keys) findBefore(end Action, key string) (Slot, bool) {
	for action, keys := range slices.Backward(k[:end]) {
		if column := slices.Index(keys[:], key); column >= 0 && key != "" {
			return Slot{Action(action), column}, true
		}
	}
	return Slot{}, false
}

// isRebound reports whether the player has bound a key to another action than it has by default.
func (k *Keys) isRebound(key string) bool {
	slot, bound := k.Find(key)
	usual, isDefault := DefaultKeys.Find(key)
	return bound && (!isDefault || slot.Action != usual.Action)
}

// Swaps reports whether two slots trade keys when one is given the key of the other. If they do not, the other slot
// is left without a working key.
func (s Slot) Swaps(other Slot) bool { return s.Action.Turns() == other.Action.Turns() }

// Bind puts a key in a slot. A slot that held the key gets this slot's old key, if the two swap (see [Slot.Swaps]).
// Only the slot of a turn may be given "".
func (k *Keys) Bind(slot Slot, key string) {
	holder, taken := k.Find(key)

	// Taking a key from a turn uncovers any older binding of that key, which then has to give it up too.
	if taken && holder.Action.Turns() && !slot.Action.Turns() {
		k[holder.Action][holder.Column] = ""
		holder, taken = k.findBefore(TurnLeft, key)
	}
	if taken && slot.Swaps(holder) {
		k[holder.Action][holder.Column] = k[slot.Action][slot.Column]
	}
	k[slot.Action][slot.Column] = key
}
