package campaign_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
	"snake/ui/internal/screen/play"
	"snake/ui/internal/view/stage"
)

func TestALevelOfTheFirstReleaseKeepsAStarAndItsTime(t *testing.T) {
	r := rig.New(t)
	file := r.Stored()
	file.ClearLevel(level.Campaign()[0].ID(), 83*time.Second)
	rig.Equal(t, "error", file.Flush(), nil)
	r.Open(nav.Welcome{}).Press(rig.ToCampaign+" up").Sees("★··", "1/72", "1:23")
}

func TestAFolderBecomesAPackWithProgressOfItsOwn(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "Friend")
	copied := level.Campaign()[:2]
	rig.Equal(t, "error", os.MkdirAll(filepath.Join(dir, "empty"), 0o700), nil)
	for i := range copied {
		copied[i].Goal = 1
		rig.Equal(t, "error", os.WriteFile(filepath.Join(dir, copied[i].Name+".level"), level.Format(copied[i]), 0o600), nil)
	}
	t.Chdir(filepath.Join(dir, "empty"))
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToCampaign + " end enter up enter").Sees("Cannot add it")
	r.Press("down enter").Sees("levels: 2").Press("enter").Sees("friend", "0/6").Press("enter").ClearLevel().Press("enter").ClearLevel()
	r.Press("x").Sees("You win!", "★  ★").ToMenu().Sees("Retry this level")
	r.Open(nav.Welcome{}).Press(rig.ToCampaign).Sees("Classic", "0/72").Press("left").Sees("friend", "★★").Lacks("0/6")
}

func TestCampaign(t *testing.T) {
	levels := level.Campaign()
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToCampaign + " down enter").Sees("locked").Press("up enter")
	r.Eat(levels[0].Goal).Sees("Level cleared!").Press("enter").Sees(levels[1].Name, "Press a direction", "♥♥♥")

	for !r.Game().BetweenRounds() {
		r.Press("up left down right").Moves(1)
	}
	r.Sees("A life lost").Press("up").Wait(stage.Intermission).Sees("Press a direction").Lacks("♥♥♥")
	r.EndGame().Wait(play.InputDelay).Press("enter y").Sees(levels[1].Name)
	r.Open(nav.Welcome{}).Press(rig.ToCampaign+" enter").Sees(levels[1].Name, "Lives")

	last := levels[len(levels)-1]
	r.Open(nav.Play{Request: prefs.GameRequest{Mode: game.Campaign, Level: &last}}).Eat(last.Goal).Sees("You win!").Press("x").Sees("campaign is yours")
}

func TestAQuickClearEarnsACrownThatStays(t *testing.T) {
	r := rig.New(t).PlayPack(level.Packs()[1].Levels).Press("enter + + + + +").ClearLevel().Sees("and the crown!").Press("r enter - -")
	r.ClearLevel().Sees("For a crown").Open(nav.Welcome{}).Press(rig.ToCampaign).Sees("♛ ★★★", "3/72")
}
