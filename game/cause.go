package game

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
)

var causeNames = names[Cause]{
	CauseEdge: "edge", CauseWall: "wall", CauseSelf: "self", CauseRival: "rival", CauseHeadOn: "head-on",
	CauseLock: "lock", CauseCrate: "crate", CauseShield: "shield", CauseMine: "mine", CauseBlast: "blast",
	CauseStone: "stone", CauseBall: "ball",
}

func (c Cause) String() string { return causeNames.of(c) }

// MarshalText writes the cause's name.
func (c Cause) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// status returns how a game ends that a crash ends.
func (c Cause) status() Status {
	if c == CauseSelf {
		return HitSelf
	}
	return HitWall
}

// Cause returns why the snake has crashed, or NoCause.
func (s *Snake) Cause() Cause { return s.move.cause }
