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
)

var statusNames = names[Status]{
	Playing: "playing", HitWall: "wall", HitSelf: "self", Won: "won", Quit: "quit", TimeUp: "time",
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
