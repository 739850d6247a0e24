package levels_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snake/game"
	"snake/game/level"
	"snake/game/level/draft"
	"snake/store/levelfiles"
	"snake/ui/internal/nav"
	"snake/ui/internal/rig"
)

func TestMyLevels(t *testing.T) {
	r := rig.New(t).Install(rig.Flawed()).Open(nav.Welcome{}).Press(rig.ToCampaign + " end").Lacks("Two Doors").Press("esc " + rig.ToMore).Tap("My levels")
	r.Sees("► Two Doors").Press("c").Sees("► Two Doors 2").Press("e b esc down enter")
	r.Tap("Two Doors 2").Sees("Go on editing").Press("esc end r").Paste("Windmill").Press("enter").Sees("Another level has this name")
	r.Press("esc r").Paste("Three Doors").Press("enter").Sees("► Three Doors")
	rig.Equal(t, "comment", strings.HasPrefix(r.Installed()["two-doors-2.level"], "; a comment\n"), true)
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
	pond := draft.Empty(game.Size{Width: 8, Height: 3})
	pond.Name = "pond"
	r.Install(pond).MyLevels().Press("p").Sees("pond").Eat(1).Press("p")
	if err := os.RemoveAll(r.App.Files.Library.Dir); err != nil {
		t.Fatal(err)
	}
	rig.Equal(t, "size, with the file gone", r.Open(nav.Welcome{}).Press(rig.ToContinue).Game().Size(), game.Size{Width: 8, Height: 3})
}

func TestAnAuthorMakesOrdersPlaysAndExportsAPack(t *testing.T) {
	pond := level.Campaign()[0]
	pond.Name, pond.Lesson = "Pond", "Mind the gap"
	r := rig.New(t).Install(rig.Flawed()).Install(pond).MyLevels().Press("down i enter").Paste("My Mazes").Press("enter").Sees("Your packs", "My Mazes")
	r.Press("up i enter end enter end left").Sees("► Pond")
	r.Resize(200, 24).Press("home down enter").Sees("my-mazes.zip")
	rig.Equal(t, "the zip", describeZip(t, filepath.Join(r.App.Files.Exports, "my-mazes.zip")), "My Mazes: Pond, Two Doors")
	r.Press("esc home enter").Sees("Mind the gap")
	r.Open(nav.Pack{Folder: "my-mazes"}).Press("end enter x").Sees("► No").Press("y").Lacks("Two Doors")

	r.Press("home down down enter").Paste("Twists").Press("enter").Sees("Another pack has this name")
	r.Press("esc enter").Paste("Ponds").Press("enter").Sees("Ponds")
	r.MyLevels().Press("end enter down down down enter").Sees("Ponds", "► No").Press("y").Sees("My levels").Lacks("Your packs")
	rig.Equal(t, "the author's own files", len(r.Installed()), 2)
}

func describeZip(t *testing.T, path string) string {
	pack, _, err := levelfiles.ReadPack(path)
	rig.Equal(t, "error", err, nil)
	var names []string
	for _, l := range pack.Levels {
		names = append(names, l.Name)
	}
	return pack.Name + ": " + strings.Join(names, ", ")
}

func maze(name string, walls ...game.Point) game.Level {
	l := draft.Empty(rig.Tiny)
	l.Name, l.Walls = name, walls
	return l
}

const drawInCorner = "up up home space"

func TestARenameKeepsTheDraftOfAnotherWindow(t *testing.T) {
	list := rig.New(t).Install(maze("Maze")).MyLevels()
	editor := list.Beside().MyLevels().Press("e " + drawInCorner).Settle()
	list.Press("r").Paste("Cave").Press("enter").Sees("► Cave")
	rig.Equal(t, "the draft", level.Equal(list.Drafts()[0].Level, maze("Cave", game.Point{})), true)

	editor.Press("f2").Sees("Saved as maze.level", "Cave")
	rig.Equal(t, "walls of the level that Edit opens", len(list.Press("e").Drawn().Walls), 1)
}

func TestAnAnswerToAnOldQuestionChangesNothing(t *testing.T) {
	list := rig.New(t).Install(maze("Maze")).MyLevels().Press("x")
	editor := list.Beside().MyLevels().Press("e " + drawInCorner + " f2").Sees("Saved as")
	list.Press("y").Sees("Nothing was changed").Press("enter").Sees("► Maze")

	editor.Press("right space").Settle()
	list.Press("up x").Sees("Discard the changes")
	editor.Press("right space").Settle()
	list.Press("y").Sees("Unsaved drafts")
	rig.Equal(t, "walls of the draft", len(list.Drafts()[0].Level.Walls), 3)
}

func TestADraftStaysWithItsLevelWhenThePackIsReordered(t *testing.T) {
	r := rig.New(t)
	library := r.Options().Library
	_, err := library.InstallPack(level.Pack{Name: "Set", Levels: []game.Level{maze("a"), maze("b")}}, levelfiles.Ref{})
	rig.Equal(t, "error", err, nil)
	r.Open(nav.Pack{Folder: "set"}).Press("end enter e " + drawInCorner + " esc down enter left")
	r.Open(nav.Edit{Newest: true}).Press("f2").Sees("Saved as 02-b.level")
	files := library.OpenPack("set").Files
	rig.Equal(t, "levels", len(files)+len(r.Installed()), 2)
	rig.Equal(t, "the first level", level.Equal(files[0].Level, maze("b", game.Point{})), true)
}
