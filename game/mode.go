package game

import "time"

// Mode says how a game is paced and how it ends.
type Mode uint8

// The modes. docs/rules.md describes each.
const (
	Classic Mode = iota
	Step
	Arcade
	Campaign
	Portal
	Walls
	Timed
	Zen
	Daily
	Versus
)

// modeSpec is how a mode differs from classic. A nil hook keeps the classic rule.
type modeSpec struct {
	name       string
	manual     bool          // manual makes the snake move on a key, not on a clock.
	unranked   bool          // unranked keeps scores out of the tables.
	ownLevels  bool          // ownLevels means that the mode sets the board, edges, food, start and twists.
	rivals     int           // rivals counts the snakes besides the first.
	lives      int           // lives is 0 in a mode that one crash ends.
	timeLimit  time.Duration // timeLimit applies to each round.
	noSlowing  bool          // noSlowing keeps the player from lowering the speed.
	twists     Twists        // twists holds the twist that the mode always turns on.
	forgiving  bool          // forgiving blocks a move that would be fatal.
	canReverse bool          // canReverse lets a snake of length 1 turn straight back.

	onFood   func(*Game)        // onFood is called after a move in which a snake ate.
	onCrash  func(*Game) Events // onCrash is called on a crash, instead of ending the game.
	onGoal   func(*Game) Events // onGoal is called at a level's goal or a full board. If it is nil, goals are ignored.
	onTimeUp func(*Game) Events // onTimeUp is called after the move that uses up timeLimit.
}

// modes holds the specification of each mode.
var modes = [...]modeSpec{
	Classic:  {name: "classic"},
	Step:     {name: "step", manual: true},
	Arcade:   {name: "arcade", noSlowing: true, onFood: (*Game).speedUpAndOfferBonus},
	Campaign: {name: "campaign", ownLevels: true, lives: 3, onCrash: (*Game).loseLife, onGoal: (*Game).clearLevel},
	Portal:   {name: "portal", twists: TwistsOf(TwistPortal)},
	Walls:    {name: "walls", twists: TwistsOf(TwistWalls)},
	Timed:    {name: "timed", timeLimit: 2 * time.Minute, onTimeUp: (*Game).endOnTime},
	Zen:      {name: "zen", unranked: true, canReverse: true, forgiving: true},
	Daily:    {name: "daily", ownLevels: true},
	Versus: {
		name: "versus", unranked: true, rivals: 1, timeLimit: 2 * time.Minute,
		onCrash: (*Game).awardSurvivor, onTimeUp: (*Game).awardLonger,
	},
}

var modeNames = func() (all enumNames[Mode]) {
	for _, mode := range modes {
		all = append(all, mode.name)
	}
	return all
}()

// Modes returns every mode, classic first.
func Modes() []Mode {
	all := make([]Mode, len(modes))
	for i := range all {
		all[i] = Mode(i)
	}
	return all
}

// Manual reports whether each move waits for a key. Such a game has no clock and no speed.
func (m Mode) Manual() bool { return modes[m].manual }

// Ranked reports whether scores enter a table.
func (m Mode) Ranked() bool { return !modes[m].unranked }

// HasOwnLevels reports whether the mode brings its own levels, and with them the edges, food, start and
// twists. The player then chooses none of those.
func (m Mode) HasOwnLevels() bool { return modes[m].ownLevels }

// Snakes returns how many snakes play, unless a config asks for more: see [Config.Snakes].
func (m Mode) Snakes() int { return 1 + modes[m].rivals }

func (m Mode) String() string { return modeNames.of(m) }

// MarshalText writes the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a mode's name, in either case.
func (m *Mode) UnmarshalText(text []byte) error { return modeNames.parse("mode", text, m) }
