package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/store/internal/expect"
)

// importTwice imports a file, and checks that it stays as it is and that a second time writes nothing.
func importTwice(t *testing.T, s *testStore, path string) Imported {
	t.Helper()
	theirs := expect.Must(os.ReadFile(path))
	added := expect.Must(s.Import(path))
	ours := expect.Must(os.ReadFile(s.path))
	expect.Equal(t, "the second import", expect.Must(s.Import(path)), Imported{})
	expect.Equal(t, "our file is unchanged", string(expect.Must(os.ReadFile(s.path))) == string(ours), true)
	expect.Equal(t, "their file is unchanged", string(expect.Must(os.ReadFile(path))) == string(theirs), true)
	return added
}

func saved(t *testing.T, s *testStore) string {
	expect.NoError(t, s.Flush())
	return s.path
}

func TestImportIntoNothingTakesAllButTheSettings(t *testing.T) {
	for _, name := range []string{"v1.db.gz", "v2.db.gz"} {
		s, other := newStore(t), unpack(t, name)
		importTwice(t, s, other.path)
		expect.Equal(t, "files beside theirs", len(expect.Must(os.ReadDir(filepath.Dir(other.path)))), 1)
		want := contentsOf(other)
		want.Settings = map[string]string{}
		expect.Equal(t, name, contentsOf(s), want)
		expect.Equal(t, "highest", belongingsOf(s).Highest, belongingsOf(other).Highest)
		expect.Equal(t, "players", s.playerNames(), []string{"小蛇"})
	}
}

func TestImportGoesByNames(t *testing.T) {
	s := newStore(t)
	s.AddPlayer("Di")
	s.AddPlayer("Bo")
	s.rename("Bo", "Bob")
	evening(s.as("Bob"), 6)
	added := importTwice(t, s, saved(t, family(t))+".backup")
	expect.Equal(t, "added", []int{added.Players, added.Scores, added.Games, added.Unfinished}, []int{2, 9, 9, 3})
	expect.Equal(t, "Bob's", belongingsOf(s.as("Bob")), alone(6, 11))
	expect.Equal(t, "Cy's", belongingsOf(s.as("Cy")), alone(21))
	expect.Equal(t, "Di's", belongingsOf(s), alone())
	expect.Equal(t, "names", namesIn(s, classic), []string{"Cy", "Bob", "Bob", "Ann"})
}

func TestTwoComputersThatImportEachOtherAgree(t *testing.T) {
	a, b := unpack(t, "v1.db.gz"), unpack(t, "v1.db.gz")
	before := ask(a, Snapshot.Stats)
	for _, n := range []int{11, 21} {
		evening(a, n)
		evening(b, n+5)
		importTwice(t, a, saved(t, b))
		importTwice(t, b, saved(t, a))
	}
	for _, s := range []*testStore{a, b} {
		got := belongingsOf(s)
		expect.Equal(t, "games and time", []int{got.Stats.Games, int(got.Stats.Elapsed - before.Elapsed)}, []int{before.Games + 12, 12 * int(nth(0, 0).Elapsed)})
	}
	expect.Equal(t, "scores", contentsOf(a).Scores, contentsOf(b).Scores)
}

func TestImportOfAnOlderCopyUndoesNothing(t *testing.T) {
	s := unpack(t, "v1.db.gz")
	s.rename("小蛇", "Xiao")
	s.deleteScore(nth(9, 0))
	s.give(nth(3, 0), "Cy")
	finish(s, nth(8, 80)) // The copy still has it unfinished.
	saved(t, s)
	before := contentsOf(s)
	expect.Equal(t, "added", importTwice(t, s, unpack(t, "v1.db.gz").path), Imported{})
	expect.Equal(t, "added from itself", importTwice(t, s, s.path), Imported{})
	expect.Equal(t, "contents", contentsOf(s), before)
}

func TestImportFollowsAGameThatWentOnElsewhere(t *testing.T) {
	s, other := newStore(t), newStore(t)
	save(s, "game", start)
	save(other, "game", further)
	importTwice(t, s, saved(t, other))
	expect.Equal(t, "unfinished", contentsOf(s).Suspended, contentsOf(other).Suspended)
	save(other, "game", further+"q")
	importTwice(t, s, saved(t, other))
	expect.Equal(t, "contents", contentsOf(s), contentsOf(other))
}

func TestImportPushesOutNoUnfinishedGame(t *testing.T) {
	s, other := newStore(t), newStore(t)
	for n := range unfinishedKept {
		suspend(s, nth(n, 10))
	}
	suspend(other, nth(20, 30))
	before := contentsOf(s).Unfinished
	importTwice(t, s, saved(t, other))
	expect.Equal(t, "unfinished", contentsOf(s).Unfinished, before)
	expect.Equal(t, "its score", contentsOf(s).Scores[0].Score, 30)
}

