package cli

import (
	"strings"
	"testing"
	"time"

	"snake/store"
)

func TestATimeIsADateAMomentOrASpan(t *testing.T) {
	zone := time.FixedZone("", 8*60*60)
	now := time.Date(2026, 3, 14, 15, 0, 0, 0, zone)
	at := func(day, hour int) time.Time { return time.Date(2026, 3, day, hour, 0, 0, 0, zone) }
	for _, test := range []struct {
		since, until string
		want         store.Period
	}{
		{"", "", store.Period{}},
		{"2h", "", store.Period{Since: at(14, 13)}},
		{"2026-03-13", "2026-03-13", store.Period{Since: at(13, 0), Until: at(14, 0)}},
		{"2026-03-14T01:00:00Z", "60m", store.Period{Since: at(14, 9), Until: at(14, 14)}},
	} {
		got, err := parsePeriod(test.since, test.until, now)
		if err != nil || !got.Since.Equal(test.want.Since) || !got.Until.Equal(test.want.Until) {
			t.Errorf("from %q to %q = %v, %v, want %v", test.since, test.until, got, err, test.want)
		}
	}
	for _, bad := range [][2]string{{"noon", ""}, {"-2h", ""}, {"", "14.3.2026"}, {"1h", "2h"}} {
		if _, err := parsePeriod(bad[0], bad[1], now); err == nil {
			t.Errorf("from %q to %q is accepted", bad[0], bad[1])
		}
	}
}

func TestAGuestReadsWhoWonTheAfternoon(t *testing.T) {
	s := startServer(t, nil)
	file := s.config.Store
	file.AddPlayer("Host")
	veteran, newcomer := file.AddPlayer("Old hand"), file.AddPlayer(`=1+"2",3`)
	record := func(ago time.Duration, winner, loser store.Player) {
		places := []store.Place{{Player: winner.ID, Rank: 1}, {Player: loser.ID, Rank: 2}}
		file.RecordMatch(store.MatchResult{ID: store.NewGameID(), Date: time.Now().Add(-ago), Places: places})
	}
	record(48*time.Hour, veteran, newcomer)
	record(24*time.Hour, veteran, newcomer)
	record(time.Hour, newcomer, veteran)
	must(t, file.Flush())

	for command, want := range map[string]string{
		"standings":                   "Arena best\n   1  Old hand  ",
		"standings --since 2h":        "Arena best\n   1  =1+\"2\",3  ",
		"standings --since 2h --csv":  "rank,name,rating,matches,wins,best_score,arena_best\n1,\"'=1+\"\"2\"\",3\",",
		"standings --since 2h --json": `[{"rank":1,"name":"=1+\"2\",3","rating":`,
		"standings --until 2h --json": `"matches":2,"wins":2,"best_score":0,"arena_best":0}`,
		"standings --since 1m":        "there is no winner",
		"standings --json --csv":      "not both",
	} {
		if printed, _ := s.run("ann", command); !strings.Contains(printed, want) {
			t.Errorf("%s printed %q, which lacks %q", command, printed, want)
		}
	}
}

func TestTheBigScreenIsNobodyAndShowsHowToJoin(t *testing.T) {
	s := startServer(t, nil)
	projector := s.visit("projector", "projector", "watch lunch").sees("The room lunch is not open yet", s.Line())
	ann := s.visit("ann", "ann", "room lunch").sees("Room lunch")
	projector.sees("ann", "not ready")
	if shown := ann.press("q").sees("Here now").out.String(); strings.Contains(shown, "projector") {
		t.Errorf("the lobby lists the big screen:\n%s", shown)
	}
}
