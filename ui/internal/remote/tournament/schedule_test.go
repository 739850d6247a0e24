package tournament

import (
	"fmt"
	"slices"
	"testing"
)

func TestEverybodyPlaysEachSeedFromEachSeat(t *testing.T) {
	for _, c := range []struct{ entrants, seats, games, want int }{{2, 2, 1, 2}, {5, 2, 5, 60}, {4, 3, 4, 24}, {6, 6, 6, 6}} {
		s := newSchedule(c.entrants, c.seats, c.games)
		if s.games() != c.want {
			t.Errorf("%+v: %d games", c, s.games())
		}
		sat := map[string]bool{}
		for number := range s.games() {
			seated, seed := s.game(number)
			for seat, entrant := range seated {
				sat[fmt.Sprint(slices.Sorted(slices.Values(seated)), seed, seat, entrant)] = true
			}
		}
		if len(sat) != s.games()*c.seats {
			t.Errorf("%+v: somebody has the same seat twice in one group on one seed", c)
		}
	}
}

func TestEverybodyMeetsEverybodyAboutEquallyOften(t *testing.T) {
	for seats := 2; seats <= 6; seats++ {
		for _, entrants := range []int{seats, seats + 1, 7, 9, 12, 13, 20} {
			meetings, groupsOf := map[[2]int]int{}, make([]int, entrants)
			seen := map[members]bool{}
			for _, group := range drawGroups(entrants, seats) {
				if seen[membersOf(group)] {
					t.Errorf("%d entrants: group %v is drawn twice", entrants, group)
				}
				seen[membersOf(group)] = true
				for i, a := range group {
					groupsOf[a]++
					for _, b := range group[:i] {
						meetings[[2]int{min(a, b), max(a, b)}]++
					}
				}
			}
			fewest, most := 1<<30, 0
			for _, count := range meetings {
				fewest, most = min(fewest, count), max(most, count)
			}
			if len(meetings) != entrants*(entrants-1)/2 || most-fewest > 2 || slices.Min(groupsOf) != slices.Max(groupsOf) {
				t.Errorf("%d entrants in %d seats: %d pairs meet %d to %d times, in %v groups", entrants, seats, len(meetings), fewest, most, groupsOf)
			}
		}
	}
}

// A folder's results are matched with the schedule, so it may change only along with manifestFormat.
func TestTheScheduleIsPinned(t *testing.T) {
	s := newSchedule(12, 4, 8)
	seated, seed := s.game(150)
	if got, want := fmt.Sprint(s.games(), seated, seed), "192 [9 3 8 7] 1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
