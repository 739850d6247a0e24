package store

import (
	"fmt"
	"hash/crc32"
	"os"
	"testing"
	"time"

	"snake/game"
	"snake/store/internal/expect"
)

// belongings is the answer to every query about one player.
type belongings struct {
	Stats      Stats
	Cleared    map[string]time.Duration
	Days       map[uint64]bool
	Highest    map[string]int
	Unfinished []GameID
	History    []string
}

func belongingsOf(s *testStore) belongings {
	return ask(s, func(s Snapshot) belongings {
		b := belongings{s.Stats(), s.Cleared(), s.Days(), s.Highest(""), nil, nil}
		for _, r := range s.Unfinished() {
			b.Unfinished = append(b.Unfinished, r.ID)
		}
		for _, r := range s.History() {
			replay, _ := s.Replay(r.ID)
			b.History = append(b.History, entryOf(r.ID, replay))
		}
		return b
	})
}

func entryOf(id GameID, replay []byte) string {
	return fmt.Sprintf("%s:%x", id, crc32.ChecksumIEEE(replay))
}

func dailyOn(day uint64, r Result) Result {
	r.Table.Mode, r.Table.Seeded, r.Table.Seed = game.Daily, true, day
	return r
}

// evening makes every kind of record that a player owns, from the games n to n+3.
func evening(s *testStore, n int) {
	finish(s, nth(n, 10+n))
	finish(s, dailyOn(uint64(20260300+n), nth(n+1, 5)))
	s.SkipStreak(nth(n+2, 0).ID)
	finish(s, dailyOn(uint64(20260100+n), nth(n+2, 5)))
	suspend(s, nth(n+3, 0))
	s.ClearLevel("level", time.Duration(n)*time.Second)
	s.Raise("stars/level", n)
}

func alone(evenings ...int) belongings {
	s := open("")
	for _, n := range evenings {
		evening(s, n)
	}
	return belongingsOf(s)
}

func family(t *testing.T) *testStore {
	s := newStore(t)
	for i, name := range []string{"Ann", "Bo", "Cy"} {
		s.AddPlayer(name)
		evening(s.as(name), 1+10*i)
	}
	return s
}

func namesIn(s *testStore, rules TableID) (names []string) {
	for _, r := range s.table(rules) {
		names = append(names, r.Name)
	}
	return names
}

func TestTheFirstReleasesDataGoesToWhoLastEnteredAName(t *testing.T) {
	s := unpack(t, "v1.db.gz")
	before := contentsOf(s)
	s.AddPlayer("Bo")
	queuedAndSaved(t, s, func(s *testStore) {
		expect.Equal(t, "players", s.playerNames(), []string{"小蛇", "Bo"})
		expect.Equal(t, "the first player's", contentsOf(s.as("小蛇")), before)
		expect.Equal(t, "the new player's", belongingsOf(s.as("Bo")), alone())
	})
}

func TestALonePlayerKeepsAllThroughRenamesAndCannotBeRemoved(t *testing.T) {
	s := newStore(t)
	evening(s.withLogin("login"), 1)
	s.rename("login", "Ann")
	s.AddPlayer("ann")
	s.rename("Ann", "Anna")
	evening(s.withLogin("login"), 11)
	s.deleteScore(nth(1, 0))
	s.remove("Anna")
	expect.NoError(t, s.Flush())
	expect.Equal(t, "players", s.playerNames(), []string{"Anna"})
	expect.Equal(t, "belongings", belongingsOf(s), alone(1, 11))
}

func TestWhatWasPlayedWithoutANameStaysWithItsPlayer(t *testing.T) {
	s := newStore(t).withLogin("login")
	evening(s, 1)
	s.AddPlayer("Bo")
	expect.Equal(t, "players", s.playerNames(), []string{"login", "Bo"})
	expect.Equal(t, "belongings", belongingsOf(s), alone(1))
}

