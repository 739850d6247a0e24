package server

import (
	"log/slog"
	"slices"
	"sync"
	"time"
)

// unauthenticated holds the connections that do not count as guests: those that have not been admitted yet, and those
// that only wait for their client to hang up. It bounds their number and their time, and is safe for concurrent use.
type unauthenticated struct {
	limit int
	log   *slog.Logger

	mu      sync.Mutex
	waiting []waitingConnection // The oldest comes first.
}

// waitingConnection is a connection, and the timer that will end it.
type waitingConnection struct {
	conn     *connection
	deadline *time.Timer
}

// add holds a connection for at most the timeout. If that makes too many, it ends the oldest.
func (u *unauthenticated) add(c *connection, timeout time.Duration) {
	u.mu.Lock()
	deadline := time.AfterFunc(timeout, func() { u.drop(c, "it took too long") })
	u.waiting = append(u.waiting, waitingConnection{c, deadline})
	var surplus *connection
	if excess := len(u.waiting) - u.limit; excess > 0 {
		surplus = u.waiting[excess-1].conn // Any before it are being dropped already.
	}
	u.mu.Unlock()
	if surplus != nil {
		u.drop(surplus, "too many are on their way in")
	}
}

// remove stops tracking a connection without closing it, and reports whether it was tracked.
func (u *unauthenticated) remove(c *connection) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	i := slices.IndexFunc(u.waiting, func(w waitingConnection) bool { return w.conn == c })
	if i < 0 {
		return false
	}
	u.waiting[i].deadline.Stop()
	u.waiting = slices.Delete(u.waiting, i, i+1)
	return true
}

// drop ends a connection, unless it has been admitted meanwhile.
func (u *unauthenticated) drop(c *connection, why string) {
	if u.remove(c) {
		u.log.Warn("dropped a connection", "from", c.RemoteAddr(), "why", why)
		c.Close()
	}
}

func (u *unauthenticated) closeAll() {
	u.mu.Lock()
	defer u.mu.Unlock()
	for _, w := range u.waiting {
		w.conn.Close()
	}
}
