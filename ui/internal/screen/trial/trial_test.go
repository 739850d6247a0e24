package trial_test

import (
	"testing"
	"time"

	"snake/game"
	"snake/game/level/draft"
	"snake/store"
	"snake/ui/internal/rig"
)

func TestTrialsComeBackAndRecordNothing(t *testing.T) {
	l := draft.Empty(game.DefaultConfig().Size)
	r := rig.New(t).Edit(l).Press("p")
	rig.Equal(t, "drags in a game", r.Settle().App.TakesDrags(), false)
	r.Eat(2).Press("space").Sees("Paused").Wait(time.Minute).Press("space").Crash().Sees("Score", "no score is kept").Press("p")
	r.Eat(1).Press("esc").Sees("Ready to play").Press("v").Wait(5 * time.Second).Press("esc").Sees("Ready to play")
	r.Press("o down down down down right esc p").Eat(1).Wait(time.Second).Sees("You win!").Press("enter").Sees("Ready to play")
	r.Press("p up").Moves(2).App.Save()
	stats, err := store.Query(r.Stored(), store.Snapshot.Stats)
	cleared, _ := store.Query(r.Stored(), store.Snapshot.Cleared)
	if len(r.Scores())+len(r.Unfinished())+len(cleared)+stats.Games > 0 || err != nil {
		t.Errorf("kept %v, %v, %v and %+v: %v", r.Scores(), r.Unfinished(), cleared, stats, err)
	}
}

func TestATrialEarnsNothing(t *testing.T) {
	rig.New(t).Edit(draft.Empty(game.Size{Width: 20, Height: 12})).Press("p").Settle().Eat(10).Lacks("Appetite")
}
