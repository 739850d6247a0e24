package game

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// The ranges of a [Config]. A level may be smaller than the smallest open board.
const (
	MinWidth  = 8
	MinHeight = 6
	MaxSide   = 200
	MinSpeed  = 1
	MaxSpeed  = 10
	MaxFood   = 9
)

// Config is everything, apart from the inputs, that decides a game.
type Config struct {
	Mode  Mode
	Rules Rules
	Size  Size // Size applies to an open board. A level has its own.
	Edges Edges
	Speed int // Speed is the one to start with.
	Food  int // Food is how many foods are on the board at once.
	Start Start
	Seed  uint64 // Seed decides every random choice.
	// SeedChosen means that the player picked the seed. It changes no rule, only
	// which games this one is compared with.
	SeedChosen bool
	// Levels is empty for an open board. A campaign plays them in order, and
	// every other mode accepts only one.
	Levels []Level
	// Twists are optional rules, such as fog or mines. Campaign and daily accept none here, because their
	// levels bring their own.
	Twists Twists
	// Players is how many snakes play versus, and Rounds how many rounds a snake must win to win the match. 0
	// means the default, which is 2 players and 3 rounds. Both are 0 in every other mode.
	Players, Rounds int
}

// Snakes returns how many snakes play.
func (c Config) Snakes() int { return cmp.Or(c.Players, c.Mode.Snakes()) }

// RoundsNeeded returns how many rounds a snake must win to win a match of versus.
func (c Config) RoundsNeeded() int { return cmp.Or(c.Rounds, RoundsToWin) }

// DefaultConfig returns the classic game on the medium board, with seed 0.
func DefaultConfig() Config {
	return Config{Mode: Classic, Size: Size{26, 20}, Edges: Solid, Speed: 5, Food: 1, Start: Center}
}

// ActiveTwists returns the config's twists, plus the one that its mode implies: the modes portal and walls
// are the classic game with the twist of that name.
func (c Config) ActiveTwists() Twists {
	if int(c.Mode) >= len(modes) {
		return c.Twists
	}
	return c.Twists | modes[c.Mode].twists
}

// Normalized returns the canonical form of c, so that two configs of the same game are equal. The
// classic game with portal or walls as its only twist becomes the mode of that name. Such a mode with
// any other twist becomes the classic game with both twists. The usual numbers of players and rounds
// become 0.
func (c Config) Normalized() Config {
	if c.Players == duelSnakes {
		c.Players = 0
	}
	if c.Rounds == RoundsToWin {
		c.Rounds = 0
	}
	active := c.ActiveTwists()
	if c.Mode != Classic && c.Mode != Portal && c.Mode != Walls {
		return c
	}
	for _, mode := range [...]Mode{Portal, Walls} {
		if active == modes[mode].twists {
			c.Mode, c.Twists = mode, 0
			return c
		}
	}
	c.Mode, c.Twists = Classic, active
	return c
}

// IsPlainDuel reports whether c is versus with nothing added: two snakes on an open
// board, the usual number of rounds, no twists, and [SnakeRules]. Stored replays
// of such a duel may hold any number of draws, so a deadlock does not end it.
func (c Config) IsPlainDuel() bool {
	usualMatch := c.Mode == Versus && cmp.Or(c.Players, duelSnakes) == duelSnakes && c.RoundsNeeded() == RoundsToWin
	return usualMatch && c.Rules == SnakeRules && c.Twists == 0 && len(c.Levels) == 0
}

// Validate returns an error for the first value that makes the config unplayable, or nil.
func (c Config) Validate() error {
	if err := c.validateSettings(); err != nil {
		return err
	}
	return c.validateMatch()
}

// validateMatch checks the numbers of players and rounds, and that the snakes have room.
func (c Config) validateMatch() error {
	switch {
	case c.Mode != Versus && (c.Players != 0 || c.Rounds != 0):
		return fmt.Errorf("mode %s takes no players or rounds", c.Mode)
	case c.Mode != Versus:
		return nil
	case c.Snakes() < duelSnakes || c.Snakes() > MaxSnakes:
		return fmt.Errorf("players %d is out of range: use %d to %d", c.Players, duelSnakes, MaxSnakes)
	case c.Rounds < 0 || c.Rounds > MaxRounds:
		return fmt.Errorf("rounds %d is out of range: use 1 to %d", c.Rounds, MaxRounds)
	case c.Rules.IsBattlesnake():
		return nil // Every board has room for the start cells of these rules.
	}
	return c.validateRoom()
}

// validateSettings checks everything but the numbers of players and rounds.
func (c Config) validateSettings() error {
	switch {
	case c.Mode.String() == "" || c.Edges.String() == "" || c.Start.String() == "":
		return errors.New("a game needs a known mode, edges and start")
	case c.Twists&^knownTwists != 0:
		return errors.New("a game needs known twists")
	case c.Twists != 0 && c.Mode.HasOwnLevels():
		return fmt.Errorf("mode %s takes no twists", c.Mode)
	case c.Speed < MinSpeed || c.Speed > MaxSpeed:
		return fmt.Errorf("speed %d is out of range: use %d to %d", c.Speed, MinSpeed, MaxSpeed)
	case c.Food < 1 || c.Food > MaxFood:
		return fmt.Errorf("food %d is out of range: use 1 to %d", c.Food, MaxFood)
	case c.Rules.IsBattlesnake():
		return c.validateBattlesnake()
	case len(c.Levels) > 0:
		return c.validateLevels()
	case c.Mode.HasOwnLevels():
		return fmt.Errorf("mode %s needs a level", c.Mode)
	case !c.Size.within(Size{MinWidth, MinHeight}, Size{MaxSide, MaxSide}):
		return fmt.Errorf("board %s is out of range: use %s to %s", c.Size, Size{MinWidth, MinHeight}, Size{MaxSide, MaxSide})
	}
	return nil
}

func (c Config) validateLevels() error {
	if len(c.Levels) > 1 && c.Mode != Campaign {
		return fmt.Errorf("mode %s takes one level, not %d", c.Mode, len(c.Levels))
	}
	for _, level := range c.Levels {
		if err := level.validate(); err != nil {
			return fmt.Errorf("level %q: %w", level.Name, err)
		}
	}
	return nil
}

// Edges says what the border does. The zero value means that it is not set.
type Edges uint8

// Solid edges kill, and wrapping edges lead to the other side.
const (
	Solid Edges = iota + 1
	Wrap
)

var edgesNames = enumNames[Edges]{Solid: "solid", Wrap: "wrap"}

func (e Edges) String() string { return edgesNames.of(e) }

// MarshalText writes solid or wrap.
func (e Edges) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads solid or wrap, in either case.
func (e *Edges) UnmarshalText(text []byte) error { return edgesNames.parse("edges", text, e) }

// Start says where the snake begins.
type Start uint8

// Center is the middle of an open board, or the place that a level marks.
const (
	Center Start = iota
	Random
)

var startNames = enumNames[Start]{Center: "center", Random: "random"}

func (s Start) String() string { return startNames.of(s) }

// UnmarshalText reads center (or centre) or random, in either case.
func (s *Start) UnmarshalText(text []byte) error {
	if strings.EqualFold(string(text), "centre") {
		text = []byte(Center.String())
	}
	return startNames.parse("start", text, s)
}
