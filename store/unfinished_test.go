package store

import (
	"testing"

	"snake/game"
	"snake/store/internal/expect"
)

func TestSuspendsOfOneGameReplaceEachOther(t *testing.T) {
	s := newStore(t)
	suspend(s, nth(1, 0))
	expect.NoError(t, s.Flush())
	suspend(s, nth(1, 10))
	replay := replayOf(nth(1, 20))
	s.Suspend(nth(1, 20), replay)
	clear(replay) // the caller may reuse its buffer
	queuedAndSaved(t, s, func(s *testStore) {
		expect.Equal(t, "unfinished", expect.Must(s.Unfinished()), []Result{nth(1, 20)})
		expect.Equal(t, "replay", expect.Must(s.Suspended("game1")), replayOf(nth(1, 20)))
		expect.Equal(t, "games", expect.Must(s.Stats()).Games, 0)
	})
}

func TestAGameThatDropsOutIsScored(t *testing.T) {
	s := newStore(t)
	for n := 1; n <= unfinishedKept+1; n++ {
		suspend(s, nth(n, 10*n))
	}
	suspend(s, nth(0, 5)) // older than all
	dropped := []Result{nth(1, 10), nth(0, 5)}
	dropped[0].Status, dropped[1].Status = game.Quit, game.Quit

	queuedAndSaved(t, s, func(s *testStore) {
		kept := expect.Must(s.Unfinished())
		expect.Equal(t, "kept", len(kept), unfinishedKept)
		expect.Equal(t, "newest and oldest", []Result{kept[0], kept[unfinishedKept-1]}, []Result{nth(11, 110), nth(2, 20)})
		expect.Equal(t, "table", expect.Must(s.Table(classic)), dropped)
		expect.Equal(t, "replay", expect.Must(s.Replay("game1")), replayOf(dropped[0]))
	})
}

func TestOneCopyFinishesAGameThatAnotherPlaysOn(t *testing.T) {
	s := newStore(t)
	suspend(s, nth(1, 10))
	finish(s, nth(1, 20))
	queuedAndSaved(t, s, func(s *testStore) {
		_, err := s.Suspended("game1")
		expect.Error(t, err, errNoReplay)
	})
	other := open(s.path)
	suspend(other, nth(1, 30))
	queuedAndSaved(t, other, func(s *testStore) {
		expect.Equal(t, "replay of the score", expect.Must(s.Replay("game1")), replayOf(nth(1, 20)))
		expect.Equal(t, "replay to continue", expect.Must(s.Suspended("game1")), replayOf(nth(1, 30)))
	})
}
