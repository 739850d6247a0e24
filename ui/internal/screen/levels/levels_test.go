package levels_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/store/levelfiles"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
)

func TestMyLevels(t *testing.T) {
	r := rig.New(t).Install(rig.Flawed()).Open(nav.Welcome{}).Press(rig.ToCampaign + " end").Lacks("Two Doors").Press("esc " + rig.ToMore).Tap("My levels")
	r.Sees("► Two Doors").Press("c").Sees("► Two Doors 2").Press("e b esc down enter")
	r.Tap("Two Doors 2").Sees("Go on editing").Press("esc end r").Paste("Windmill").Press("enter").Sees("Another level has this name")
	r.Press("esc r").Paste("Three Doors").Press("enter").Sees("► Three Doors")
	rig.Equal(t, "comment", strings.HasPrefix(r.Installed()["three-doors.level"], "; a comment\n"), true)
	rig.Equal(t, "the draft's name", r.Drafts()[0].Level.Name, "Three Doors")
	r.Press("x").Sees("► No").Press("enter x y")
	rig.Equal(t, "files", len(r.Installed()), 1)
	rig.Equal(t, "drafts, which the question has not named", len(r.Drafts()), 1)

	r.Press("end enter").Tap("Play to the goal").Eat(2).Wait(time.Second)
	rig.Equal(t, "status", r.Game().Status(), game.Won)
	rig.Equal(t, "mode", r.MyLevels().Press("p").Game().Mode(), game.Classic)
	rig.Equal(t, "copy", r.MyLevels().Press("home down enter down down enter").Drawn().Name, "Open Gates 2")
}

func TestInstalledLevels(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{})
	file := filepath.Join(t.TempDir(), "pond.level")
	if err := os.WriteFile(file, []byte("##########\n#        #\n#     @  #\n#        #\n##########\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, _, err := r.App.Files.Library.Add(file); err != nil {
		t.Fatal(err)
	}
	installed, _ := r.App.Files.Library.Levels()
	r.Open(nav.Play{Request: prefs.GameRequest{Level: &installed[0]}}).Sees("pond").Eat(1).Press("p")
	if err := os.RemoveAll(r.App.Files.Library.Dir); err != nil {
		t.Fatal(err)
	}
	rig.Equal(t, "size, with the file gone", r.Open(nav.Welcome{}).Press(rig.ToContinue).Game().Size(), game.Size{Width: 8, Height: 3})
}

func TestAnAuthorMakesOrdersPlaysAndExportsAPack(t *testing.T) {
	pond := level.Campaign()[0]
	pond.Name, pond.Lesson = "Pond", "Mind the gap"
	r := rig.New(t).Install(rig.Flawed()).Install(pond).MyLevels().Press("down i enter").Paste("My Mazes").Press("enter").Sees("Your packs", "my-mazes")
	r.Press("up i enter end enter down down down left").Sees("► Pond")
	files := r.App.Files.PackFiles("my-mazes")
	rig.Equal(t, "files", filepath.Base(files[0].Path)+" "+filepath.Base(files[1].Path), "01-pond.level 02-two-doors.level")
	r.Resize(200, 24).Press("home down enter").Sees("my-mazes.zip")
	pack, _, err := levelfiles.ReadPack(filepath.Join(r.App.Files.Exports, "my-mazes.zip"))
	rig.Equal(t, "error", err, nil)
	rig.Equal(t, "levels in the zip", len(pack.Levels), 2)
	r.Press("esc home enter").Sees("Mind the gap")
	r.Open(nav.Pack{Name: "my-mazes"}).Press("end enter x").Sees("► No").Press("y").Lacks("Two Doors")
	rig.Equal(t, "the author's own files", len(r.Installed()), 2)
}
