package played

import (
	"slices"
	"time"

	"snake/game/match"
)

// A guest's game moves on by the server's clock, also while the network is silent and the guest can neither
// see nor steer. So a move counts only once the guest has been heard after it. Until then it is not saved,
// and it can be taken back.

// Link is the network between the server and a guest.
type Link interface {
	// LastHeard returns when anything last arrived from the guest.
	LastHeard() time.Time
	// Probe asks the guest's client for a sign of life.
	Probe()
}

// noteMove remembers when a guest's move was made. A move that a key has made needs no confirmation.
func (m *Match) noteMove() {
	if m.Link != nil && !m.Game().Mode().Manual() {
		m.unconfirmed = append(m.unconfirmed, m.now())
	}
}

// Confirmed reports whether the player has been heard since the last move. That always holds for a local game.
func (m *Match) Confirmed() bool {
	if len(m.unconfirmed) > 0 {
		m.confirmUntil(m.Link.LastHeard())
	}
	return len(m.unconfirmed) == 0
}

func (m *Match) confirmUntil(heard time.Time) {
	m.unconfirmed = slices.DeleteFunc(m.unconfirmed, func(made time.Time) bool { return !made.After(heard) })
}

// Rewound returns a new match of the same game, without the unconfirmed moves that were made after a time.
func (m *Match) Rewound(heard time.Time) *Match {
	m.confirmUntil(heard)
	recording := m.Recording.Rewound(m.Game().Moves() - len(m.unconfirmed))
	earlier := New(m.id, match.New(recording, m.Lineup), m.store, m.now)
	earlier.Origin, earlier.Link = m.Origin, m.Link
	earlier.Achievements, earlier.ghostKept = m.Achievements, m.ghostKept
	return earlier
}
