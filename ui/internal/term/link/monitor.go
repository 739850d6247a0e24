package link

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// ErrDead is returned by [Monitor.Run] for a link that has been silent for too long, or is closed.
var ErrDead = errors.New("the link does not answer")

// Timing says how often a link is probed, and how long an answer may take.
type Timing struct {
	// LiveInterval is the time between two probes while a game runs, and IdleInterval is that time otherwise.
	LiveInterval, IdleInterval time.Duration
	// SilentAfter is how much longer than usual an answer may take before the link counts as silent.
	SilentAfter time.Duration
	// DeadAfter is how long a probe may go unanswered, with nothing else heard, before the link is given up.
	DeadAfter time.Duration
}

// DefaultTiming notices a silence in a game within 1.4 seconds, plus the link's usual round trip.
var DefaultTiming = Timing{
	LiveInterval: 400 * time.Millisecond,
	IdleInterval: 10 * time.Second,
	SilentAfter:  time.Second,
	DeadAfter:    20 * time.Second,
}

// Monitor is the [Link] of one connection. It is safe for concurrent use.
type Monitor struct {
	timing Timing
	wake   chan struct{} // A value here ends the wait between two probes.

	lastHeard atomic.Pointer[time.Time]
	live      atomic.Bool
	requested atomic.Bool // Probe has been called since the last probe was sent.
	send      atomic.Pointer[func(tea.Msg)]
}

// NewMonitor returns the monitor of a connection that has just been opened.
func NewMonitor(timing Timing) *Monitor {
	m := &Monitor{timing: timing, wake: make(chan struct{}, 1)}
	m.Heard()
	return m
}

// Heard notes that something has arrived. The owner of the connection calls it after each read.
func (m *Monitor) Heard() { m.lastHeard.Store(new(time.Now())) }

// Notify sets the function that delivers SilentMsg and AliveMsg to the program. Until it is called, they are dropped.
func (m *Monitor) Notify(send func(tea.Msg)) { m.send.Store(&send) }

// LastHeard implements [Link].
func (m *Monitor) LastHeard() time.Time { return *m.lastHeard.Load() }

// SetLive implements [Link].
func (m *Monitor) SetLive(live bool) {
	if wasLive := m.live.Swap(live); live && !wasLive {
		m.wakeUp()
	}
}

// Probe implements [Link].
func (m *Monitor) Probe() {
	m.requested.Store(true)
	m.wakeUp()
}

func (m *Monitor) wakeUp() {
	select {
	case m.wake <- struct{}{}:
	default: // A wake-up is already pending.
	}
}

func (m *Monitor) notify(msg tea.Msg) {
	if send := m.send.Load(); send != nil {
		(*send)(msg)
	}
}

// Run probes the link until it is dead or ctx is done, and returns [ErrDead] or the context's error. The function
// roundTrip sends one probe and waits for its answer. It has to return an error once the connection is closed.
func (m *Monitor) Run(ctx context.Context, roundTrip func() error) error {
	// The usual round trip is the shorter of the last two, so one slow answer does not make the monitor slow.
	var usual, previous time.Duration
	for first := true; ; first = false {
		requested := m.requested.Swap(false)
		sent := time.Now()
		wasSilent, err := m.awaitAnswer(ctx, roundTrip, usual+m.timing.SilentAfter)
		if err != nil {
			return err
		}
		took := time.Since(sent)
		if first {
			previous = took
		}
		usual, previous = min(took, previous), took
		if requested || wasSilent {
			m.notify(AliveMsg{})
		}

		interval := m.timing.IdleInterval
		if m.live.Load() {
			interval = m.timing.LiveInterval
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-m.wake: // Probe or SetLive wants the next probe now.
		case <-time.After(interval):
		}
	}
}

// awaitAnswer sends one probe and waits for the answer. It sends a SilentMsg if nothing at all arrives for as long as patience.
// Keys count as signs of life too, because on a slow link a probe waits behind the frames.
func (m *Monitor) awaitAnswer(ctx context.Context, roundTrip func() error, patience time.Duration) (wasSilent bool, err error) {
	sent := time.Now()
	answered := make(chan error, 1)
	go func() { answered <- roundTrip() }()
	for {
		lastHeard := m.LastHeard()
		quiet := min(time.Since(sent), time.Since(lastHeard))
		if quiet >= m.timing.DeadAfter {
			return wasSilent, ErrDead
		}
		if quiet >= patience && !wasSilent {
			wasSilent = true
			m.notify(SilentMsg{Since: lastHeard})
		}
		limit := m.timing.DeadAfter
		if !wasSilent {
			limit = min(limit, patience)
		}
		select {
		case <-ctx.Done():
			return wasSilent, ctx.Err()
		case err := <-answered:
			if err != nil {
				return wasSilent, ErrDead
			}
			return wasSilent, nil
		case <-time.After(limit - quiet): // Check again, since something else may have been heard meanwhile.
		}
	}
}
