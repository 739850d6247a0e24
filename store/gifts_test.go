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
			s.give(score, "Cy")
		}
		queuedAndSaved(t, s, func(s *testStore) {
			got, kept := belongingsOf(s.as("Cy")), belongingsOf(s)
			expect.Equal(t, "games", []int{got.Stats.Games, kept.Stats.Games}, []int{len(contents.Scores), contents.Stats.Games - len(contents.Scores)})
			expect.Equal(t, "food", got.Stats.Eaten+kept.Stats.Eaten, contents.Stats.Eaten)
			expect.Equal(t, "days", []int{len(got.Days), len(kept.Days)}, []int{1, 0})
			expect.Equal(t, "history", len(got.History), len(contents.Scores))
		})
		for _, score := range slices.Backward(contents.Scores) {
			s.undoGift(score)
		}
		expect.Equal(t, file, contentsOf(s), contents)
		expect.Equal(t, "belongings", belongingsOf(s), belongings)
		expect.Equal(t, "players", s.playerNames(), []string{"小蛇"})
	}
}

func TestAMatchThatIsGivenAwayLeavesNoRecord(t *testing.T) {
	s, match := family(t), nth(40, 0)
	match.Table.Mode, match.Opponent, match.Champion = game.Versus, "hard", 2
	finish(s.as("Bo"), match)
	s.give(match, "Cy")
	expect.Equal(t, "Bo's", belongingsOf(s.as("Bo")), alone(11))
	expect.Equal(t, "Cy's losses", belongingsOf(s.as("Cy")).Stats.Matches["hard"].Lost, 1)
}

func TestUndoFollowsARenameAndAMergeButAddsNoPlayer(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*testStore)
		owner  string
		games  int
	}{
		"renamed": {func(s *testStore) { s.rename("Bo", "Bob"); s.AddPlayer("Bo") }, "Bob", 3},
		"merged":  {func(s *testStore) { s.rename("Bo", "Ann") }, "Ann", 6},
		"removed": {func(s *testStore) { s.remove("Bo") }, "Bo", 0},
	} {
		s := family(t)
		s.give(nth(11, 0), "Cy")
		test.change(s)
		players := s.playerNames()
		s.undoGift(nth(11, 0))
		expect.Equal(t, name, namesIn(s, classic)[1], test.owner)
		owner := s.named(test.owner)
		expect.Equal(t, "games", ask(s, func(s Snapshot) int { return s.As(owner.ID).Stats().Games }), test.games)
		expect.Equal(t, "Cy's", belongingsOf(s.as("Cy")), alone(21))
		expect.Equal(t, "players", s.playerNames(), players)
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
	s.give(nth(300, 0), "Bo")
	for _, name := range []string{"Ann", "Bo"} {
		expect.Equal(t, "history", len(belongingsOf(s.as(name)).History), historyKept)
	}
	s.undoGift(nth(300, 0))
	expect.Equal(t, "Ann's", belongingsOf(s.as("Ann")), ann)
	expect.Equal(t, "Bo's", belongingsOf(s.as("Bo")), bo)
}

func TestABetterEndingStaysWithTheGamesOwner(t *testing.T) {
	s := family(t)
	finish(s.as("Ann"), nth(40, 100))
	s.give(nth(40, 0), "Bo")
	finish(s.as("Ann"), nth(40, 200))
	expect.Equal(t, "name", namesIn(s, classic)[0], "Bo")
	expect.Equal(t, "Ann's", belongingsOf(s.as("Ann")), alone(1))
	expect.Equal(t, "Bo's best", belongingsOf(s.as("Bo")).Highest["score/classic"], 200)
}
