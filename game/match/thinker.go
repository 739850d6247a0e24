package match

import (
	"cmp"
	"time"

	"snake/game"
)

// Thinker is a [Seat] that needs time to choose its snake's direction, as a bot does.
type Thinker interface {
	Seat
	// Think starts work on the coming move, unless that has begun, and does not wait. It returns nil once the answer
	// is ready for Turn. Until then it returns a channel, which is closed when Think should be called again.
	Think(*game.Game) <-chan struct{}
	// EndRound tells the seat that a round or the whole game is over. It does not wait.
	EndRound(*game.Game)
	// Timing returns how promptly the seat has answered so far.
	Timing() Timing
}

// Timing says how promptly a [Thinker] has answered in one match.
type Timing struct {
	// Last is how long the last answer took.
	Last time.Duration
	// Late counts the answers that came too late to be used.
	Late int
	// Failed counts the answers that were errors or named no move, where the rules let the game go on after one.
	Failed int
}

// Ready starts all thinkers on the coming move, waits at most the given time, and reports whether all have answered.
// A screen, which must not block, calls Step only after Ready has returned true.
func (m *Match) Ready(within time.Duration) bool {
	busy := m.think()
	if busy == nil {
		return true
	}
	timeout := time.After(within)
	for busy != nil {
		select {
		case <-busy:
			busy = m.think()
		case <-timeout:
			return false
		}
	}
	return true
}

// think calls Think on every thinker. It returns the channel of one that has no answer yet, or nil if all have.
func (m *Match) think() (busy <-chan struct{}) {
	for _, seat := range m.Seats {
		if thinker, ok := seat.(Thinker); ok && m.inRound() {
			busy = cmp.Or(thinker.Think(m.Game()), busy)
		}
	}
	return busy
}

// Timing returns how promptly a snake's seat has answered, or false if the seat is not a [Thinker].
func (m *Match) Timing(snake int) (Timing, bool) {
	if thinker, ok := m.Seats[snake].(Thinker); ok {
		return thinker.Timing(), true
	}
	return Timing{}, false
}

// inRound reports whether a round is being played.
func (m *Match) inRound() bool { return m.Game().Status() == game.Playing && !m.Game().BetweenRounds() }

// endRound tells every thinker that the round is over.
func (m *Match) endRound() {
	for _, seat := range m.Seats {
		if thinker, ok := seat.(Thinker); ok {
			thinker.EndRound(m.Game())
		}
	}
}