func TestImportOfABadFileChangesNothing(t *testing.T) {
	whole := string(expect.Must(os.ReadFile(unpack(t, "v1.db.gz").path)))
	for cause, content := range map[string]string{
		"damaged":               strings.ReplaceAll(whole, "Two rooms", "Ten rooms"),
		"not a Snake data file": "a letter",
		"empty":                 "",
	} {
		s, path := newStore(t), filepath.Join(t.TempDir(), "other.db")
		expect.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		if _, err := s.Import(path); err == nil || !strings.HasSuffix(err.Error(), `other.db": `+cause) {
			t.Errorf("got error %v, want %q", err, cause)
		}
		expect.Equal(t, "our files", len(expect.Must(os.ReadDir(filepath.Dir(s.path)))), 0)
		expect.Equal(t, "their file", string(expect.Must(os.ReadFile(path))) == content, true)
	}
}

func TestImportLeavesAGameThatWaitsForAnotherPlayer(t *testing.T) {
	s, other := newStore(t), newStore(t)
	for _, s := range []*testStore{s, other} {
		s.AddPlayer("Ann")
		s.AddPlayer("Bo")
	}
	save(s.as("Ann"), "game", start)
	save(other.as("Bo"), "game", further)
	saved(t, s)
	expect.Equal(t, "added", importTwice(t, s, saved(t, other)), Imported{})
	expect.Equal(t, "Bo's", belongingsOf(s.as("Bo")), alone())
}

func copyOf(t *testing.T, s *testStore) *testStore {
	other := newStore(t)
	expect.NoError(t, os.WriteFile(other.path, expect.Must(os.ReadFile(saved(t, s))), 0o600))
	return other
}

func TestImportKnowsAPlayerWhoWasRenamedThere(t *testing.T) {
	s := family(t)
	s.AddPlayer("Di")
	other := copyOf(t, s)
	other.rename("Bo", "Bob")
	other.rename("Di", "Diana") // She has no game to be known by.
	evening(other.as("Bob"), 31)
	other.give(nth(21, 0), "Ed") // He is not Cy, whose game that is here.
	importTwice(t, s, saved(t, other))
	expect.Equal(t, "players", s.playerNames(), []string{"Ann", "Bo", "Cy", "Di", "Ed"})
	expect.Equal(t, "Bo's", belongingsOf(s.as("Bo")), alone(11, 31))
	expect.Equal(t, "Ed's", belongingsOf(s.as("Ed")), alone())
	expect.Equal(t, "names", namesIn(s, classic), []string{"Bo", "Cy", "Bo", "Ann"})
}

func TestImportNamesAPlayerWhoGaveANameThere(t *testing.T) {
	s := newStore(t).withLogin("login")
	evening(s, 1)
	other := copyOf(t, s)
	other.rename("login", "Bo")
	importTwice(t, s, saved(t, other))
	expect.Equal(t, "players", s.playerNames(), []string{"Bo"})
}

func TestTheSameLoginNameMakesNoTwoPlayersOne(t *testing.T) {
	s, other := newStore(t).withLogin("login"), newStore(t).withLogin("login")
	evening(s, 1)
	evening(other, 11)
	s.rename("login", "login")
	other.rename("login", "Bo")
	importTwice(t, s, saved(t, other))
	expect.Equal(t, "players", s.playerNames(), []string{"login", "Bo"})
}

func TestAFileWithoutNamesGoesToOnePlayerOnly(t *testing.T) {
	s, other := family(t), newStore(t).withLogin("login")
	s.remove("Ann") // Her name is on their scores.
	evening(other, 31)
	importTwice(t, s.as("Bo"), saved(t, other))
	evening(other, 41)
	importTwice(t, s.as("Cy"), saved(t, other))
	expect.Equal(t, "Bo's", belongingsOf(s.as("Bo")), alone(11, 31, 41))
	expect.Equal(t, "Cy's", belongingsOf(s.as("Cy")), alone(21))
}

func TestImportBringsARemovedPlayerBackWhole(t *testing.T) {
	for name, evening := range map[string]int{"Ann": 1, "Bo": 11} {
		s := family(t)
		before := copyOf(t, s)
		s.remove(name)
		importTwice(t, s, before.path)
		expect.Equal(t, "belongings", belongingsOf(s.as(name)), alone(evening))
	}
}

func TestARemovedPlayerIsNotWhoGotOneOfTheirGames(t *testing.T) {
	s := family(t)
	before := copyOf(t, s)
	s.give(nth(11, 0), "Di")
	s.remove("Bo")
	importTwice(t, s, before.path)
	expect.Equal(t, "games", []int{belongingsOf(s.as("Bo")).Stats.Games, belongingsOf(s.as("Di")).Stats.Games}, []int{2, 1})
}