func TestTwoWindowsWithTwoPlayers(t *testing.T) {
	ann := newStore(t)
	ann.AddPlayer("Ann")
	bo := open(saved(t, ann))
	bo.Store = bo.As(bo.AddPlayer("Bo").ID)
	for _, n := range []int{1, 11} {
		evening(ann, n)
		evening(bo, n+5)
		expect.NoError(t, bo.Flush())
		ann.RenamePlayer(ask(bo, Snapshot.Player), "Bob") // The other window plays on.
		expect.NoError(t, ann.Flush())
	}
	expect.Equal(t, "Ann's", belongingsOf(ann), alone(1, 11))
	expect.Equal(t, "Bob's", belongingsOf(ann.as("Bob")), alone(6, 16))
	expect.Equal(t, "names", namesIn(ann, classic), []string{"Bob", "Ann", "Bob", "Ann"})
}

func TestMergeAddsUpEverything(t *testing.T) {
	for _, test := range []struct {
		from, into     string
		want           belongings
		players, names []string
	}{
		{"Bo", "ann", alone(1, 11), []string{"Ann", "Cy"}, []string{"Cy", "Ann", "Ann"}},
		{"Ann", "Cy", alone(21, 1), []string{"Bo", "Cy"}, []string{"Cy", "Bo", "Cy"}},
	} {
		s := family(t)
		s.rename(test.from, test.into)
		queuedAndSaved(t, s, func(s *testStore) {
			expect.Equal(t, "belongings", belongingsOf(s.as(test.into)), test.want)
			expect.Equal(t, "players", s.playerNames(), test.players)
			expect.Equal(t, "names", namesIn(s, classic), test.names)
		})
	}
}

func TestNamesThatLookTheSameAreTheSame(t *testing.T) {
	s := family(t)
	for _, name := range []string{"BO", "B\u200bo", "Bo\ufe0f", "\u2060Bo", "Ｂｏ", " Bo\u2800"} {
		s.RenamePlayer(s.named("Ann"), name)
		expect.NoError(t, s.Flush())
		expect.Error(t, s.TakeRefusal(), ErrNameTaken)
		_, err := s.AddGuest(name)
		expect.Error(t, err, ErrNameTaken)
		s.AddPlayer(name)
	}
	expect.Equal(t, "players", s.playerNames(), []string{"Ann", "Bo", "Cy"})
	expect.Equal(t, "accents", []bool{SameName("Zoë", "zoe\u0308"), SameName("Zoë", "Zoe")}, []bool{true, false})
}

func TestARenameNeverMerges(t *testing.T) {
	s := family(t)
	other := open(saved(t, s))
	s.RenamePlayer(s.named("Ann"), "di")
	s.RenamePlayer(s.named("Bo"), "BO")
	other.AddPlayer("Di")
	saved(t, other)
	saved(t, s)
	expect.Error(t, s.TakeRefusal(), ErrNameTaken)
	expect.Equal(t, "players", s.playerNames(), []string{"Ann", "BO", "Cy", "Di"})
}

func TestARenameLeavesTheScoresOfARemovedNamesake(t *testing.T) {
	s := family(t)
	s.remove("Bo")
	s.AddPlayer("Bo")
	s.rename("Bo", "Di")
	expect.Equal(t, "names", namesIn(s, classic), []string{"Cy", "Bo", "Ann"})
}

func TestTwoWindowsThatAddOneNameMeanOnePlayer(t *testing.T) {
	a := family(t)
	b := open(saved(t, a))
	for n, s := range []*testStore{a, b} {
		s.Store = s.As(s.AddPlayer("Di").ID)
		evening(s, 31+10*n)
	}
	saved(t, a)
	saved(t, b)
	expect.Equal(t, "players", a.playerNames(), []string{"Ann", "Bo", "Cy", "Di"})
	expect.Equal(t, "Di's", belongingsOf(b), alone(31, 41))
}

