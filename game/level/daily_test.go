package level

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/exp/golden"

	"snake/game"
)

// The golden file holds one full cycle of the levels. It must never be updated.
func TestDailyGamesArePinned(t *testing.T) {
	var days strings.Builder
	for i := range dailyLevels {
		config := Daily(time.Date(2028, time.February, 20+i, 12, 0, 0, 0, time.UTC))
		g, err := game.New(config)
		if err != nil {
			t.Fatal(err)
		}
		l := g.Level()
		fmt.Fprintf(&days, "%d %s %s %s %s speed %d food %v %s\n",
			config.Seed, l.ID(), config.Size, config.Edges, l.Direction, g.Speed(), g.Food(), l.Name)
	}
	golden.RequireEqual(t, []byte(days.String()))
}

func TestDailyFollowsTheUTCDate(t *testing.T) {
	midnight := time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
	want := Daily(midnight)
	if want.Seed != 20270101 || want.SeedChosen || want.Mode != game.Daily {
		t.Errorf("seed %d, chosen %t, mode %s", want.Seed, want.SeedChosen, want.Mode)
	}
	for _, moment := range []time.Time{
		midnight.In(time.FixedZone("west", -8*60*60)),
		midnight.Add(24*time.Hour - 1).In(time.FixedZone("east", 13*60*60)),
	} {
		if got := Daily(moment); !reflect.DeepEqual(got, want) {
			t.Errorf("%v has seed %d, want the game of %d", moment, got.Seed, want.Seed)
		}
	}
}

func TestEachDayDiffersFromTheLastAndIsFoundFromItsSeed(t *testing.T) {
	for day := time.Date(1969, time.December, 1, 0, 0, 0, 0, time.UTC); day.Year() < 2040; day = day.AddDate(0, 0, 1) {
		today, yesterday := Daily(day), Daily(day.Add(-time.Second))
		if today.Levels[0].Name == yesterday.Levels[0].Name {
			t.Fatalf("%d repeats the level of %d", today.Seed, yesterday.Seed)
		}
		if got := Day(today.Seed); !got.Equal(day) {
			t.Fatalf("Day(%d) = %v, want %v", today.Seed, got, day)
		}
	}
}
