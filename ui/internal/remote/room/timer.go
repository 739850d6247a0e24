package room

import (
	"context"
	"time"
)

// Clock is the lobby's source of time.
type Clock interface {
	Now() time.Time
	// AfterFunc calls a function in a goroutine of its own after a delay, unless stop is called first.
	AfterFunc(delay time.Duration, call func()) (stop func() bool)
}

// SystemClock is the [Clock] of package time.
type SystemClock struct{}

// Now implements [Clock].
func (SystemClock) Now() time.Time { return time.Now() }

// AfterFunc implements [Clock].
func (SystemClock) AfterFunc(delay time.Duration, call func()) func() bool {
	return time.AfterFunc(delay, call).Stop
}

// sleep waits, and reports false if the context ends first. It runs without the mutex.
func (l *Lobby) sleep(ctx context.Context, delay time.Duration) bool {
	over := make(chan struct{})
	stop := l.Clock.AfterFunc(delay, func() { close(over) })
	defer stop()
	select {
	case <-over:
		return true
	case <-ctx.Done():
		return false
	}
}

// timer calls a function after a delay, with the lobby's mutex held. Unlike a plain timer's function,
// that one never runs after stop, even if it was already waiting for the mutex. The zero value is stopped.
type timer struct {
	cancel func() bool // cancel is nil unless a call is pending.
	stops  int         // stops counts the calls of stop. A pending call runs only if the count has not changed since start.
}

// start schedules call to run after delay, and cancels any call that is pending.
func (t *timer) start(l *Lobby, delay time.Duration, call func()) {
	t.stop()
	stops := t.stops
	t.cancel = l.Clock.AfterFunc(delay, func() {
		defer l.lock()()
		if t.stops == stops {
			t.cancel = nil
			call()
		}
	})
}

func (t *timer) stop() {
	if t.cancel != nil {
		t.cancel()
		t.cancel = nil
	}
	t.stops++
}

func (t *timer) isRunning() bool { return t.cancel != nil }
