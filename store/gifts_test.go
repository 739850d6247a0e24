package store

import (
	"slices"
	"testing"

	"snake/game"
	"snake/store/internal/expect"
)

func TestEveryOldScoreMovesWholeAndComesBackExactly(t *testing.T) {
	for _, file := range []string{"v1.db.gz", "v2.db.gz"} {
		s := unpack(t, file)
		contents, belongings := contentsOf(s), belongingsOf(s)
		for _, score := range contents.Scores {
			s.GiveScore(score, "Cy")
		}
		queuedAndSaved(t, s, func(s *testStore) {
			got, kept := belongingsOf(s.as("Cy")), belongingsOf(s)
			expect.Equal(t, "games", []int{got.Stats.Games, kept.Stats.Games}, []int{len(contents.Scores), contents.Stats.Games - len(contents.Scores)})
			expect.Equal(t, "food", got.Stats.Eaten+kept.Stats.Eaten, contents.Stats.Eaten)
			expect.Equal(t, "days", []int{len(got.Days), len(kept.Days)}, []int{1, 0})
			expect.Equal(t, "history", len(got.History), len(contents.Scores))
		})
		for _, score := range slices.Backward(contents.Scores) {
			s.UndoGift(score)
		}
		expect.Equal(t, file, contentsOf(s), contents)
		expect.Equal(t, "belongings", belongingsOf(s), belongings)
		expect.Equal(t, "players", ask(s, Snapshot.Players), []string{"小蛇"})
	}
}

func TestTotalsOfFormat1OutlastAGameThatBeatsThem(t *testing.T) {
	s := newStore(t)
	s.update("", func(tx transaction) {
		tx.Put(statsKey, []byte(`{"games":3,"eaten":50,"longest":40,"elapsed":7,"endings":{"quit":2,"self":1},"recent":[5,0,9]}`))
	})
	before := expect.Must(s.Stats())
	finish(s, nth(1, 900))
	s.GiveScore(nth(1, 900), "Cy")
	expect.Equal(t, "statistics", expect.Must(s.Stats()), before)
}

func TestAGameThatFormat1CountsLaterIsKeptByARecount(t *testing.T) {
	s := newStore(t)
	finish(s, nth(5, 10))
	s.update("", func(tx transaction) {
		tx.Put(statsKey, []byte(`{"games":2,"eaten":8,"endings":{"wall":2},"recent":[10,70]}`))
		tx.Put(replayKey("zen"), nil)
	})
	finish(s, nth(1, 20))
	stats := expect.Must(s.Stats())
	expect.Equal(t, "food, and then the scores", append([]int{stats.Eaten}, stats.Recent...), []int{10, 20, 10, 70})
}

func TestAMatchThatIsGivenAwayLeavesNoRecord(t *testing.T) {
	s, match := family(t), nth(40, 0)
	match.Table.Mode, match.Opponent, match.Champion = game.Versus, "hard", 2
	finish(s.as("Bo"), match)
	s.GiveScore(match, "Cy")
	expect.Equal(t, "Bo's", belongingsOf(s.as("Bo")), alone(11))
	expect.Equal(t, "Cy's losses", belongingsOf(s.as("Cy")).Stats.Matches["hard"].Lost, 1)
}

func TestUndoFollowsARenameAndAMergeButAddsNoPlayer(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*testStore)
		owner  string
		games  int
	}{
		"renamed": {func(s *testStore) { s.RenamePlayer("Bo", "Bob"); s.AddPlayer("Bo") }, "Bob", 3},
		"merged":  {func(s *testStore) { s.RenamePlayer("Bo", "Ann") }, "Ann", 6},
		"removed": {func(s *testStore) { s.RemovePlayer("Bo") }, "Bo", 0},
	} {
		s := family(t)
		s.GiveScore(nth(11, 0), "Cy")
		test.change(s)
		players := ask(s, Snapshot.Players)
		s.UndoGift(nth(11, 0))
		expect.Equal(t, name, namesIn(s, classic)[1], test.owner)
		expect.Equal(t, "games", belongingsOf(s.as(test.owner)).Stats.Games, test.games)
		expect.Equal(t, "Cy's", belongingsOf(s.as("Cy")), alone(21))
		expect.Equal(t, "players", ask(s, Snapshot.Players), players)
	}
}

func TestAGiftToAFullHistoryIsUndoneWithEveryReplay(t *testing.T) {
	s := family(t)
	for n := range 2 * historyKept {
		r := nth(100+n, 10)
		r.Table.Mode = game.Zen
		finish(s.as([]string{"Ann", "Bo"}[n%2]), r)
	}
	finish(s.as("Ann"), nth(300, 10))
	saved(t, s)
	ann, bo := belongingsOf(s.as("Ann")), belongingsOf(s.as("Bo"))
	s.GiveScore(nth(300, 0), "Bo")
	for _, name := range []string{"Ann", "Bo"} {
		expect.Equal(t, "history", len(belongingsOf(s.as(name)).History), historyKept)
	}
	s.UndoGift(nth(300, 0))
	expect.Equal(t, "Ann's", belongingsOf(s.as("Ann")), ann)
	expect.Equal(t, "Bo's", belongingsOf(s.as("Bo")), bo)
}

func TestABetterEndingStaysWithTheGamesOwner(t *testing.T) {
	s := family(t)
	finish(s.as("Ann"), nth(40, 100))
	s.GiveScore(nth(40, 0), "Bo")
	finish(s.as("Ann"), nth(40, 200))
	expect.Equal(t, "name", namesIn(s, classic)[0], "Bo")
	expect.Equal(t, "Ann's", belongingsOf(s.as("Ann")), alone(1))
}
