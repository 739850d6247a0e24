package store

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"snake/store/internal/expect"
)

func TestAStaleChangeIsRefusedAndChangesNothing(t *testing.T) {
	type seen struct {
		bo, cy Player
		score  Result
	}
	elsewhere := map[string]func(*testStore){
		"a rename":        func(s *testStore) { s.rename("Bo", "Bob") },
		"a merge":         func(s *testStore) { s.rename("Bo", "Ann") },
		"a removal":       func(s *testStore) { s.remove("Bo"); s.AddPlayer("Bo") },
		"a gift":          func(s *testStore) { s.give(nth(11, 0), "Ann") },
		"a better ending": func(s *testStore) { finish(s.as("Bo"), nth(11, 500)) },
	}
	playerChanges := []string{"a rename", "a merge", "a removal"}
	for name, test := range map[string]struct {
		change func(*testStore, seen)
		after  []string
	}{
		"rename":     {func(s *testStore, v seen) { s.RenamePlayer(v.bo, "Di") }, playerChanges},
		"remove":     {func(s *testStore, v seen) { s.RemovePlayer(v.bo) }, playerChanges},
		"merge from": {func(s *testStore, v seen) { s.MergePlayers(v.bo, v.cy) }, playerChanges},
		"merge into": {func(s *testStore, v seen) { s.MergePlayers(v.cy, v.bo) }, playerChanges},
		"choose":     {func(s *testStore, v seen) { s.ChoosePlayer(v.bo.ID) }, []string{"a removal"}},
		"give to":    {func(s *testStore, v seen) { s.GiveScore(nth(1, 11), v.bo.ID) }, []string{"a removal"}},
		"give":       {func(s *testStore, v seen) { s.GiveScoreToNewPlayer(v.score, "Di") }, []string{"a gift"}},
		"undo":       {func(s *testStore, v seen) { s.UndoGift(v.score, v.cy.ID) }, []string{"a gift"}},
		"delete":     {func(s *testStore, v seen) { s.DeleteScore(v.score) }, []string{"a gift", "a better ending"}},
	} {
		for _, other := range test.after {
			t.Run(name+" after "+other, func(t *testing.T) {
				a := family(t)
				b := open(saved(t, a))
				test.change(a, seen{a.named("Bo"), a.named("Cy"), a.seen(nth(11, 0))})
				elsewhere[other](b)
				saved(t, b)
				before := recordsOf(b)
				saved(t, a)
				expect.Error(t, a.TakeRefusal(), ErrStale)
				expect.NoError(t, a.TakeRefusal())
				expect.Equal(t, "records", recordsOf(b), before)
			})
		}
	}
}

// window acts on the players and scores that it read when it last looked.
type window struct {
	*testStore
	players []Player
	scores  []Result
}

func (w *window) look() {
	w.players, w.scores = ask(w.testStore, Snapshot.Players), ask(w.testStore, Snapshot.Scores)
}

func TestWhatEitherWindowSavedStaysUnlessItWasDeletedAsSeen(t *testing.T) {
	for seed := range uint64(5) {
		rng := rand.New(rand.NewPCG(seed, 1))
		first := family(t)
		windows := []*window{{testStore: first}, {testStore: open(saved(t, first))}}
		want := map[GameID]int{} // These are the scores that were saved and not deleted.
		var removed []PlayerID
		for _, w := range windows {
			w.look()
		}
		for _, score := range windows[0].scores {
			want[score.ID] = score.Score
		}

		for step := range 40 {
			w := windows[rng.IntN(2)]
			p, other := w.players[rng.IntN(len(w.players))], w.players[rng.IntN(len(w.players))]
			score := w.scores[rng.IntN(len(w.scores))]
			ifAccepted := func() {}
			switch rng.IntN(9) {
			case 0, 1:
				r := nth(100+step, 10+step)
				w.As(p.ID).Finish(r, replayOf(r))
				want[r.ID] = r.Score
			case 2:
				w.RenamePlayer(p, fmt.Sprint("p", rng.IntN(4)))
			case 3:
				w.AddPlayer(fmt.Sprint("p", rng.IntN(4)))
			case 4:
				w.MergePlayers(p, other)
			case 5:
				w.RemovePlayer(p)
				ifAccepted = func() { removed = append(removed, p.ID) }
			case 6:
				w.GiveScore(score, p.ID)
			case 7:
				w.DeleteScore(score)
				ifAccepted = func() { delete(want, score.ID) }
			case 8:
				w.look()
			}
			if saved(t, w.testStore); w.TakeRefusal() == nil {
				ifAccepted()
			}

			now := &window{testStore: open(first.path)}
			now.look()
			got := map[GameID]int{}
			for _, score := range now.scores {
				got[score.ID] = score.Score
			}
			expect.Equal(t, fmt.Sprint("scores of seed ", seed, " at step ", step), got, want)
			for i, p := range now.players {
				hasNamesake := slices.ContainsFunc(now.players[:i], func(other Player) bool { return SameName(other.Name, p.Name) })
				if hasNamesake || slices.Contains(removed, p.ID) {
					t.Fatalf("seed %d, step %d: %v should not be among %v", seed, step, p, now.players)
				}
			}
		}
	}
}

func TestPendingCountsWhatWouldBeLost(t *testing.T) {
	s := newStore(t)
	s.admit("key", "Bo")
	for score := range 3 {
		suspend(s, nth(1, score))
		s.Set("speed", fmt.Sprint(score))
	}
	finish(s, nth(2, 10))
	finish(s, nth(3, 10))
	s.RecordMatch(MatchResult{ID: "m", Date: noon})
	expect.Equal(t, "pending", s.Pending(), Pending{FinishedGames: 2, UnfinishedGames: 1, Matches: 1, Guests: 2, Other: 1})
	expect.Equal(t, "unsaved", []bool{s.Unsaved(), s.NewSession().Unsaved()}, []bool{true, false})
	saved(t, s)
	expect.Equal(t, "pending after a save", s.Pending(), Pending{})
}
