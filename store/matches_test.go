package store

import (
	"testing"
	"time"

	"snake/store/internal/expect"
)

func matchesIn(s *testStore, period Period) []MatchResult {
	return ask(s, func(s Snapshot) []MatchResult { return s.Matches(period) })
}

func TestMatchesFollowMergesAndImports(t *testing.T) {
	s := family(t)
	ann, bo, cy := s.named("Ann").ID, s.named("Bo").ID, s.named("Cy").ID
	s.RecordMatch(MatchResult{ID: "m", Date: noon, Places: []Place{{cy, 4}, {ann, 2}, {bo, 1}}})
	s.rename("Bo", "Cy")
	queuedAndSaved(t, s, func(s *testStore) {
		expect.Equal(t, "matches", matchesIn(s, Period{}), []MatchResult{{"m", noon, []Place{{cy, 1}, {ann, 2}}}})
	})

	other := newStore(t)
	other.AddPlayer("Cy")
	importTwice(t, other, s.path)
	expect.Equal(t, "imported places", matchesIn(other, Period{})[0].Places, []Place{{other.named("Cy").ID, 1}, {other.named("Ann").ID, 2}})
}

func TestAPeriodIncludesItsStartAndNotItsEnd(t *testing.T) {
	s := newStore(t)
	s.RecordMatch(MatchResult{ID: "m", Date: noon, Places: []Place{{firstPlayer, 1}}})
	for period, want := range map[Period]int{
		{Since: noon}: 1, {Since: noon.Add(1)}: 0, {Until: noon}: 0, {Until: noon.Add(1)}: 1,
	} {
		expect.Equal(t, "matches", len(matchesIn(s, period)), want)
	}
}

func TestTheBestClassicScoreOfAPeriodNeedsNoPlaceInATable(t *testing.T) {
	s := family(t)
	for n := range scoresKept {
		finish(s.as("Ann"), nth(100+n, 500))
	}
	finish(s.as("Bo"), nth(300, 20))
	finish(s.as("Bo"), nth(301, 15))
	best := func(name string) int {
		return ask(s.as(name), func(s Snapshot) int { return s.BestClassicScore(Period{Since: noon.Add(4 * time.Hour)}) })
	}
	expect.Equal(t, "best scores", []int{best("Ann"), best("Bo")}, []int{0, 20})
	s.give(nth(300, 20), "Cy")
	expect.Equal(t, "after a gift", []int{best("Bo"), best("Cy")}, []int{15, 20})
}
