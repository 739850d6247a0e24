package server

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// wrongCodeMemory is how long a wrong code slows everybody's tries.
	wrongCodeMemory = time.Minute
	// maxTriesPerSecond bounds the tries of all connections together during that time.
	maxTriesPerSecond = 50
)

// throttle slows the tries of codes after a wrong one. It covers the whole server, since reconnecting costs nothing.
type throttle struct {
	delay time.Duration
	tries *rate.Limiter

	mu        sync.Mutex
	lastWrong time.Time
}

func newThrottle(delay time.Duration) *throttle {
	return &throttle{delay: delay, tries: rate.NewLimiter(maxTriesPerSecond, maxTriesPerSecond)}
}

// nextDelay counts one try against the rate limit, and returns how long that try has to wait before it is checked.
// If there has been no wrong code for wrongCodeMemory, it counts nothing and returns 0.
func (t *throttle) nextDelay() time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	if time.Since(t.lastWrong) >= wrongCodeMemory {
		return 0
	}
	return max(t.delay, t.tries.Reserve().Delay())
}

func (t *throttle) noteWrong() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.lastWrong = time.Now()
}
