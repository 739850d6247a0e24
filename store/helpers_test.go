package store

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"snake/game"
	"snake/store/internal/expect"
)

var (
	classic = TableOf(game.DefaultConfig())
	fog     = game.TwistsOf(game.TwistFog)
	noon    = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)
)

// testStore is a store that knows its path.
type testStore struct {
	*Store
	path string
}

func open(path string) *testStore { return &testStore{New(path, time.Minute), path} }

func newStore(t testing.TB) *testStore { return open(filepath.Join(t.TempDir(), "snake.db")) }

// nth returns the result of the nth game, which is n minutes later than noon.
func nth(n, score int) Result {
	return Result{
		ID: GameID(fmt.Sprint("game", n)), Table: classic, Name: "ann", Score: score, Length: 5 + score/10, Speed: 5,
		Moves: 20, Eaten: score / 10, Elapsed: 4 * time.Second, Status: game.HitWall,
		Date: noon.Add(time.Duration(n) * time.Minute),
	}
}

// replayOf returns 0.5 to 2 KB that follow from a result's date and score.
func replayOf(r Result) []byte {
	rng := rand.New(rand.NewPCG(uint64(r.Date.Unix()), uint64(r.Score)))
	replay := make([]byte, 512+rng.IntN(1536))
	for i := range replay {
		replay[i] = "wasd0123456789\n"[rng.IntN(15)]
	}
	return replay
}

func finish(s *testStore, r Result)  { s.Finish(r, replayOf(r)) }
func suspend(s *testStore, r Result) { s.Suspend(r, replayOf(r)) }

// queuedAndSaved runs assertions on the queue alone, and again on the file alone.
func queuedAndSaved(t *testing.T, s *testStore, assert func(*testStore)) {
	t.Helper()
	assert(s)
	expect.NoError(t, s.Flush())
	assert(open(s.path))
}

// contents is the answer to every query.
type contents struct {
	Settings           map[string]string
	Tables             []TableID
	Scores, Unfinished []Result
	Replays, Suspended map[GameID]string
	Cleared            map[string]time.Duration
	Streak             int
	Stats              Stats
}

func contentsOf(s *testStore) contents {
	c := contents{
		Settings: expect.Must(s.Settings()), Tables: expect.Must(s.Tables()), Scores: expect.Must(s.Scores()),
		Unfinished: expect.Must(s.Unfinished()), Cleared: expect.Must(s.Cleared()), Streak: expect.Must(s.Streak(noon)), Stats: expect.Must(s.Stats()),
		Replays: map[GameID]string{}, Suspended: map[GameID]string{},
	}
	for _, r := range c.Scores {
		c.Replays[r.ID] = string(expect.Must(s.Replay(r.ID)))
	}
	for _, r := range c.Unfinished {
		c.Suspended[r.ID] = string(expect.Must(s.Suspended(r.ID)))
	}
	return c
}

// history makes every kind of record, and calls save between the steps.
// testdata/v1.db.gz holds its outcome, so it must not change.
func history(s *testStore, save func()) {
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
			r.Table = TableID{game.Daily, game.Size{Width: 26, Height: 20}, "0123456789abcdef", game.Wrap, 1, true, 20260301, 0}
			r.LevelName, r.Status = "Two rooms", game.Won
		case 2:
			r.Table.Mode, r.Table.Food, r.Status = game.Timed, 3, game.TimeUp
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
