package game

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
	Redealt                            // The food or item at At was stuck or out of reach, and is being replaced.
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
// owned by the game, and valid until the next step.
func (g *Game) Incidents() []Incident { return g.incidents }