func TestAFormerNameCanBeAnotherPlayers(t *testing.T) {
	s := family(t)
	other := open(saved(t, s))
	other.rename("Bo", "Bob")
	other.rename("Cy", "Bo")
	saved(t, other)
	expect.Equal(t, "belongings", belongingsOf(s.as("Bo")), alone(21))
}

func TestRemoveLeavesOnlyTheScores(t *testing.T) {
	for _, name := range []string{"Ann", "Bo"} {
		s := family(t)
		s.remove(name)
		expect.Equal(t, "players", len(s.playerNames()), 2)
		expect.Equal(t, "who plays next", ask(s, Snapshot.Player).Name, s.playerNames()[0])
		s.AddPlayer(name)
		queuedAndSaved(t, s, func(s *testStore) {
			expect.Equal(t, "a new player of that name", belongingsOf(s.as(name)), alone())
			expect.Equal(t, "another's", belongingsOf(s.as("Cy")), alone(21))
			expect.Equal(t, "names", namesIn(s, classic), []string{"Cy", "Bo", "Ann"})
		})
	}
}

func TestPlayersSurviveARecovery(t *testing.T) {
	s := family(t)
	expect.NoError(t, s.Flush())
	expect.NoError(t, os.Truncate(s.path, 0))
	expect.Equal(t, "belongings", belongingsOf(open(s.path).as("Bo")), alone(11))
}

func TestDeleteAndRestoreAScore(t *testing.T) {
	s := newStore(t)
	finish(s, nth(1, 10))
	before := contentsOf(s)
	s.deleteScore(nth(1, 10))
	queuedAndSaved(t, s, func(s *testStore) {
		expect.Equal(t, "tables", len(ask(s, Snapshot.Tables))+len(ask(s, Snapshot.Overview)), 0)
	})
	s.RestoreScore("game1")
	queuedAndSaved(t, s, func(s *testStore) { expect.Equal(t, "contents", contentsOf(s), before) })

	s.deleteScore(nth(1, 10))
	s.rename("ann", "Anna")
	s.RestoreScore("game1")
	expect.Equal(t, "names after a rename", namesIn(s, classic), []string{"Anna"})
}

func TestOverviewOfAFirstReleaseFile(t *testing.T) {
	s := unpack(t, "v1.db.gz")
	overview, best := ask(s, Snapshot.Overview), nth(9, 90)
	best.Player = "" // No player has the name on that score.
	expect.Equal(t, "tables", len(overview), len(ask(s, Snapshot.Tables)))
	expect.Equal(t, "newest", overview[0], TableSummary{best, best.Date, 4, []string{"bo 🐍", "ann"}})
}

func TestHistoryKeepsTheLastFiftyOfAnyMode(t *testing.T) {
	s := newStore(t)
	var want []Result
	for n := range historyKept + 3 {
		r := nth(n, 0)
		r.Table.Mode = []game.Mode{game.Zen, game.Versus, game.Classic}[n%3]
		finish(s, r)
		want = append([]Result{r}, want...)
	}
	queuedAndSaved(t, s, func(s *testStore) {
		expect.Equal(t, "history", ask(s, Snapshot.History), want[:historyKept])
		expect.Equal(t, "replay", belongingsOf(s).History[0], entryOf(want[0].ID, replayOf(want[0])))
		expect.Equal(t, "replays kept", ask(s, func(s Snapshot) int { return len(s.tx.ownTexts(historyReplayPrefix)) }), historyKept)
	})
}

func TestAPastDailyGameIsOutsideTheStreak(t *testing.T) {
	s, late := newStore(t), dailyOn(20260228, nth(1, 10))
	finish(s, dailyOn(20260301, nth(2, 10)))
	s.SkipStreak(late.ID)
	suspend(s, late)
	expect.NoError(t, s.Flush())
	finish(s, late)
	expect.Equal(t, "streak", s.streak(noon), 1)
	expect.Equal(t, "days", ask(s, Snapshot.Days), map[uint64]bool{20260228: false, 20260301: true})
}
