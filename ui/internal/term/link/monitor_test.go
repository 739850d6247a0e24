package link

import (
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// network is a link whose round trip a test sets, with a monitor on it. Tests run it on synctest's clock.
type network struct {
	*Monitor
	ended chan error

	mu        sync.Mutex
	roundTrip time.Duration
	upAgain   time.Time // Nothing is answered before this time.
	probes    int
	messages  []tea.Msg
}

func newNetwork(t *testing.T, roundTrip time.Duration) *network {
	n := &network{Monitor: NewMonitor(DefaultTiming), ended: make(chan error, 1), roundTrip: roundTrip}
	n.Notify(func(msg tea.Msg) {
		n.mu.Lock()
		defer n.mu.Unlock()
		n.messages = append(n.messages, msg)
	})
	answer := func() error {
		n.mu.Lock()
		n.probes++
		wait := n.roundTrip + max(0, time.Until(n.upAgain))
		n.mu.Unlock()
		select {
		case <-time.After(wait):
			n.Heard()
			return nil
		case <-t.Context().Done():
			return t.Context().Err()
		}
	}
	go func() { n.ended <- n.Run(t.Context(), answer) }()
	return n
}

func (n *network) failFor(silence time.Duration) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.upAgain = time.Now().Add(silence)
}

// after lets time pass, and returns the messages and the number of probes in that time.
func (n *network) after(wait time.Duration) (messages []tea.Msg, probes int) {
	time.Sleep(wait)
	synctest.Wait()
	n.mu.Lock()
	defer n.mu.Unlock()
	messages, probes = n.messages, n.probes
	n.messages, n.probes = nil, 0
	return messages, probes
}

func TestASilenceInAGameIsToldSoonAndSoIsItsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := newNetwork(t, 0)
		n.SetLive(true)
		n.after(2 * time.Second)
		began := time.Now()
		n.failFor(5 * time.Second)
		if got, _ := n.after(1400 * time.Millisecond); len(got) != 1 || !got[0].(SilentMsg).Since.Equal(began) {
			t.Fatalf("1.4 s into a silence from %v, the messages are %v", began, got)
		}
		if got, _ := n.after(4 * time.Second); len(got) != 1 || got[0] != (AliveMsg{}) {
			t.Errorf("after the silence, the messages are %v", got)
		}
	})
}

func TestASlowLinkIsNotSilent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := newNetwork(t, 1500*time.Millisecond)
		n.after(2 * time.Second) // The first probe shows what is usual.
		n.SetLive(true)
		if got, _ := n.after(time.Minute); len(got) > 0 {
			t.Errorf("the messages are %v", got)
		}
	})
}

func TestKeysShowThatALinkLivesWhileAProbeWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := newNetwork(t, 0)
		n.SetLive(true)
		n.failFor(30 * time.Second)
		for range 60 {
			n.Heard()
			if got, _ := n.after(500 * time.Millisecond); len(got) > 0 || len(n.ended) > 0 {
				t.Fatalf("the messages are %v, or the link was given up", got)
			}
		}
	})
}

func TestAnIdleLinkIsSeldomProbedAndEndsWhenDead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := newNetwork(t, 0)
		if _, probes := n.after(time.Minute); probes != 7 {
			t.Errorf("%d probes in a minute", probes)
		}
		n.Probe()
		if got, _ := n.after(0); len(got) != 1 || got[0] != (AliveMsg{}) {
			t.Errorf("after Probe, the messages are %v", got)
		}
		began := time.Now()
		n.failFor(time.Hour)
		if err := <-n.ended; !errors.Is(err, ErrDead) || time.Since(began) != 30*time.Second {
			t.Errorf("after %v: %v", time.Since(began), err)
		}
	})
}
