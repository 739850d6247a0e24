package cli_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"snake/ui/cli"
)

func TestBenchPlaysTheGamesOfSimOnSuccessiveSeeds(t *testing.T) {
	var figures struct {
		Moves     float64 `json:"moves"`
		MeanMoves float64 `json:"mean_moves"`
	}
	run := func(line string) {
		var out bytes.Buffer
		if status := cli.Run(strings.Fields(line+" --board 8x6 --json"), nil, &out, &out); status != 0 {
			t.Fatalf("%s: status %d: %s", line, status, &out)
		}
		for states := json.NewDecoder(&out); states.More(); {
			if err := states.Decode(&figures); err != nil {
				t.Fatal(err)
			}
		}
	}
	total := 0.0
	for _, seed := range []string{"7", "8", "9"} {
		run("sim --autopilot --seed " + seed)
		total += figures.Moves
	}
	if run("bench --seed 7 --games 3"); figures.MeanMoves != total/3 {
		t.Errorf("the mean is %v moves, want %v", figures.MeanMoves, total/3)
	}
}
