package play_test

import (
	"testing"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
)

func TestTheCardWaitsAndIgnoresLateSteering(t *testing.T) {
	levels := level.Campaign()
	for _, effects := range []string{prefs.On, prefs.Off} {
		r := rig.New(t, "effects", effects).Play(game.Campaign, 1).Eat(levels[0].Goal)
		r.Press("down").Wait(time.Minute).Sees("Level cleared!", "Retry")
		moves := r.Game().Moves()
		r.Press("enter").Sees(levels[1].Name, "Press a direction").Wait(time.Minute)
		rig.Equal(t, "moves on a level not yet started", r.Game().Moves(), moves)
	}
}

func TestRetryEarnsMoreStarsAndLosesNone(t *testing.T) {
	r := rig.New(t).PlayPack(level.Packs()[1].Levels).Sees("Go into a warp").Press("up").Lacks("Go into a warp").Sees("Press a direction")
	for r.Press("+ up"); !r.Game().BetweenRounds(); {
		r.Moves(1)
	}
	speed := r.Game().Speed()
	r.ClearLevel().Sees("lose no life").Click("Retry").Press("enter")
	rig.Equal(t, "level", r.Game().Level().Name, "Looking Glass")
	rig.Equal(t, "speed", r.Game().Speed(), speed)
	rig.Equal(t, "scores", len(r.Scores()), 1)
	r.ClearLevel().Sees("For a crown").Press("enter").Sees("Hourglass", "in pairs")
	r.Open(nav.Welcome{}).Press(rig.ToCampaign).Sees("Twists", "★★★", "3/72").Press("left").Sees("First Steps", "0/72")
}

func TestAContinuedLevelRemembersALostLife(t *testing.T) {
	r := rig.New(t).Play(game.Campaign, 1).Press("up")
	for !r.Game().BetweenRounds() {
		r.Moves(1)
	}
	r.Eat(1).Press("p").Open(nav.Welcome{}).Press(rig.ToContinue).ClearLevel().Sees("lose no life")
}
