// Package arena holds the rules of the arena: one large board that any number of snakes join and leave.
// It has no I/O and no clock, and a seed determines all its randomness.
//
// A [World] is changed by its players' calls, and by [World.Move], which its owner calls every [Interval].
// A [Snapshot] is a copy of all that is needed to draw it.
//
// The bodies are stored in the grid itself. Each segment's cell says on which sides its neighbours are, so a
// body is a doubly linked list that needs no nodes. A move relinks the head and the tail, and allocates nothing.
//
// A new snake is protected: it can neither die nor kill. Such a snake is not in the grid, since others pass
// through it. It enters the grid when its protection is over and there is room around it.
//
// No phase of a move lets one snake see what another has done in the same phase.
// So the outcome never depends on the order in which the snakes joined.
package arena

import "time"

// The pace.
const (
	MovesPerSecond = 8
	Interval       = time.Second / MovesPerSecond
)

// The number of snakes.
const (
	// DefaultCrowd is the number of snakes that computers fill the arena up to.
	DefaultCrowd = 24
	// MaxCrowd is the largest such number.
	MaxCrowd = 2500
	// MaxPeople is how many people can be in one arena.
	MaxPeople = 10_000
)

// The rules of one snake. Times are in moves.
const (
	StartLength = 10
	// ProtectedMoves is how long a new snake is protected at least.
	ProtectedMoves = 2 * MovesPerSecond

	// A dash lasts dashMoves, in each of which the snake goes two cells. It then has to wait dashRest.
	dashMoves = 4
	dashRest  = MovesPerSecond
	// DashCost is the length that a dash costs, and MinDashLength the length that it needs.
	DashCost      = 2
	MinDashLength = protectedSegments + DashCost
)
