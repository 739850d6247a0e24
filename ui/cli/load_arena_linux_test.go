package cli

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"snake/game/arena"
)

// arenaCounts is what a guest has seen.
type arenaCounts struct {
	// late holds how much more than an interval each picture of a life came after the one before. A dead snake's picture may stand still.
	late          []time.Duration
	bytes, deaths int
}

// arenaGuest is a guest who steers at random, dashes now and then, and starts again a second after each death.
// It acts when a picture arrives, and does not emulate a screen, which would cost more than the server does.
type arenaGuest struct {
	keys io.Writer
	rng  *rand.Rand

	mu      sync.Mutex
	counted arenaCounts
	last    time.Time // last is when the last picture of a living snake came, or zero.
	heading int
	diedAt  time.Time // diedAt is zero while the snake lives.
}

func (g *arenaGuest) Write(p []byte) (int, error) {
	const keysInTurn = "wdsa"
	g.mu.Lock()
	defer g.mu.Unlock()
	now := time.Now()
	g.counted.bytes += len(p)
	if !g.last.IsZero() {
		g.counted.late = append(g.counted.late, max(0, now.Sub(g.last)-arena.Interval))
	}
	if g.diedAt.IsZero() {
		g.last = now
	}
	switch dead := !g.diedAt.IsZero(); {
	case !dead && bytes.Contains(p, []byte("again")):
		g.diedAt, g.last = now, time.Time{}
		g.counted.deaths++
	case dead && now.Sub(g.diedAt) > time.Second:
		g.diedAt = time.Time{}
		_, _ = io.WriteString(g.keys, "\r")
	case dead:
	case g.rng.IntN(4) == 0: // That makes two turns a second.
		g.heading = (g.heading + 1 + 2*g.rng.IntN(2)) % len(keysInTurn)
		_, _ = io.WriteString(g.keys, keysInTurn[g.heading:g.heading+1])
	case g.rng.IntN(80) == 0:
		_, _ = io.WriteString(g.keys, " ")
	}
	return len(p), nil
}

// take returns what has been counted since the last call.
func (g *arenaGuest) take() (counted arenaCounts) {
	g.mu.Lock()
	defer g.mu.Unlock()
	counted, g.counted = g.counted, arenaCounts{}
	return counted
}

// Run it with -benchtime 1x. The guests share the machine with the server.
func BenchmarkArena(b *testing.B) {
	for _, guests := range []int{50, 500} {
		b.Run(fmt.Sprint("guests:", guests), func(b *testing.B) { loadArena(b, guests) })
	}
}

func loadArena(b *testing.B, count int) {
	const period = 10 * time.Second
	s, process := serveApart(b, filepath.Join(b.TempDir(), "snake.db"), "--max-guests", "600")
	guests, clients := make([]*arenaGuest, count), make([]*client, count)
	var coming errgroup.Group
	coming.SetLimit(100) // Each new guest waits for a save, which those who come together share.
	for i := range guests {
		coming.Go(func() error {
			name := fmt.Sprint("guest", i)
			c := s.connect(name, name)
			clients[i], guests[i] = c, &arenaGuest{keys: c.keys, rng: rand.New(rand.NewPCG(1, uint64(i)))}
			c.session.Stdout = guests[i]
			c.start(80, 24, "arena")
			return nil
		})
	}
	must(b, coming.Wait())
	time.Sleep(6 * time.Second) // The snakes grow, and begin to die.

	for _, g := range guests {
		g.take()
	}
	before, _ := usage(process.Pid)
	time.Sleep(period)
	after, memory := usage(process.Pid)
	var late []time.Duration
	var sent, died int
	for _, g := range guests {
		counted := g.take()
		late, sent, died = append(late, counted.late...), sent+counted.bytes, died+counted.deaths
	}

	returning := s.connect("guest0", "guest0")
	asked := time.Now()
	returning.start(80, 24, "arena").sees("Length")
	b.ReportMetric(float64(time.Since(asked).Milliseconds()), "ms-to-join")
	for _, c := range append(clients, returning) {
		c.link.Close()
	}
	time.Sleep(2 * time.Second)
	emptied, _ := usage(process.Pid)
	time.Sleep(2 * time.Second)
	idle, _ := usage(process.Pid)

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*(after-before)/period.Seconds()/float64(count), "%core/guest")
	b.ReportMetric(memory/float64(count), "MiB/guest")
	b.ReportMetric(percentile99(late), "ms-late-p99")
	b.ReportMetric(float64(sent)/period.Seconds()/float64(count), "bytes/s/guest")
	b.ReportMetric(float64(len(late))/period.Seconds()/float64(count), "moves/s/guest")
	b.ReportMetric(float64(died)/period.Seconds(), "deaths/s")
	b.ReportMetric(100*(idle-emptied)/2, "%core-when-empty")
}
