package match

import (
	"cmp"
	"time"

	"snake/game"
)

// Thinker is a seat that needs time for its turn, as a bot does.
type Thinker interface {
	Seat
	// Think begins on the coming move, unless it has already. It returns nil once Turn has its answer,
	// and until then a channel that is closed when it is worth asking again.
	Think(*game.Game) <-chan struct{}
	// EndRound tells that a round or the whole game is over. It does not wait.
	EndRound(*game.Game)
	// Timing tells how fast it has answered.
	Timing() Timing
}

// Timing is how fast a [Thinker] has answered.
type Timing struct {
	Last time.Duration // The last answer took this long.
	Late int           // This many answers came too late to count.
}

// Ready lets all thinkers begin on the coming move at once, and reports whether they have answered within a time.
// An owner who must not be held up calls Step only then.
func (m *Match) Ready(within time.Duration) bool {
	busy := m.think()
	if busy == nil {
		return true
	}
	for timeout := time.After(within); busy != nil; busy = m.think() {
		select {
		case <-busy:
		case <-timeout:
			return false
		}
	}
	return true
}

// think returns the channel of a thinker who has no answer yet, or nil.
func (m *Match) think() (busy <-chan struct{}) {
	for _, seat := range m.Seats {
		if thinker, ok := seat.(Thinker); ok && m.inRound() {
			busy = cmp.Or(thinker.Think(m.Game()), busy)
		}
	}
	return busy
}

// Timing returns how fast a snake's seat has answered, or false if that is no thinker.
func (m *Match) Timing(snake int) (Timing, bool) {
	if thinker, ok := m.Seats[snake].(Thinker); ok {
		return thinker.Timing(), true
	}
	return Timing{}, false
}

func (m *Match) inRound() bool { return m.Game().Status() == game.Playing && !m.Game().BetweenRounds() }

func (m *Match) endRound() {
	for _, seat := range m.Seats {
		if thinker, ok := seat.(Thinker); ok {
			thinker.EndRound(m.Game())
		}
	}
}
