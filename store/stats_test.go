package store

import (
	"testing"
	"time"

	"snake/game"
	"snake/store/internal/expect"
)

func TestRecentScoresAreTheLastSixty(t *testing.T) {
	s := newStore(t)
	var scores []int
	for n := range recentKept + 5 {
		r := nth(n, n)
		r.Table.Mode = game.Zen
		finish(s, r)
		scores = append(scores, n)
	}
	queuedAndSaved(t, s, func(s *testStore) { expect.Equal(t, "recent", ask(s, Snapshot.Stats).Recent, scores[5:]) })
}

func TestStreakGoesByTheDayInTheSeed(t *testing.T) {
	s := newStore(t)
	for n, day := range []uint64{20260225, 20260227, 20260228, 20260301} {
		r := nth(n, 0) // All are played on the 1st of March.
		r.Table.Mode, r.Table.Seeded, r.Table.Seed = game.Daily, true, day
		finish(s, r)
	}
	queuedAndSaved(t, s, func(s *testStore) {
		expect.Equal(t, "today", s.streak(noon), 3)
		expect.Equal(t, "tomorrow", s.streak(noon.AddDate(0, 0, 1)), 3)
		expect.Equal(t, "a day missed", s.streak(noon.AddDate(0, 0, 2)), 0)
		expect.Equal(t, "tomorrow, east of the date", s.streak(noon.AddDate(0, 0, 1).In(time.FixedZone("", 13*3600))), 3)
	})
}

func TestClearedKeepsTheFastest(t *testing.T) {
	s := newStore(t)
	for _, seconds := range []time.Duration{30, 20, 40} {
		s.ClearLevel("a", seconds*time.Second)
	}
	s.ClearLevel("b", time.Minute)
	queuedAndSaved(t, s, func(s *testStore) {
		expect.Equal(t, "cleared", ask(s, Snapshot.Cleared), map[string]time.Duration{"a": 20 * time.Second, "b": time.Minute})
	})
}
