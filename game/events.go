package game

// Status says whether a game goes on, or why it ended.
type Status uint8

// The statuses.
const (
	Playing Status = iota
	HitWall        // HitWall is a crash into anything but the snake's own body.
	HitSelf
	Won // Won is a full board, a finished campaign, or a match that a snake has won.
	Quit
	TimeUp  // TimeUp is the end of a timed game, or of a deadlocked match.
	Starved // Starved ends a solo game by Battlesnake's rules.
)

var statusNames = enumNames[Status]{
	Playing: "playing", HitWall: "wall", HitSelf: "self", Won: "won", Quit: "quit", TimeUp: "time", Starved: "starved",
}

func (s Status) String() string { return statusNames.of(s) }

// MarshalText writes the status's name.
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a status's name, in either case.
func (s *Status) UnmarshalText(text []byte) error { return statusNames.parse("status", text, s) }

// Events is the set of things that happened in one step. See also [Game.Incidents].
type Events uint8

// The events.
const (
	Ate      Events = 1 << iota // A snake ate a food.
	AteBonus                    // A snake ate a bonus.
	Blocked                     // The snake stayed where it was, unharmed.
	Crashed                     // A snake ran into something.
	Cleared                     // A campaign level's goal was reached.
)

// Has reports whether any of the given events happened.
func (e Events) Has(events Events) bool { return e&events != 0 }

// Cause is what a snake has crashed into, or been hit by.
type Cause uint8

// The causes. The classic game has CauseEdge and CauseSelf, and a level adds CauseWall.
const (
	NoCause Cause = iota
	CauseEdge
	CauseWall
	CauseSelf
	CauseRival  // The head ran into another snake's body.
	CauseHeadOn // Two heads entered the same cell or portal, or swapped cells.
	CauseLock
	CauseCrate
	CauseShield
	CauseMine  // The head ran into a mine.
	CauseBlast // A mine exploded beside the head.
	CauseStone
	CauseBall
	CauseStarved // The snake ran out of health.
	CauseHazard  // The snake ran out of health in a hazard.
)

var causeNames = enumNames[Cause]{
	CauseEdge: "edge", CauseWall: "wall", CauseSelf: "self", CauseRival: "rival", CauseHeadOn: "head-on",
	CauseLock: "lock", CauseCrate: "crate", CauseShield: "shield", CauseMine: "mine", CauseBlast: "blast",
	CauseStone: "stone", CauseBall: "ball", CauseStarved: "starved", CauseHazard: "hazard",
}

func (c Cause) String() string { return causeNames.of(c) }

// MarshalText writes the cause's name.
func (c Cause) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// status returns the status of a game that has ended in a crash with this cause.
func (c Cause) status() Status {
	switch c {
	case CauseSelf:
		return HitSelf
	case CauseStarved, CauseHazard:
		return Starved
	default:
		return HitWall
	}
}
