// Package record names the highest values that the store keeps for a player.
package record

import "snake/store"

// Name names one value, or a family of values such as the stars of each level. It is a
// struct and not a string, so that a misspelt name does not compile.
type Name struct{ key string }

// These are all the names. The store itself raises ModeScores and TwistScores when a game ends.
var (
	LevelsSaved  = Name{"editor/saved"}
	Stars        = Name{"stars/"}
	Crowns       = Name{"crowns/"}
	PacksStarted = Name{"pack-started/"} // The values are Unix times, by the digest of a pack.
	ModeScores   = Name{"score/"}
	TwistScores  = Name{"twist/"}
)

// Of names one member of a family.
func (n Name) Of(member string) Name { return Name{n.key + member} }

// String returns the name as the store spells it.
func (n Name) String() string { return n.key }

// Members returns the values of a family.
func (n Name) Members(s store.Snapshot) map[string]int { return s.Highest(n.key) }

// Value returns a single value, or 0. Highest keys its result by what follows the prefix, which for the name itself is
// "".
func (n Name) Value(s store.Snapshot) int { return s.Highest(n.key)[""] }
