package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"snake/game"
)

var (
	classic = RulesOf(game.DefaultConfig())
	noon    = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)
)

func newStore(t testing.TB) *Store {
	return New(filepath.Join(t.TempDir(), "snake", "snake.db"), time.Minute)
}

// reopen returns what another copy of the game, or a later run, would have.
func reopen(s *Store) *Store { return New(s.path, time.Minute) }

// nth returns the result of the nth game, which is n minutes later than noon.
func nth(n, score int) Result {
	return Result{
		ID: GameID(fmt.Sprint("game", n)), Rules: classic, Name: "ann", Score: score, Length: 5 + score/10, Speed: 5,
		Moves: 20, Eaten: score / 10, Elapsed: 4 * time.Second, Status: game.HitWall,
		Date: noon.Add(time.Duration(n) * time.Minute),
	}
}

// replayOf returns 0.5 to 2 KB that follow from a result's date and score.
func replayOf(r Result) []byte {
	dice := rand.New(rand.NewPCG(uint64(r.Date.Unix()), uint64(r.Score)))
	replay := make([]byte, 512+dice.IntN(1536))
	for i := range replay {
		replay[i] = "wasd0123456789\n"[dice.IntN(15)]
	}
	return replay
}

func finish(s *Store, r Result)  { s.Finish(r, replayOf(r)) }
func suspend(s *Store, r Result) { s.Suspend(r, replayOf(r)) }

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// must unwraps a call that has no reason to fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// queuedAndSaved runs assertions on the queue alone, and again on the file alone.
func queuedAndSaved(t *testing.T, s *Store, assert func(*Store)) {
	t.Helper()
	assert(s)
	check(t, s.Flush())
	assert(reopen(s))
}

// folder returns the contents of all files beside the data file, by name.
func folder(s *Store) map[string]string {
	files := map[string]string{}
	dir := filepath.Dir(s.path)
	for _, entry := range must(os.ReadDir(dir)) {
		if entry.Type().IsRegular() {
			files[entry.Name()] = string(must(os.ReadFile(filepath.Join(dir, entry.Name()))))
		}
	}
	return files
}

func write(t testing.TB, path string, data []byte) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, os.WriteFile(path, data, 0o600))
}

// contents is the answer to every query.
type contents struct {
	Settings           map[string]string
	Tables             []Rules
	Scores, Unfinished []Result
	Replays, Suspended map[GameID]string
	Cleared            map[string]time.Duration
	Streak             int
	Stats              Stats
}

func contentsOf(s *Store) contents {
	c := contents{
		Settings: must(s.Settings()), Tables: must(s.Tables()), Scores: must(s.Scores()),
		Unfinished: must(s.Unfinished()), Cleared: must(s.Cleared()), Streak: must(s.Streak(noon)), Stats: must(s.Stats()),
		Replays: map[GameID]string{}, Suspended: map[GameID]string{},
	}
	for _, r := range c.Scores {
		c.Replays[r.ID] = string(must(s.Replay(r.ID)))
	}
	for _, r := range c.Unfinished {
		c.Suspended[r.ID] = string(must(s.Suspended(r.ID)))
	}
	return c
}

// history makes every kind of record, and calls save between the steps.
// testdata/v1.db.gz holds its outcome, so it must not change.
func history(s *Store, save func()) {
	s.Set("name", "小蛇")
	s.Set("theme", "lcd")
	s.Set("speed", "7")
	s.ClearLevel("00ff00ff00ff00ff", time.Minute)
	suspend(s, nth(0, 10))
	save()
	for n := range 8 {
		r := nth(n, 10*(n%5))
		switch n % 4 {
		case 1:
			r.Rules = Rules{game.Daily, game.Size{Width: 26, Height: 20}, "0123456789abcdef", game.Wrap, 1, true, 20260301}
			r.LevelName, r.Status = "Two rooms", game.Won
		case 2:
			r.Rules.Mode, r.Rules.Food, r.Status = game.Timed, 3, game.TimeUp
		}
		finish(s, r)
		save()
	}
	going := nth(8, 70)
	going.Status, going.Opponent = game.Playing, "hard"
	suspend(s, going)
	s.Set("theme", "")
	s.Rename(classic, "game3", "bo 🐍")
	finish(s, nth(9, 90))
	save()
}

// played returns a store whose file has been through the history.
func played(t testing.TB) *Store {
	s := newStore(t)
	history(s, func() { check(t, s.Flush()) })
	return s
}
