package store

import (
	"errors"
	"testing"

	"snake/game"
)

func TestSuspendsOfOneGameReplaceEachOther(t *testing.T) {
	s := newStore(t)
	suspend(s, nth(1, 0))
	check(t, s.Flush())
	suspend(s, nth(1, 10))
	replay := replayOf(nth(1, 20))
	s.Suspend(nth(1, 20), replay)
	clear(replay) // the caller may reuse its buffer
	same(t, "queue", len(s.queue), 1)
	queuedAndSaved(t, s, func(s *Store) {
		same(t, "unfinished", must(s.Unfinished()), []Result{nth(1, 20)})
		same(t, "replay", must(s.Suspended("game1")), replayOf(nth(1, 20)))
		same(t, "games", must(s.Stats()).Games, 0)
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

	queuedAndSaved(t, s, func(s *Store) {
		kept := must(s.Unfinished())
		same(t, "kept", len(kept), unfinishedKept)
		same(t, "newest and oldest", []Result{kept[0], kept[unfinishedKept-1]}, []Result{nth(11, 110), nth(2, 20)})
		same(t, "table", must(s.Table(classic)), dropped)
		same(t, "replay", must(s.Replay("game1")), replayOf(dropped[0]))
	})
}

func TestOneCopyFinishesAGameThatAnotherPlaysOn(t *testing.T) {
	s := newStore(t)
	suspend(s, nth(1, 10))
	finish(s, nth(1, 20))
	queuedAndSaved(t, s, func(s *Store) {
		if _, err := s.Suspended("game1"); !errors.Is(err, errNoReplay) {
			t.Fatalf("a finished game can be continued: %v", err)
		}
	})
	other := reopen(s)
	suspend(other, nth(1, 30))
	queuedAndSaved(t, other, func(s *Store) {
		same(t, "replay of the score", must(s.Replay("game1")), replayOf(nth(1, 20)))
		same(t, "replay to continue", must(s.Suspended("game1")), replayOf(nth(1, 30)))
	})
}
