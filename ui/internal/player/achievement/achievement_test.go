package achievement

import (
	"fmt"
	"testing"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/store"
)

func TestEveryAchievementCanBeEarned(t *testing.T) {
	s := store.New("", 0)
	earned := func() (count, all int) {
		var p Progress
		_ = s.Read(func(s store.Snapshot) { p = Read(s) }) // Without a file, nothing can fail.
		for _, group := range Groups {
			for _, a := range group.Members {
				if all++; a.IsEarned(p) {
					count++
				}
			}
		}
		return count, all
	}
	if count, _ := earned(); count != 0 {
		t.Errorf("a new player has earned %d", count)
	}
	finish := func(c game.Config) {
		r := store.Result{ID: store.NewGameID(), Table: store.TableOf(c), Score: 500, Length: 100, Moves: 1, Eaten: 50, Elapsed: 2 * time.Minute}
		r.Opponent, r.Champion = "hard", 1
		s.Finish(r, nil)
	}
	for _, mode := range game.Modes() {
		finish(game.Config{Mode: mode})
	}
	for _, twist := range game.AllTwists() {
		finish(game.Config{Twists: game.TwistsOf(twist)})
	}
	for day := range 7 {
		finish(level.Daily(time.Date(2026, time.February, 26+day, 0, 0, 0, 0, time.UTC)))
	}
	for _, l := range level.Campaign() {
		s.ClearLevel(l.ID(), time.Minute)
		s.Raise(fmt.Sprint("stars/", l.ID()), 3)
	}
	s.Raise("editor/saved", 1)
	if count, all := earned(); count != all {
		t.Errorf("earned %d of %d", count, all)
	}
}

func TestAPastDayPlayedLateJoinsNoStreak(t *testing.T) {
	days := map[uint64]bool{20251230: true, 20251231: true, 20260101: true, 20260102: false, 20260103: true}
	if got := longestStreak(days); got != 3 {
		t.Errorf("longest streak = %d, want 3", got)
	}
}
