package cli

import (
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"snake/game"
	"snake/store"
)

// The keys with which a new guest gets past the first page, and from the menu into the lobby.
const (
	toMenu  = "q"
	toLobby = toMenu + "\x1b[B\x1b[B\x1b[B\x1b[B\x1b[B\r"
)

// lostFocus is what a terminal reports when its user turns to another window. It stops the menu's demo, as a minute without a key does.
const lostFocus = "\x1b[O"

// BenchmarkIdleGuests measures the server while 200 guests sit in the menu and the lobby,
// and one more joins or leaves each second. Run it with -benchtime 1x.
func BenchmarkIdleGuests(b *testing.B) {
	const guests, seconds = 200, 20
	s, process := serveApart(b, filepath.Join(b.TempDir(), "snake.db"), "--max-guests", "500")
	come := func(name string) *client {
		c := s.connect(name, name)
		b.Cleanup(func() { c.link.Close() })
		return c.start(80, 24, "").sees(firstPage)
	}
	var coming errgroup.Group
	coming.SetLimit(20)
	for i := range guests {
		coming.Go(func() error {
			if c := come(fmt.Sprint("guest", i)); i%2 == 0 {
				c.press(toMenu).sees("Campaign").press(lostFocus)
			} else {
				c.press(toLobby).sees("Big screen")
			}
			return nil
		})
	}
	must(b, coming.Wait())
	time.Sleep(2 * time.Second)

	before, _ := usage(process.Pid)
	began, everySecond := time.Now(), time.NewTicker(time.Second)
	defer everySecond.Stop()
	for i := range seconds / 2 {
		visitor := come(fmt.Sprint("visitor", i))
		<-everySecond.C
		visitor.link.Close()
		<-everySecond.C
	}
	after, _ := usage(process.Pid)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*(after-before)/time.Since(began).Seconds(), "%core")
}

// BenchmarkStandings measures a guest's standings command on a server with 1,000 players and
// 100,000 matches, and how late the moves of 20 other guests come meanwhile. Run it with -benchtime 1x.
func BenchmarkStandings(b *testing.B) {
	path := filepath.Join(b.TempDir(), "snake.db")
	storeMatches(b, path, 1000, 100_000)
	s, _ := serveApart(b, path)
	var players []*arrivals
	for i := range 20 {
		name, pictures := fmt.Sprint("guest", i), new(arrivals)
		c := s.connect(name, name)
		b.Cleanup(func() { c.link.Close() })
		c.session.Stdout = io.MultiWriter(pictures, &c.out)
		c.start(80, 24, "play --mode zen --edges wrap --seed 1 --motion steps").sees("Score").press("d")
		players = append(players, pictures)
	}
	time.Sleep(time.Second)
	for _, pictures := range players {
		pictures.take()
	}

	var took, late []time.Duration
	for range 5 {
		began := time.Now()
		if printed, status := s.run("reader", "standings"); status != 0 {
			b.Fatal(printed)
		}
		took = append(took, time.Since(began))
	}
	for _, pictures := range players {
		late = append(late, load{}.delays(pictures.take(), game.Interval(game.DefaultConfig().Speed))...)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slices.Max(took).Seconds(), "s-slowest")
	b.ReportMetric(percentile99(late), "ms-late-p99")
}

// storeMatches makes a data file with matches of two to six players, in random order.
func storeMatches(b *testing.B, path string, players, matches int) {
	file, rng := store.New(path, patience), rand.New(rand.NewPCG(1, 2))
	ids := make([]store.PlayerID, players)
	for i := range ids {
		ids[i] = file.AddPlayer(fmt.Sprint("player", i)).ID
	}
	for range matches {
		m := store.MatchResult{ID: store.NewGameID(), Date: time.Now()}
		for place := range 2 + rng.IntN(game.MaxSnakes-1) {
			m.Places = append(m.Places, store.Place{Player: ids[rng.IntN(players)], Rank: place + 1})
		}
		file.RecordMatch(m)
	}
	must(b, file.Flush())
}
