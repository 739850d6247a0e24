package store

import (
	"testing"

	"snake/store/internal/expect"
)

// ghostOf returns the ghost of the game that these tests race.
func ghostOf(t *testing.T, s *Store) (ghost string) {
	t.Helper()
	expect.NoError(t, s.Read(func(stored Snapshot) { ghost = string(stored.Ghost("game0")) }))
	return ghost
}

func suspendRace(s *Store, r Result) {
	s.Suspend(r, replayOf(r))
	s.KeepGhost(r.ID, []byte("the ghost"))
}

func TestAGhostIsKeptUntilItsRaceEnds(t *testing.T) {
	for name, end := range map[string]func(*testStore){
		"finished": func(s *testStore) { finish(s, nth(0, 20)) },
		"pushed out": func(s *testStore) {
			for n := range unfinishedKept {
				suspend(s, nth(n+1, 10))
			}
		},
	} {
		s := newStore(t)
		suspendRace(s.Store, nth(0, 10))
		finish(s, nth(99, 10))
		queuedAndSaved(t, s, func(s *testStore) { expect.Equal(t, "ghost", ghostOf(t, s.Store), "the ghost") })
		end(s)
		queuedAndSaved(t, s, func(s *testStore) { expect.Equal(t, "ghost once "+name, ghostOf(t, s.Store), "") })
	}
}

func TestAGhostFollowsItsRaceThroughAMergeAndAnImport(t *testing.T) {
	s := newStore(t)
	s.AddPlayer("Ann")
	s.AddPlayer("Bo")
	suspendRace(s.as("Bo").Store, nth(0, 10))
	s.rename("Bo", "Ann")
	expect.NoError(t, s.Flush())
	expect.Equal(t, "merged ghost", ghostOf(t, s.as("Ann").Store), "the ghost")

	other := newStore(t)
	expect.Must(other.Import(s.path))
	expect.Equal(t, "imported ghost", ghostOf(t, other.as("Ann").Store), "the ghost")
}
