package store

import (
	"fmt"
	"testing"
	"time"

	"snake/store/internal/expect"
)

// live records the nth life, which ends n minutes after noon.
func live(s *testStore, table ArenaTable, n, length int) {
	s.RecordArenaLife(table, ArenaLife{
		ID: GameID(fmt.Sprint("life", n)), Length: length, Place: 3,
		Elapsed: time.Duration(length) * time.Second, Date: noon.Add(time.Duration(n) * time.Minute),
	})
}

func arenaRows(s *testStore, table ArenaTable) (rows []string) {
	for _, life := range ask(s, func(s Snapshot) []ArenaLife { return s.ArenaTable(table) }) {
		rows = append(rows, fmt.Sprint(life.Name, " ", life.Length))
	}
	return rows
}

func arenaBest(s *testStore, period Period) int {
	return ask(s, func(s Snapshot) int { return s.BestArenaLength(ArenaShared, period) })
}

func TestALifeCountsOnceAndInItsOwnTable(t *testing.T) {
	s := family(t)
	live(s.as("Ann"), ArenaShared, 1, 20)
	expect.NoError(t, s.Flush())
	live(s.as("Ann"), ArenaShared, 1, 50)
	live(s.as("Bo"), ArenaShared, 2, 50)
	live(s.as("Ann"), ArenaAlone, 3, 90)
	expect.NoError(t, s.Flush())
	live(s.as("Ann"), ArenaShared, 1, 30) // Another window saves what it saw earlier.
	queuedAndSaved(t, s, func(s *testStore) {
		expect.Equal(t, "shared", arenaRows(s, ArenaShared), []string{"Ann 50", "Bo 50"})
		expect.Equal(t, "alone", arenaRows(s, ArenaAlone), []string{"Ann 90"})
		expect.Equal(t, "best", arenaBest(s.as("Ann"), Period{}), 50)
	})
}

func TestTheBestLengthOfAPeriodNeedsNoPlaceInTheArenaTable(t *testing.T) {
	s := family(t)
	for n := range scoresKept {
		live(s.as("Ann"), ArenaShared, n, 500)
	}
	live(s.as("Bo"), ArenaShared, 200, 40)
	live(s.as("Bo"), ArenaShared, 300, 30)
	expect.Equal(t, "rows", len(arenaRows(s, ArenaShared)), scoresKept)
	expect.Equal(t, "best", arenaBest(s.as("Bo"), Period{Since: noon.Add(4 * time.Hour)}), 30)
}

func TestLivesFollowRenamesMergesRemovalsAndImports(t *testing.T) {
	s := family(t)
	live(s.as("Ann"), ArenaShared, 1, 70)
	live(s.as("Bo"), ArenaShared, 2, 60)
	live(s.as("Cy"), ArenaShared, 3, 50)
	s.rename("Bo", "Cy")
	s.rename("Ann", "Anna")
	s.remove("Anna")
	want := []string{"Anna 70", "Cy 60", "Cy 50"}
	queuedAndSaved(t, s, func(s *testStore) {
		expect.Equal(t, "rows", arenaRows(s, ArenaShared), want)
		expect.Equal(t, "best", arenaBest(s.as("Cy"), Period{}), 60)
		expect.Equal(t, "name has scores", ask(s, func(s Snapshot) bool { return s.NameHasScores("anna", "") }), true)
	})

	other := newStore(t)
	other.AddPlayer("Cy")
	importTwice(t, other, s.path)
	expect.Equal(t, "imported rows", arenaRows(other, ArenaShared), want)
	expect.Equal(t, "imported best", arenaBest(other.as("Cy"), Period{}), 60)
}
