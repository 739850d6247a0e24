package room

import (
	"fmt"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"snake/game"
	"snake/game/match"
	"snake/store"
)

const (
	countdown = countdownSeconds * time.Second
	countIn   = match.CountdownFrom * match.CountdownStep
)

// server is a lobby in a test, whose time passes only while the test sleeps.
type server struct {
	*testing.T
	*Lobby
	path string
}

// runServer runs a test with an empty lobby and a data file.
func runServer(t *testing.T, test func(server)) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "snake.db")
	synctest.Test(t, func(t *testing.T) {
		lobby := NewLobby(store.New(path, time.Second), func(err error) { t.Error(err) })
		defer lobby.Close()
		lobby.file.AddPlayer("Host") // The first name goes to the player that every new file has.
		test(server{t, lobby, path})
	})
}

// window is a visitor that counts what the lobby does to it.
type window struct {
	*Visitor
	changes    atomic.Int32
	isSentAway bool
}

// arrive opens a window of the guest with a name.
func (s server) arrive(name string) *window {
	w := &window{}
	w.Visitor = s.Arrive(Session{
		Player:   s.file.FindOrAddPlayer(name),
		Changed:  func() { w.changes.Add(1) },
		SendAway: func() { w.isSentAway = true },
	})
	return w
}

// join opens a window, and takes it into a room.
func (s server) join(name string, options Options) *window {
	s.Helper()
	w := s.arrive(name)
	expect(s, "error of Join", w.Join(options), nil)
	return w
}

// fill lets the guests p0, p1 and so on join a room.
func (s server) fill(options Options, count int) []*window {
	people := make([]*window, count)
	for i := range people {
		people[i] = s.join(fmt.Sprint("p", i), options)
	}
	return people
}

// matches returns those that the data file holds for the standings.
func (s server) matches() []store.MatchResult {
	matches, err := store.Query(s.file, func(stored store.Snapshot) []store.MatchResult { return stored.Matches(store.Period{}) })
	expect(s, "error of Read", err, nil)
	return matches
}

func (s server) history(w *window) []store.Result {
	history, err := store.Query(s.file.As(w.Player().ID), store.Snapshot.History)
	expect(s, "error of Read", err, nil)
	return history
}

// oneRound returns the options of a room whose matches have one round, and always start alike.
func oneRound(computers ...match.Driver) Options {
	config := game.DefaultConfig()
	config.Mode, config.Rounds = game.Versus, 1
	config.Seed, config.SeedChosen = 1, true
	return Options{Name: "lunch", Config: config, Computers: computers}
}

func getReady(people ...*window) {
	for _, w := range people {
		w.SetReady(true)
	}
}

// pass lets time pass, and the lobby finish what is then due.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func moves(count int) time.Duration {
	return time.Duration(count) * game.Interval(game.DefaultConfig().Speed)
}

// playOut waits for the end of the match that a window sees.
func playOut(w *window) {
	for w.Status().Match != nil {
		pass(100 * time.Millisecond)
	}
}

// seated returns the names in the seats of the running match.
func seated(w *window) string {
	m := w.Status().Match
	if m == nil {
		return "no match"
	}
	var names []string
	for _, seat := range m.Lineup.Seats[:m.Lineup.Count] {
		names = append(names, seat.Label)
	}
	return fmt.Sprint(names)
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}
