package store

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"snake/game"
)

func TestMatchesAreCountedForTheFirstHuman(t *testing.T) {
	s := New(filepath.Join(t.TempDir(), "snake.db"), time.Second)
	for i, match := range []struct {
		opponent string
		champion int
		status   game.Status
	}{
		{"hard", 2, game.Won},
		{"easy", 1, game.Won},
		{"easy,human,normal,easy", 2, game.Won},
		{"human,human,hard", 2, game.Won},
		{"normal", 1, game.Quit}, // It led at a deadlock.
		{"hard", 0, game.Quit},
	} {
		r := Result{
			ID: GameID(fmt.Sprint(i)), Table: TableID{Mode: game.Versus}, Moves: 1,
			Opponent: match.opponent, Champion: match.champion, Status: match.status,
		}
		row := r.row()
		if read, ok := parseRow(row[:len(row)-1]); !ok || read.Champion != r.Champion {
			t.Errorf("%q does not read back", row)
		}
		s.Finish(r, nil)
	}
	stats, err := Query(s, Snapshot.Stats)
	const want = "map[easy:{2 0} hard:{0 1} human:{0 1} normal:{2 0}] 2 map[won:3 quit:1]"
	if got := fmt.Sprint(stats.Matches, stats.Lost, stats.Endings); err != nil || got != want {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
}
