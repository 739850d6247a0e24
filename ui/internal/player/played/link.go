package played

import (
	"slices"
	"time"

	"snake/game/match"
)

// A guest is a player who is connected to a server over ssh. Their game runs on the server's clock, even while the
// network is silent and they can neither see nor steer. So a move counts only once something has arrived from the guest
// after it. Until then it is unconfirmed: it is not saved, and it can be undone.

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

// Confirmed reports whether anything has arrived from the guest since the last move. That always holds for a local
// game. As a side effect, it removes the moves that are now confirmed from m.unconfirmed.
func (m *Match) Confirmed() bool {
	if len(m.unconfirmed) > 0 {
		m.confirmUntil(m.Link.LastHeard())
	}
	return len(m.unconfirmed) == 0
}

// confirmUntil removes the moves made at or before heard from m.unconfirmed.
func (m *Match) confirmUntil(heard time.Time) {
	m.unconfirmed = slices.DeleteFunc(m.unconfirmed, func(made time.Time) bool { return !made.After(heard) })
}

// Rewound returns a new match of the same game, without the unconfirmed moves that were made after heard. It also marks
// the earlier moves of m as confirmed.
func (m *Match) Rewound(heard time.Time) *Match {
	m.confirmUntil(heard)
	recording := m.Recording.Rewound(m.Game().Moves() - len(m.unconfirmed))
	earlier := New(m.id, match.New(recording, m.Lineup), m.store, m.now)
	earlier.Origin, earlier.Link = m.Origin, m.Link
	earlier.Achievements, earlier.ghostKept = m.Achievements, m.ghostKept
	return earlier
}
