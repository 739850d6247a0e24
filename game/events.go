package game

// Status tells whether a game goes on, or why it ended.
type Status uint8

// The statuses.
const (
	Playing Status = iota
	HitWall
	HitSelf
	Won
	Quit
	TimeUp
	Starved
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

// The causes.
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

// status returns how a game ends that a crash ends.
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

// Cause returns why the snake has crashed, or NoCause.
func (s *Snake) Cause() Cause { return s.move.cause }

// IncidentKind is a kind of thing that a twist makes happen.
type IncidentKind uint8

// The kinds of incident. Each comment says which cell the incident's At is.
const (
	Flipped    IncidentKind = iota + 1 // A snake swapped head and tail. At is its new head.
	Teleported                         // A head went through a portal. At is the food that it entered.
	Poisoned                           // A snake took the poison at At.
	Unlocked                           // A snake took a key. At is the lock.
	Pushed                             // A snake pushed a crate to At.
	Delivered                          // A snake pushed a crate onto the mark at At.
	TookPower                          // A snake took the power at At.
	MineLit                            // A head lit the mine at At.
	Exploded                           // The mine at At exploded.
	WallBuilt                          // At became a wall.
	Redealt                            // What lay at At was stuck or out of reach, and is dealt again.
	Warped                             // A head went through a warp. At is the entrance.
)

// usualIncidents is more than a step brings in practice, so that the list need not grow.
const usualIncidents = 32

// Incident is one thing that a twist made happen in a step.
type Incident struct {
	Kind   IncidentKind
	At     Point
	Snake  int    // Snake is the index of the snake that did it, or -1.
	Effect Effect // Effect is that of the power in a TookPower.
}

// Incidents returns what the twists did in the last step, in order. The slice is
// the game's own, and holds until the next step.
func (g *Game) Incidents() []Incident { return g.incidents }
