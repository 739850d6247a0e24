package store

import (
	"bytes"
	"cmp"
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

// as returns the store of the player who has a name. For any other name it returns that of nobody.
func (s *testStore) as(name string) *testStore {
	return &testStore{s.As(cmp.Or(s.named(name).ID, "nobody")), s.path}
}

func (s *testStore) withLogin(name string) *testStore {
	return &testStore{s.WithLoginName(name), s.path}
}

// ask asks a question that has no reason to fail.
func ask[T any](s *testStore, question func(Snapshot) T) T {
	return expect.Must(Query(s.Store, question))
}

// named returns the player who has a name. A player without a name answers to any.
func (s *testStore) named(name string) Player {
	return ask(s, func(s Snapshot) Player {
		if len(s.Players()) == 0 {
			return s.Player()
		}
		p, _ := s.PlayerNamed(name)
		return p
	})
}

func (s *testStore) playerNames() (names []string) {
	for _, p := range ask(s, Snapshot.Players) {
		names = append(names, p.Name)
	}
	return names
}

func (s *testStore) table(id TableID) []Result {
	return ask(s, func(s Snapshot) []Result { return s.Table(id) })
}

func (s *testStore) streak(today time.Time) int {
	return ask(s, func(s Snapshot) int { return s.Streak(today) })
}

// replay returns the replay that a game has with its place in a table.
func (s *testStore) replay(id GameID) ([]byte, error) {
	return cloneReplay(ask(s, func(s Snapshot) []byte { return bytes.Clone(s.tx.value(replayKey(id))) }))
}

func (s *testStore) suspended(id GameID) (replay []byte, missing error) {
	err := s.Read(func(s Snapshot) { replay, missing = s.Suspended(id) })
	return replay, cmp.Or(err, missing)
}

// The following changes are based on what is stored at the moment, so none is stale.

// rename renames a player, or merges them into the one who has the new name.
func (s *testStore) rename(from, to string) {
	if p, holder := s.named(from), s.named(to); holder.ID != "" && holder.ID != p.ID {
		s.MergePlayers(p, holder)
	} else {
		s.RenamePlayer(p, to)
	}
}

func (s *testStore) remove(name string) { s.RemovePlayer(s.named(name)) }

// seen returns a game as a screen would show it now.
func (s *testStore) seen(r Result) Result {
	return ask(s, func(s Snapshot) Result {
		if score, ok := findGame(r.ID, s.tx.table(r.Table)); ok {
			return score.Result
		}
		r.Player = s.tx.ownerOf(r.ID).ID
		return r
	})
}

func (s *testStore) give(r Result, name string) { s.GiveScoreToNewPlayer(s.seen(r), name) }
func (s *testStore) undoGift(r Result)          { s.UndoGift(r, s.seen(r).Player) }
func (s *testStore) deleteScore(r Result)       { s.DeleteScore(s.seen(r)) }

// nth returns the result of the nth game, which is n minutes later than noon.
func nth(n, score int) Result {
	return Result{
		ID: GameID(fmt.Sprint("game", n)), Table: classic, Player: firstPlayer, Name: "ann", Score: score, Length: 5 + score/10, Speed: 5,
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
		Settings: ask(s, Snapshot.Settings), Tables: ask(s, Snapshot.Tables), Scores: ask(s, Snapshot.Scores),
		Unfinished: ask(s, Snapshot.Unfinished), Cleared: ask(s, Snapshot.Cleared), Streak: s.streak(noon), Stats: ask(s, Snapshot.Stats),
		Replays: map[GameID]string{}, Suspended: map[GameID]string{},
	}
	for _, r := range c.Scores {
		c.Replays[r.ID] = string(expect.Must(s.replay(r.ID)))
	}
	for _, r := range c.Unfinished {
		c.Suspended[r.ID] = string(expect.Must(s.suspended(r.ID)))
	}
	return c
}

// history makes every kind of record, and calls save between the steps.
// testdata/v1.db.gz holds its outcome, so it must not change. In that file the player
// is called 小蛇, and the score of game3 carries the name "bo 🐍".
func history(s *testStore, save func()) {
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
	finish(s, nth(9, 90))
	save()
}
