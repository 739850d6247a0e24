package standings

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"snake/store"
)

var noon = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)

// league is a store with players who are numbered from 0.
type league struct {
	testing.TB
	file    *store.Store
	players []store.Player
}

func newLeague(t testing.TB, players int) league {
	l := league{TB: t, file: store.New("", time.Second)}
	for i := range players {
		l.file.AddPlayer(fmt.Sprint("p", i))
	}
	l.players, _ = store.Query(l.file, store.Snapshot.Players)
	return l
}

// record stores a match, given its players from first to last.
func (l league) record(date time.Time, order ...int) {
	m := store.MatchResult{ID: store.NewGameID(), Date: date}
	for place, player := range order {
		m.Places = append(m.Places, store.Place{Player: l.players[player].ID, Rank: place + 1})
	}
	l.file.RecordMatch(m)
}

// simulate stores matches of two to six, in which each player is 100 Elo points stronger than the next.
func (l league) simulate(matches int) {
	const strengthStep = 100 * math.Ln10 / 400
	rng := rand.New(rand.NewPCG(1, 2))
	for range matches {
		var order []int
		form := map[int]float64{}
		for size := 2 + rng.IntN(5); len(order) < size; {
			if player := rng.IntN(len(l.players)); !slices.Contains(order, player) {
				order = append(order, player)
				form[player] = -strengthStep*float64(player) - math.Log(rng.ExpFloat64())
			}
		}
		slices.SortFunc(order, func(a, b int) int { return cmp.Compare(form[b], form[a]) })
		l.record(noon, order...)
	}
}

func (l league) read(period store.Period) []Row {
	rows, err := Read(l.file, period)
	if err != nil {
		l.Fatal(err)
	}
	return rows
}

// expect compares the rows with a list such as "1 p0 2/3", which gives the rank, the name, the wins and the matches.
func (l league) expect(period store.Period, want ...string) {
	l.Helper()
	var got []string
	for _, r := range l.read(period) {
		got = append(got, fmt.Sprintf("%d %s %d/%d", r.Rank, r.Name, r.Wins, r.Matches))
	}
	if !slices.Equal(got, want) {
		l.Errorf("rows = %q, want %q", got, want)
	}
}

func TestRatingsRecoverTheOrderOfSimulatedPlayers(t *testing.T) {
	l := newLeague(t, 10)
	l.simulate(600)
	for i, row := range l.read(store.Period{}) {
		if row.Player != l.players[i].ID {
			t.Errorf("place %d goes to %s, with %d", i+1, row.Name, row.Rating)
		}
	}
}

func TestSecondOfSixCountsForMoreThanLastAndStayingOutForNothing(t *testing.T) {
	l := newLeague(t, 8)
	l.record(noon, 5, 4, 3, 2, 1, 0)
	l.expect(store.Period{}, "1 p5 1/1", "2 p4 0/1", "3 p3 0/1", "4 p2 0/1", "5 p1 0/1", "6 p0 0/1", "7 p6 0/0", "7 p7 0/0")
}

func TestOnlyMatchesInThePeriodCount(t *testing.T) {
	l := newLeague(t, 2)
	l.record(noon.Add(-time.Hour), 0, 1)
	l.record(noon.Add(-time.Hour), 0, 1)
	l.record(noon, 1, 0)
	l.expect(store.Period{}, "1 p0 2/3", "2 p1 1/3")
	l.expect(store.Period{Since: noon}, "1 p1 1/1", "2 p0 0/1")
	l.expect(store.Period{Until: noon}, "1 p0 2/2", "2 p1 0/2")
}

func TestNobodyWinsATieOrAMatchThatAComputerTook(t *testing.T) {
	l := newLeague(t, 2)
	for _, rank := range []int{1, 2} {
		places := []store.Place{{Player: l.players[0].ID, Rank: rank}, {Player: l.players[1].ID, Rank: rank}}
		l.file.RecordMatch(store.MatchResult{ID: store.NewGameID(), Date: noon, Places: places})
	}
	l.expect(store.Period{}, "1 p0 0/2", "1 p1 0/2")
}

func TestAWinOverARemovedPlayerStillCounts(t *testing.T) {
	l := newLeague(t, 3)
	l.record(noon, 1, 2)
	l.file.RemovePlayer(l.players[2])
	l.expect(store.Period{}, "1 p1 1/1", "2 p0 0/0")
}
