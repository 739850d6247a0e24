package replay_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"snake/game"
	"snake/game/replay"
	"snake/ui/internal/kit/clock"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
)

func TestReplayViewer(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Eat(3).Crash()
	length := r.Game().Moves()
	at := func(what string, want int) { t.Helper(); rig.Equal(t, what, r.Game().Moves(), want) }

	r.Press("enter r").Moves(4)
	at("playing", 4)
	r.Press("+").Moves(2)
	at("twice as fast", 8)
	r.Press("left left right").Wait(time.Second).Sees("Paused")
	at("stepped", 7)
	r.Press("5")
	at("halfway", length/2)
	r.Click("━")
	at("clicked at the start of the bar", 0)
	r.Press("space").Wait(time.Minute).Sees("Hit a wall")
	rig.Equal(t, "score at the end", r.Game().Score(), 30)

	r.Resize(200, 24).Press("e").Sees("classic-30.replay").Press("enter e").Sees("classic-30-2.replay")
	exported, _ := os.ReadFile(filepath.Join(r.App.Files.Exports, "classic-30.replay"))
	if _, err := replay.Read(bytes.NewReader(exported)); err != nil {
		t.Error(err)
	}
}

func TestKeysWaitForAnExport(t *testing.T) {
	r := rig.Shuffled(t).Play(game.Classic, 1).Eat(1).Crash().Press("enter r")
	_, exporting := r.Settle().App.Update(rig.Key("e"))
	r.Press("esc").Run(exporting)
	r.Sees("Replay").Lacks("Game over") // Esc closed the notice, not the viewer
}

func TestWatchFillsTheDefaultBoardWithinAMinute(t *testing.T) {
	r := rig.New(t).Open(nav.Watch{Request: prefs.GameRequest{}}).Press("+ + + + + + +").Wait(time.Minute).Sees("Won")
	rig.Equal(t, "scores", len(r.Scores()), 0)
	r.Press("esc")
	rig.Equal(t, "left", r.HasQuit(), true)
}

func TestALongSeekLeavesRoomForKeys(t *testing.T) {
	config := game.DefaultConfig()
	config.Mode, config.Edges = game.Zen, game.Wrap
	recording, err := replay.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	const length = 1_500_000
	for range length {
		recording.Step()
	}
	r := rig.New(t).Open(nav.Replay{Recording: recording}).Press("space end")
	if at := r.Game().Moves(); at == length {
		t.Fatal("the seek ran in one piece")
	}
	rig.Equal(t, "the move that a key during the seek leads to", r.Press("left").Wait(0).Game().Moves(), length-1)
}

func TestAnExportNamesItsPlayer(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Eat(1).Crash().Press("Zoë enter")
	ended := r.Scores()[0].Date
	r.Press("r e enter esc t enter").Settle().Press("e").Settle()
	for _, name := range []string{"classic-10.replay", "classic-10-2.replay"} {
		file, _ := os.ReadFile(filepath.Join(r.App.Files.Exports, name))
		exported, err := replay.Read(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		rig.Equal(t, "credit", exported.Credit(), replay.Credit{Player: "Zoë", Date: ended.Truncate(time.Second)})
	}
}

func TestTheFastestAutopilotLeavesTimeForKeys(t *testing.T) {
	r := rig.New(t).Open(nav.Watch{Request: prefs.GameRequest{}}).Press("+ + + + + + +")
	g, start := r.Game(), r.Now
	r.App.Clock.Now = func() time.Time { return start.Add(time.Duration(g.Moves()) * 10 * time.Millisecond) }
	r.Update(clock.TickMsg{})
	rig.Equal(t, "slow moves in one tick", g.Moves(), 3)
}

func TestAMatchWithoutHumansIsWatched(t *testing.T) {
	r := rig.New(t, "players", "easy,hard,normal").Play(game.Versus, 1).Sees("Autopilot", "Computer 3", "easy")
	rig.Equal(t, "it moves", r.Wait(time.Second).Game().Moves() > 0, true)
}

func TestOneKeySavesPictures(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Eat(1).Crash().ToMenu().Resize(200, 24).Press("g")
	r.Sees("Pictures saved", filepath.Join(r.App.Files.Exports, "classic-10.gif"), "classic-10.png")
	r.Press("esc r g").Sees("classic-10-2.gif")
}
