package clock

import (
	"sync"
	"time"
)

// Load measures how overloaded a server is, so that its sessions can drop optional work, such as gliding and
// previews, and keep the moves on time. All of the server's clocks share one. It is safe for concurrent use, and the
// zero value is an idle server.
//
// The measure is a debt of time. Each late move adds to the debt, and the passing of time pays it off. The greater
// the debt, the more sessions drop their optional work.
type Load struct {
	mu sync.Mutex
	// lastLate is when a late move was last counted, and paidAt is when the debt will be zero.
	lastLate, paidAt time.Time
	// idleFramesUntil is the time up to which the budget of [Clock.ClaimIdleFrame] has been spent.
	idleFramesUntil time.Time
}

const (
	// lateMove is the delay from which a move counts as late, and costs lateDebt.
	lateMove, lateDebt = 8 * time.Millisecond, time.Second
	// One stall makes many moves late, so those within this time count once.
	oneStall = 50 * time.Millisecond
	// Up to harmlessDebt no session drops its optional work, and from fullDebt on all do.
	harmlessDebt, fullDebt = 3 * time.Second, 10 * time.Second
)

// Note records that a move was made with a delay.
func (l *Load) Note(now time.Time, delay time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if delay > lateMove && now.Sub(l.lastLate) > oneStall {
		debt := max(0, l.paidAt.Sub(now)) + lateDebt
		l.lastLate, l.paidAt = now, now.Add(min(debt, fullDebt+lateDebt))
	}
}

// debt returns the debt at a time. It is negative once it has been paid.
func (l *Load) debt(now time.Time) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.paidAt.Sub(now)
}

// Share connects the clock to the load that all sessions of a server share. rank, from 0 to 1, says how great the load
// has to be before this session drops its optional work. Random ranks make the sessions do so one by one.
func (c *Clock) Share(l *Load, rank float64) {
	c.load, c.debtLimit = l, harmlessDebt+time.Duration(rank*float64(fullDebt-harmlessDebt))
}

// HasTime reports whether the session may do optional work. A local session always may.
func (c *Clock) HasTime() bool { return c.load == nil || c.load.debt(c.Now()) <= c.debtLimit }

// Slice returns how much of a period the session may spend on optional work.
func (c *Clock) Slice(period time.Duration) time.Duration {
	const guestsShare = 10 // A guest on a server gets a tenth of the period.
	switch {
	case c.load == nil:
		return period
	case c.HasTime():
		return period / guestsShare
	}
	return 0
}

// ClaimIdleFrame reports whether an animation may draw a frame for somebody who has pressed no key for a while.
// For a local player it always may. A server's guests share a budget, from which each true result spends one frame, so
// that a crowd in the menu costs no more than one or two do.
func (c *Clock) ClaimIdleFrame() bool {
	const frameCost, burst = 60 * time.Millisecond, time.Second
	if c.load == nil {
		return true
	}
	c.load.mu.Lock()
	defer c.load.mu.Unlock()
	now := c.Now()
	spent := max(0, c.load.idleFramesUntil.Sub(now))
	if spent >= burst {
		return false
	}
	c.load.idleFramesUntil = now.Add(spent + frameCost)
	return true
}
