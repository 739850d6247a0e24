package play_test

import (
	"testing"
	"time"

	"snake/store"
	"snake/ui/internal/nav"
	"snake/ui/internal/rig"
)

// storedGames returns the moves of each unfinished game, and how many games have been scored.
func storedGames(r *rig.Rig) (moves []int, finished int) {
	err := r.Settle().App.Store.Read(func(s store.Snapshot) {
		for _, unfinished := range s.Unfinished() {
			moves = append(moves, unfinished.Moves)
		}
		finished = len(s.History())
	})
	rig.Equal(r, "error", err, nil)
	return moves, finished
}

func TestASilentLinkTakesACrashBackAndPauses(t *testing.T) {
	r := rig.New(t).OverNetwork().Open(nav.Play{})
	rig.Equal(r, "live before the first key", r.Remote.Live, false)
	r.Press("right").Wait(500 * time.Millisecond)
	rig.Equal(r, "live in the game", r.Remote.Live, true)
	before := r.Game().Moves()

	r.Remote.GoSilent()
	r.Wait(10 * time.Second) // An autosave is due, and the snake hits the wall.
	r.Remote.NoticeSilence()
	r.Remote.ComeBack()
	r.Sees("Paused")
	if moves, finished := storedGames(r); len(moves) != 1 || moves[0] != before || finished > 0 {
		t.Fatalf("silent from move %d on: unfinished at %v, and %d scored", before, moves, finished)
	}

	r.Press("enter")
	rig.Equal(r, "moves", r.Game().Moves(), before)
	r.Wait(10 * time.Second).Sees("Game over")
}

func TestASessionThatEndsInASilenceSavesTheGameFromBeforeIt(t *testing.T) {
	r := rig.New(t).OverNetwork().Open(nav.Play{}).Press("right").Wait(500 * time.Millisecond)
	before := r.Game().Moves()
	r.Remote.GoSilent()
	r.Wait(10 * time.Second).App.Save()
	if moves, finished := storedGames(r); len(moves) != 1 || moves[0] != before || finished > 0 {
		t.Errorf("silent from move %d on: unfinished at %v, and %d scored", before, moves, finished)
	}
}
