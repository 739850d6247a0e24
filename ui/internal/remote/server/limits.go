package server

import (
	"time"

	"snake/ui/internal/term/link"
)

// Limits bound the resources that guests can use. docs/together.md states the defaults.
type Limits struct {
	// MaxGuests limits the sessions of all guests together, and MaxSessionsPerGuest those of one player.
	MaxGuests, MaxSessionsPerGuest int
	// MaxUnauthenticated limits the connections that have not been admitted yet. One more ends the oldest.
	MaxUnauthenticated int
	// AdmissionTimeout limits the handshake and the questions together. A person may have to answer ssh's own in that time.
	AdmissionTimeout time.Duration
	// IdleTimeout ends a visit in which no key has been pressed for so long.
	IdleTimeout time.Duration
	// WrongCodeDelay is how long each try of a code is delayed while somebody has recently typed a wrong one.
	WrongCodeDelay time.Duration
	// WatchInterval is how often the server checks whether the host has revoked access, and whether changes are unsaved.
	WatchInterval time.Duration
	// Link says how often a connection is probed, and how long it has to answer.
	Link link.Timing
}

// DefaultLimits are those of a real server.
var DefaultLimits = Limits{
	MaxGuests:           200,
	MaxSessionsPerGuest: 4,
	MaxUnauthenticated:  1000,
	AdmissionTimeout:    2 * time.Minute,
	IdleTimeout:         30 * time.Minute,
	WrongCodeDelay:      time.Second,
	WatchInterval:       500 * time.Millisecond,
	Link:                link.DefaultTiming,
}
