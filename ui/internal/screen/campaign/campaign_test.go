package campaign_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/game/level/draft"
	"snake/game/replay"
	"snake/store/levelfiles"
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
		rig.Equal(t, "error", os.WriteFile(filepath.Join(dir, copied[i].Name+".level"), level.CanonicalText(copied[i]), 0o600), nil)
	}
	t.Chdir(filepath.Join(dir, "empty"))
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToCampaign + " end enter up enter").Sees("Cannot add it")
	r.Press("down enter").Sees("levels: 2").Press("enter").Sees("Friend", "0/6").Press("enter").ClearLevel().Press("enter").ClearLevel()
	r.Press("x").Sees("You win!", "★  ★").ToMenu().Sees("Retry this level")
	r.Open(nav.Welcome{}).Press(rig.ToCampaign).Sees("Friend", "★★").Lacks("0/6").Press("right").Sees("Classic", "0/72")
}

// smallPack returns a pack of empty boards with these names.
func smallPack(name string, levelNames ...string) level.Pack {
	pack := level.Pack{Name: name}
	for _, name := range levelNames {
		l := draft.Empty(game.Size{Width: 12, Height: 8})
		l.Name = name
		pack.Levels = append(pack.Levels, l)
	}
	return pack
}

func install(r *rig.Rig, packs ...level.Pack) *rig.Rig {
	for _, pack := range packs {
		_, err := r.Options().Library.InstallPack(pack, levelfiles.Ref{})
		rig.Equal(r, "error", err, nil)
	}
	return r
}

func TestOfTwoPacksThatShareALevelTheOnePlayedOpens(t *testing.T) {
	packs := []level.Pack{smallPack("Ants", "Shared", "Hill"), smallPack("Bees", "Shared", "Hive")}
	r := install(rig.New(t), packs...)
	for _, i := range []int{1, 0, 1} {
		r.Now = r.Now.Add(time.Minute)
		r.PlayPack(packs[i].Levels).Press("up").Moves(2).App.Save()
		r.Run(r.App.Store.Flush())
		r.Open(nav.Campaign).Sees(packs[i].Name, packs[i].Levels[1].Name)
	}
}

func TestAPackTooLargeForOneReplayStillPlays(t *testing.T) {
	huge := draft.Empty(game.Size{Width: 60, Height: 40})
	levels := slices.Repeat([]game.Level{huge}, 410)
	r := rig.New(t)
	r.Terminal.Width, r.Terminal.Height = 140, 50
	played := len(r.PlayPack(levels).Game().Config().Levels)
	config := r.Game().Config()
	config.Levels = level.WithGoals(levels[:played+1])
	if _, err := replay.Start(config); err == nil {
		t.Errorf("the game has %d levels, although one more would fit", played)
	}
}

func TestAddingAZipAsksBeforeItReplacesAndNamesWhatIsLeftOut(t *testing.T) {
	t.Chdir(t.TempDir())
	r := install(rig.New(t), smallPack("My Mazes", "Old"))
	rig.Equal(t, "error", os.WriteFile("new.zip", levelfiles.Zip(smallPack("My Mazes", "New"), r.Now), 0o600), nil)
	addZip := func() *rig.Rig { return r.Open(nav.Campaign).Press("end enter end enter").Sees("Replace", "► No") }
	addZip().Press("enter").Paste("Second").Press("enter").Sees("Second", "New")
	addZip().Press("y left left").Sees("My Mazes", "New")

	rig.Equal(t, "error", os.WriteFile("a.level", level.CanonicalText(rig.Flawed()), 0o600), nil)
	r.Open(nav.Campaign).Press("end enter enter").Sees("Pack added", "new.zip").Press("down").Sees("ZIP archive")
	r.Press("enter").Sees("Two Doors")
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
