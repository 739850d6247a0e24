package stats_test

import (
	"fmt"
	"testing"

	"snake/store"
	"snake/ui/internal/rig"
)

func TestAMatchEndsOnResultsAndIsCounted(t *testing.T) {
	r := rig.New(t, "rounds", "1").Match("hard,human,easy").Results().Sees("Computer 1 wins!", "1★", "Player 2", "Rematch")
	r.Press("r").Sees("Computer 3", "Replay").Press("esc y").Sees("Get ready 3", "Player 2")
	rig.Equal(t, "snakes of the rematch", len(r.Game().Snakes()), 3)

	stats, err := store.Query(r.Stored(), store.Snapshot.Stats)
	if err != nil {
		t.Fatal(err)
	}
	rig.Equal(t, "statistics", fmt.Sprint(stats.Matches, stats.Lost, stats.Endings), "map[hard:{0 1}] 1 map[]")
}
