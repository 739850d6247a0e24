package clock

import (
	"sync"
	"time"
)

// Load is shared by the clocks of a server. As moves come late, it takes the work that can wait,
// such as gliding and previews, from more and more of them. The zero value is an idle server.
//
// Its measure is a debt of time, which each late move adds to and which passes by itself.
type Load struct {
	mu               sync.Mutex
	lastLate, paidAt time.Time
}

const (
	// lateMove is the delay from which a move counts as late, and costs lateDebt.
	lateMove, lateDebt = 8 * time.Millisecond, time.Second
	// One stall makes many moves late, so those within this time count once.
	oneStall = 50 * time.Millisecond
	// Up to harmlessDebt no clock gives way, and from fullDebt on all do.
	harmlessDebt, fullDebt = 3 * time.Second, 10 * time.Second
)

// Note takes the delay of a move.
func (l *Load) Note(now time.Time, delay time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if delay > lateMove && now.Sub(l.lastLate) > oneStall {
		debt := max(0, l.paidAt.Sub(now)) + lateDebt
		l.lastLate, l.paidAt = now, now.Add(min(debt, fullDebt+lateDebt))
	}
}

func (l *Load) debt(now time.Time) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.paidAt.Sub(now)
}

// Share joins a clock to a server's load. Its rank, from 0 to 1, says how late it gives way.
func (c *Clock) Share(l *Load, rank float64) {
	c.load, c.givesWayAt = l, harmlessDebt+time.Duration(rank*float64(fullDebt-harmlessDebt))
}

// HasTime reports whether there is time for work that can wait.
func (c *Clock) HasTime() bool { return c.load == nil || c.load.debt(c.Now()) <= c.givesWayAt }

// Slice returns how much of a period may go into such work.
func (c *Clock) Slice(period time.Duration) time.Duration {
	const guestsShare = 10
	switch {
	case c.load == nil:
		return period
	case c.HasTime():
		return period / guestsShare
	}
	return 0
}
