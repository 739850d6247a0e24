// Package record names the highest values that the store keeps for a player.
package record

import "snake/store"

// Name names a value, or a family of values. No string converts to it, so a misspelt one does not compile.
type Name struct{ key string }

// The names. The store itself raises the two families of scores.
var (
	LevelsSaved = Name{"editor/saved"}
	Stars       = Name{"stars/"}
	Crowns      = Name{"crowns/"}
	ModeScores  = Name{"score/"}
	TwistScores = Name{"twist/"}
)

// Of names one member of a family.
func (n Name) Of(member string) Name { return Name{n.key + member} }

// String returns the name as the store spells it.
func (n Name) String() string { return n.key }

// Members returns the values of a family.
func (n Name) Members(s store.Snapshot) map[string]int { return s.Highest(n.key) }

// Value returns a single value, or 0.
func (n Name) Value(s store.Snapshot) int { return s.Highest(n.key)[""] }
