package prefs

import (
	"errors"
	"slices"
	"strings"

	"snake/game"
)

// Action is what a key does during play.
type Action uint8

// The actions. Those that steer come first.
const (
	SteerUp Action = iota
	SteerDown
	SteerLeft
	SteerRight
	Faster
	Slower
	Pause
	Actions // Actions is their number.
)

// Direction returns where the action steers, or Straight if it does not.
func (a Action) Direction() game.Direction {
	return [Actions]game.Direction{SteerUp: game.Up, SteerDown: game.Down, SteerLeft: game.Left, SteerRight: game.Right}[a]
}

// Columns is how many keys each action has. Where two play, the first column
// steers the second snake, and the second column the first.
const Columns = 3

// Keys names the keys of each action, as Bubble Tea does but with "space" for
// the space bar. No key stands twice.
type Keys [Actions][Columns]string

// Slot is a place in Keys.
type Slot struct {
	Action Action
	Column int
}

var defaultKeys = Keys{
	SteerUp:    {"up", "w", "k"},
	SteerDown:  {"down", "s", "j"},
	SteerLeft:  {"left", "a", "h"},
	SteerRight: {"right", "d", "l"},
	Faster:     {"+", "=", "f3"},
	Slower:     {"-", "_", "f4"},
	Pause:      {"space", "p", "q"},
}

// Reserved reports whether a key means the same on every screen, and so cannot be bound.
func Reserved(key string) bool {
	return slices.Contains([]string{"ctrl+c", "ctrl+z", "esc", "enter"}, key)
}

// Find returns the slot that holds a key.
func (k *Keys) Find(key string) (Slot, bool) {
	for action, keys := range k {
		if column := slices.Index(keys[:], key); column >= 0 {
			return Slot{Action(action), column}, true
		}
	}
	return Slot{}, false
}

// Bind puts a key in a slot. If another slot holds it, the two swap keys.
func (k *Keys) Bind(slot Slot, key string) {
	if other, taken := k.Find(key); taken {
		k[other.Action][other.Column] = k[slot.Action][slot.Column]
	}
	k[slot.Action][slot.Column] = key
}

func (k *Keys) String() string {
	var all []string
	for _, keys := range k {
		all = append(all, keys[:]...)
	}
	return strings.Join(all, " ")
}

// UnmarshalText reads what String writes.
func (k *Keys) UnmarshalText(text []byte) error {
	all := strings.Split(string(text), " ")
	distinct := len(slices.Compact(slices.Sorted(slices.Values(all))))
	if len(all) != int(Actions)*Columns || distinct != len(all) || slices.ContainsFunc(all, Reserved) {
		return errors.New("bad keys: each action needs keys of its own")
	}
	for i, key := range all {
		k[i/Columns][i%Columns] = key
	}
	return nil
}
