package match

import "snake/ui/internal/prefs"

// tally counts a match for the first human, under the strongest of the other seats.
func (m *Match) tally() {
	if m.Lineup.Count < prefs.MinSeats || m.Game().Moves() == 0 {
		return
	}
	strongest := prefs.Human
	for _, seat := range m.Lineup.Seats[:m.Lineup.Count] {
		strongest = max(strongest, seat.Driver)
	}
	m.saving.Store.Tally(m.id, "versus/played/"+strongest.String())
	if champion, decided := m.Game().Champion(); decided && champion == m.queues[0].snake {
		m.saving.Store.Tally(m.id, "versus/won/"+strongest.String())
	}
}
