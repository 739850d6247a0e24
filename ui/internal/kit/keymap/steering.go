package keymap

import (
	"slices"

	"snake/game/match"
)

// Steering is one human's keys in a match, indexed by the actions SteerUp to SteerRight.
type Steering [SteerRight + 1]string

// Column returns the steering keys in one column of the bindings.
func (k *Keys) Column(column int) (s Steering) {
	for action := range s {
		s[action] = k.Key(Slot{Action(action), column})
	}
	return s
}

// UsualSteering returns the default steering keys of the first to the fourth human of a match. The first two sets
// come from the player's bindings, and so follow the keyboard's layout.
func (k *Keys) UsualSteering() []Steering {
	return []Steering{k.Column(1), k.Column(0), {"i", "k", "j", "l"}, {"8", "5", "4", "6"}}
}

// spareSteering holds further sets, for when the players' own keys collide with the usual ones.
var spareSteering = []Steering{{"t", "g", "f", "h"}, {"home", "end", "delete", "pgdown"}, {"f5", "f6", "f7", "f8"}}

// Shared reports whether a key serves all players of a match, and so cannot be a steering key.
func (k *Keys) Shared(key string) bool {
	slot, bound := k.Find(key)
	return Reserved(key) || bound && slices.Contains([]Action{Faster, Slower, Pause}, slot.Action)
}

// Steering returns the steering keys of each human, in the order of their seats. A human gets the keys chosen for the
// seat, or else the usual ones, or else any set that is free, so that no key steers two snakes. For a lone snake it
// returns nil, as that player has all the bindings.
func (k *Keys) Steering(l match.Lineup) []Steering {
	if l.Count == 1 {
		return nil
	}
	humans := l.Humans()
	all := make([]Steering, len(humans))
	// give hands keys to a human who has none yet, unless one of them is taken.
	give := func(human int, keys Steering) {
		taken := func(key string) bool {
			held := slices.ContainsFunc(all, func(s Steering) bool { return slices.Contains(s[:], key) })
			return key != "" && (held || k.Shared(key)) // A turn key may have left a gap in a column.
		}
		if all[human] == (Steering{}) && !slices.ContainsFunc(keys[:], taken) {
			all[human] = keys
		}
	}
	usual := k.UsualSteering()
	if len(humans) == 1 {
		usual = usual[1:] // Whoever plays alone is shown the arrows, as in every other mode.
	}

	// The chosen keys are handed out first, so that no default can take them away.
	for i, seat := range humans {
		give(i, l.Seats[seat].Keys)
	}
	for i := range humans {
		give(i, usual[i])
	}
	for i := range humans {
		for _, keys := range slices.Concat(usual, spareSteering) {
			give(i, keys)
		}
	}
	return all
}

// Assign gives a human's seat a set of keys. Another human who has exactly that set gets the seat's old one.
func (k *Keys) Assign(l *match.Lineup, seat int, keys Steering) {
	humans, before := l.Humans(), k.Steering(*l)
	if holder := slices.Index(before, keys); holder >= 0 {
		l.Seats[humans[holder]].Keys = before[slices.Index(humans, seat)]
	}
	l.Seats[seat].Keys = keys
}
