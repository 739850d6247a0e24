package levelfiles

import (
	"os"
	"path/filepath"
	"testing"

	"snake/store/internal/expect"
)

func TestAPackLeavesALevelFileOfItsNameAlone(t *testing.T) {
	lib := newLibrary(t)
	writeFile(t, lib.Dir, "mazes", "name = Mine\n"+walledRoom)
	installPack(t, lib, packOf("mazes", "a"))
	expect.Equal(t, "contents", summary(lib), "Mine; mazes: a")
}

func TestNoRenameOrReorderMovesAFile(t *testing.T) {
	lib := newLibrary(t)
	const files = "my-mazes/01-a.level my-mazes/02-b.level my-mazes/03-c.level my-mazes/snake-pack.json"
	folder := installPack(t, lib, packOf("My Mazes", "a", "b", "c")).Path
	opened := lib.OpenPack(folder).Files[0]

	expect.NoError(t, lib.SwapInPack(lib.OpenPack(folder).Ref, 0, 2))
	expect.NoError(t, lib.RenamePack(lib.OpenPack(folder).Ref, "Caves"))
	expect.Must(lib.SaveLevel(room("A", walledRoom), opened.Ref, Ref{}))
	expect.Equal(t, "contents", summary(lib), "; Caves: c, b, A")
	expect.Equal(t, "files", filesIn(t, lib.Dir), files)

	installPack(t, lib, packOf("My Mazes", "x"))
	expect.Equal(t, "contents", summary(lib), "; Caves: c, b, A; My Mazes: x")
	_ = wantError[*NameTakenError](t, lib.RenamePack(lib.OpenPack(folder).Ref, "my-mazes"))
	expect.Equal(t, "built in", wantError[*NameTakenError](t, lib.RenamePack(lib.OpenPack(folder).Ref, "Twists")).BuiltIn(), true)
}

func TestEveryChangeToAPackThatHasChangedIsRefused(t *testing.T) {
	lib := newLibrary(t)
	maze := install(t, lib, room("Maze", openRoom))
	seen := installPack(t, lib, packOf("Set", "a", "b"))
	expect.Must(lib.SaveLevel(room("b", walledRoom), seen.Files[1].Ref, Ref{}))
	files := filesIn(t, lib.Dir)
	for _, err := range []error{
		lib.SwapInPack(seen.Ref, 0, 1),
		lib.TakeOutOfPack(seen.Ref, 1),
		lib.AddToPack(seen.Ref, maze.Ref),
		lib.RenamePack(seen.Ref, "Other"),
		lib.RemovePack(seen.Ref),
	} {
		_ = wantError[*StaleError](t, err)
	}
	_, err := lib.InstallPack(packOf("Set", "x"), seen.Ref)
	_ = wantError[*NameTakenError](t, err)
	expect.Equal(t, "contents", summary(lib), "Maze; Set: a, b")
	expect.Equal(t, "files", filesIn(t, lib.Dir), files)
}

func TestAPackWithoutAManifestKeepsItsOrder(t *testing.T) {
	lib := newLibrary(t)
	writeFile(t, lib.Dir, "my-caves/01-level-1.level", "name = Level 1\n"+openRoom)
	writeFile(t, lib.Dir, "my-caves/02-level-10.level", "name = Level 10\n"+openRoom)
	writeFile(t, lib.Dir, "my-caves/03-level-2.level", "name = Level 2\n"+openRoom)
	expect.Equal(t, "contents", summary(lib), "; my-caves: Level 1, Level 10, Level 2")

	added, err := lib.InstallPack(packOf("My Caves", "Level 1", "Level 10", "Level 2"), Ref{})
	expect.NoError(t, err)
	expect.Equal(t, "whether the same pack was added again", added, false)

	expect.NoError(t, lib.SwapInPack(lib.OpenPack("my-caves").Ref, 1, 2))
	writeFile(t, lib.Dir, "my-caves/00-copied-in.level", openRoom)
	expect.Equal(t, "contents", summary(lib), "; my-caves: Level 1, Level 2, Level 10, 00-copied-in")
}

func TestReplacingAndRemovingAPackKeepWhatIsNoLevel(t *testing.T) {
	lib := newLibrary(t)
	writeFile(t, lib.Dir, newPackFolder+"/01-killed.level", openRoom)
	old := installPack(t, lib, packOf("Café", "a", "b"))
	writeFile(t, lib.Dir, "café/notes.txt", "to do")

	_, err := lib.InstallPack(packOf("Cafe\u0301", "c", "a"), Ref{})
	expect.Equal(t, "holder", wantError[*NameTakenError](t, err).Holder, old.Ref)
	expect.Must(lib.InstallPack(packOf("Cafe\u0301", "c", "a"), old.Ref))
	expect.Equal(t, "contents", summary(lib), "; Café: c, a")
	expect.Equal(t, "files", filesIn(t, lib.Dir), "café/01-a.level café/01-c.level café/notes.txt café/snake-pack.json")

	expect.NoError(t, lib.RemovePack(lib.OpenPack(old.Path).Ref))
	expect.Equal(t, "files", filesIn(t, lib.Dir), "café/notes.txt")
}

func TestTakingOutTheLastLevelRemovesThePack(t *testing.T) {
	lib := newLibrary(t)
	pack := installPack(t, lib, packOf("Set", "a"))
	expect.NoError(t, lib.TakeOutOfPack(pack.Ref, 0))
	expect.Equal(t, "whether the folder is left", lib.exists(pack.Path), false)

	// Changes to that level are not lost: they become a level of their own.
	expect.Must(lib.SaveLevel(room("a", walledRoom), pack.Files[0].Ref, Ref{}))
	expect.Equal(t, "files", filesIn(t, lib.Dir), "a.level")
}

func TestALinkedFolderOutlastsItsPack(t *testing.T) {
	for name, change := range map[string]func(Library, Ref) error{
		"remove": Library.RemovePack,
		"replace": func(lib Library, old Ref) error {
			_, err := lib.InstallPack(packOf("set", "b"), old)
			return err
		},
	} {
		lib, own := Library{Dir: t.TempDir()}, t.TempDir()
		writeFile(t, own, "a.level", openRoom)
		if err := os.Symlink(own, filepath.Join(lib.Dir, "set")); err != nil {
			t.Skip(err)
		}
		expect.NoError(t, change(lib, lib.OpenPack("set").Ref))
		expect.Equal(t, name+": the player's own files", filesIn(t, own), "a.level")
		expect.Equal(t, name+": whether the link is left", lib.isLink("set"), false)
	}
}
