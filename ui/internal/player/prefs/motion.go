package prefs

// Motion says how the snake is drawn between two moves.
type Motion uint8

// Smooth glides, and Steps draws once a move.
const (
	Smooth Motion = iota
	Steps
)

// String returns the name that the flag and the data file use.
func (m Motion) String() string { return [...]string{Smooth: "smooth", Steps: "steps"}[m] }
