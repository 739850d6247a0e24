package game

import (
	"errors"
	"fmt"
)

// Rules says whose rules a game is played by: this project's own, or one of the
// rule sets of Battlesnake, the programming game. docs/rules.md describes both.
type Rules uint8

// The rule sets.
const (
	SnakeRules       Rules = iota // SnakeRules are this project's own.
	BattlesnakeRules              // BattlesnakeRules are what Battlesnake calls standard.
	RoyaleRules                   // RoyaleRules add hazards that close in from the sides.
	ConstrictorRules              // ConstrictorRules have no food, and every snake grows each move.
)

var rulesNames = enumNames[Rules]{
	SnakeRules: "snake", BattlesnakeRules: "battlesnake", RoyaleRules: "royale", ConstrictorRules: "constrictor",
}

// AllRules returns every rule set, [SnakeRules] first.
func AllRules() []Rules { return []Rules{SnakeRules, BattlesnakeRules, RoyaleRules, ConstrictorRules} }

// IsBattlesnake reports whether r is any of Battlesnake's three rule sets.
func (r Rules) IsBattlesnake() bool { return r != SnakeRules }

func (r Rules) String() string { return rulesNames.of(r) }

// MarshalText writes the rule set's name.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a rule set's name, in either case.
func (r *Rules) UnmarshalText(text []byte) error { return rulesNames.parse("rules", text, r) }

// Rules returns the rule set that the game is played by.
func (g *Game) Rules() Rules { return g.config.Rules }

// The sides of a square board under Battlesnake's rules.
const (
	BattlesnakeSide    = 11 // BattlesnakeSide is the usual one.
	MinBattlesnakeSide = 7
)

// validateBattlesnake returns an error for the first setting that conflicts with Battlesnake's rules.
func (c Config) validateBattlesnake() error {
	smallest, largest := Size{MinBattlesnakeSide, MinBattlesnakeSide}, Size{MaxSide, MaxSide}
	switch {
	case c.Rules.String() == "":
		return errors.New("a game needs known rules")
	case c.Mode != Classic && c.Mode != Step && c.Mode != Versus:
		return fmt.Errorf("rules %s do not go with mode %s: use classic, step or versus", c.Rules, c.Mode)
	case c.Twists != 0:
		return fmt.Errorf("rules %s take no twists", c.Rules)
	case len(c.Levels) > 0:
		return fmt.Errorf("rules %s take no level", c.Rules)
	case c.Start != Center:
		return fmt.Errorf("rules %s set their own start", c.Rules)
	case !c.Size.within(smallest, largest):
		return fmt.Errorf("board %s is out of range: use %s to %s", c.Size, smallest, largest)
	}
	return nil
}
