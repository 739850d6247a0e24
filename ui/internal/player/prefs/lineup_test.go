package prefs

import (
	"fmt"
	"testing"

	"snake/ui/internal/kit/keymap"
)

func settingsWith(values Values) Settings {
	return Defaults(func(string) string { return "" }).WithStored(values)
}

func TestNoKeySteersTwoHumans(t *testing.T) {
	s := settingsWith(Values{Players.Name: "human,human,human,human"})
	s.Lineup.Seats[0].Keys = keymap.Steering{"i", "o", "u", "y"} // This breaks up the third human's usual keys.
	s.Lineup.Seats[3].Keys = keymap.Steering{"y", "x", "c", "v"} // These were chosen while the computer had the first seat.
	const want = "[[i o u y] [up down left right] [w s a d] [8 5 4 6]]"
	if got := fmt.Sprint(s.Keys.Steering(s.Lineup)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTakingAnothersKeysSwapsThem(t *testing.T) {
	s := settingsWith(nil)
	s.Keys.Assign(&s.Lineup, 0, s.Keys.Column(0))
	if got := fmt.Sprint(s.Keys.Steering(s.Lineup)); got != "[[up down left right] [w s a d]]" {
		t.Errorf("got %s", got)
	}
}

func TestBadSeatsArePassedOver(t *testing.T) {
	for _, stored := range []string{"", "[", "null", `[{"skin":6}]`, `[{"skin":1},{"skin":1}]`} {
		if s := settingsWith(Values{Seats.Name: stored}); s.Lineup != defaultLineup() {
			t.Errorf("%q gives %+v", stored, s.Lineup)
		}
	}
}

func TestAStoredGameKeepsItsDrivers(t *testing.T) {
	for players, opponent := range map[string]string{"human,hard": "hard", "easy,human": "easy,human", "human,easy,human": "human,easy,human"} {
		lineup := settingsWith(Values{Players.Name: players}).Lineup
		if got := defaultLineup().ForStoredGame(lineup.Opponent(), lineup.Count); lineup.Opponent() != opponent || got.String() != players {
			t.Errorf("%s is stored as %s, and continues as %s", players, lineup.Opponent(), got)
		}
	}
}
