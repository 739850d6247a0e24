package levelfiles

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"snake/game"
	"snake/game/level"
	"snake/store/internal/expect"
)

func TestReadLevelNamesALevelAfterItsFile(t *testing.T) {
	for _, test := range []struct{ file, text, want string }{
		{"cave.nsnake", "name = Grotto\n" + openRoom, "Grotto"},
		{"cave.v2.nsnake", openRoom, "cave.v2"},
		{".cave", openRoom, ".cave"},
		{"ca\u202eve", openRoom, "cave"},
		{"e\u0301te\u0301.level", openRoom, "été"},
	} {
		if l, _, err := ReadLevel(writeFile(t, t.TempDir(), test.file, test.text)); err != nil || l.Name != test.want {
			t.Errorf("%q: got %q, %v; want %q", test.file, l.Name, err, test.want)
		}
	}
	expect.Equal(t, "the name from a file's that is not UTF-8", nameFromFile("\xc3\xd4\xb9\xac.level"), "Level")
}

func TestReadLevelRefusesMissingAndHugeFiles(t *testing.T) {
	dir := t.TempDir()
	if _, _, err := ReadLevel(filepath.Join(dir, "none")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
	huge := writeFile(t, dir, "huge", openRoom+strings.Repeat("\n", level.MaxFileSize))
	if _, _, err := ReadLevel(huge); err == nil || err.Error() != huge+":1: the file is over 1 MiB" {
		t.Errorf("a huge file gives %v", err)
	}
}

func TestALibraryWithoutAFolderIsEmpty(t *testing.T) {
	lib := newLibrary(t)
	expect.Equal(t, "contents", lib.Read(), Contents{})
	expect.Equal(t, "whether reading made the folder", lib.exists("."), false)
	expect.Equal(t, "contents", Library{}.Read(), Contents{})
	for _, unusable := range []Library{{}, {Dir: writeFile(t, t.TempDir(), "levels", "a file")}} {
		if outcome := unusable.InstallLevels([]game.Level{room("Maze", openRoom)}, false)[0]; outcome.Added || outcome.Err == nil {
			t.Errorf("%q: got %+v, want an error", unusable.Dir, outcome)
		}
	}
}

func TestReadSortsLevelsAndNamesBadFiles(t *testing.T) {
	lib := newLibrary(t)
	writeFile(t, lib.Dir, "1.level", "name = Zoo 10\n"+openRoom)
	writeFile(t, lib.Dir, "2.level", "name = zoo 9\n"+openRoom)
	writeFile(t, lib.Dir, "attic.txt", walledRoom)
	writeFile(t, lib.Dir, ".DS_Store", "not a level")
	bad := writeFile(t, lib.Dir, "bad.level", "start\n")
	expect.Equal(t, "levels", summary(lib), "attic, zoo 9, Zoo 10")
	if problems := lib.Read().Problems; len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), bad+":1: ") {
		t.Errorf("the problems are %v", problems)
	}
}

func TestAnInstalledFileInAnotherEncodingStillOpens(t *testing.T) {
	lib := newLibrary(t)
	maze := writeFile(t, lib.Dir, "maze.level", "; \xb2\xe0\xc3\xc5\nname = \xc3\xd4\xb9\xac\n"+walledRoom)
	writeFile(t, lib.Dir, "set/pond.level", "name = Pond\nauthor = Ren\xe9\n"+openRoom)
	expect.Equal(t, "levels", summary(lib), "maze; set: Pond")
	contents := lib.Read()
	expect.Equal(t, "problem", contents.Problems[0].Error(), maze+":1: this line is not UTF-8: save the file as UTF-8")

	expect.NoError(t, lib.RenameLevel(contents.Files[0].Ref, "迷宫"))
	expect.Equal(t, "levels", summary(lib), "迷宫; set: Pond")
	expect.Equal(t, "the comment's bytes", string(expect.Must(os.ReadFile(maze))[:6]), "; \xb2\xe0\xc3\xc5")
}

func TestInstallLevels(t *testing.T) {
	lib, builtIn := newLibrary(t), level.Campaign()[0]
	for _, step := range []struct {
		what    string
		level   game.Level
		replace bool
		added   bool
		refusal string
	}{
		{what: "a level", level: room("my room", openRoom), added: true},
		{what: "the same in capitals", level: room("MY ROOM", openRoom)},
		{what: "its picture under a new name", level: room("Twin", openRoom), added: true},
		{what: "a campaign level", level: builtIn},
		{what: "another picture", level: room("TWIN", walledRoom), refusal: "taken by a different level in " + lib.Dir},
		{what: "another header", level: room("my room", "goal = 3\n"+openRoom), refusal: `the name "my room" is taken`},
		{what: "a campaign level's name", level: room(builtIn.Name, openRoom), replace: true, refusal: "taken by a campaign level"},
		{what: "a replacement", level: room("TWIN", walledRoom), replace: true, added: true},
	} {
		got := lib.InstallLevels([]game.Level{step.level}, step.replace)[0]
		refused := got.Err != nil && strings.Contains(got.Err.Error(), step.refusal)
		if got.Added != step.added || refused != (step.refusal != "") {
			t.Errorf("%s: got %+v, want %t and %q", step.what, got, step.added, step.refusal)
		}
	}
	expect.Equal(t, "levels", summary(lib), "my room, TWIN")
	expect.Equal(t, "files", filesIn(t, lib.Dir), "my-room.level twin.level")
}

func TestFilesGetSafeAndReadableNames(t *testing.T) {
	for name, want := range map[string]string{
		"Serpent's Den": "serpents-den", "../up": "up", "迷宫 2": "迷宫-2", "CON": "con-level", "???": "level",
	} {
		lib := newLibrary(t)
		install(t, lib, room(name, openRoom))
		expect.Equal(t, "files", filesIn(t, lib.Dir), want+".level")
	}
}

func TestEveryChangeToALevelThatHasChangedIsRefused(t *testing.T) {
	lib := newLibrary(t)
	seen := install(t, lib, room("Maze", openRoom))
	pack := installPack(t, lib, packOf("Set", "a"))
	current := expect.Must(lib.SaveLevel(room("Maze", walledRoom), seen.Ref, Ref{}))
	_, saveErr := lib.SaveLevel(room("Maze", "goal = 1\n"+openRoom), seen.Ref, Ref{})
	for _, err := range []error{
		saveErr,
		lib.RenameLevel(seen.Ref, "Cave"),
		lib.CopyLevel(seen.Ref),
		lib.RemoveLevel(seen.Ref),
		lib.NewPack("New", seen.Ref),
		lib.AddToPack(pack.Ref, seen.Ref),
	} {
		expect.Equal(t, "what is there now", wantError[*StaleError](t, err).Current, current.Ref)
	}
	expect.Equal(t, "levels", summary(lib), "Maze; Set: a")
	expect.Equal(t, "the file", expect.Must(lib.Open(seen.Path)).Ref, current.Ref)

	expect.NoError(t, lib.RemoveLevel(current.Ref))
	expect.Equal(t, "what is there now", wantError[*StaleError](t, lib.RenameLevel(current.Ref, "Cave")).Current, Ref{})
}

func TestChangesFollowARenameThatWasMadeMeanwhile(t *testing.T) {
	lib := newLibrary(t)
	writeFile(t, lib.Dir, "c668778c870551b2.level", "; kept\nname = Maze\n"+openRoom)
	seen := lib.Read().Files[0]
	expect.NoError(t, lib.RenameLevel(seen.Ref, "Cave"))

	_, err := lib.SaveLevel(room("Other", walledRoom), seen.Ref, Ref{})
	_ = wantError[*StaleError](t, err) // Two renames conflict.

	saved := expect.Must(lib.SaveLevel(room("Maze", walledRoom), seen.Ref, Ref{}))
	expect.Equal(t, "text", string(saved.text), "; kept\n"+string(level.CanonicalText(room("Cave", walledRoom))))
	expect.Equal(t, "files", filesIn(t, lib.Dir), "c668778c870551b2.level")
}

func TestLeaveToOverwriteCoversOnlyWhatWasSeen(t *testing.T) {
	lib := newLibrary(t)
	maze, cave := install(t, lib, room("Maze", openRoom)), install(t, lib, room("Cave", openRoom))
	_, err := lib.SaveLevel(room("Maze", "goal = 1\n"+openRoom), cave.Ref, Ref{})
	asked := wantError[*NameTakenError](t, err).Holder

	expect.Must(lib.SaveLevel(room("Maze", walledRoom), maze.Ref, Ref{}))
	_, err = lib.SaveLevel(room("Maze", "goal = 1\n"+openRoom), cave.Ref, asked)
	askedAgain := wantError[*NameTakenError](t, err).Holder

	expect.Must(lib.SaveLevel(room("Maze", "goal = 1\n"+openRoom), cave.Ref, askedAgain))
	expect.Equal(t, "files", filesIn(t, lib.Dir), "cave.level")
	expect.Equal(t, "levels", summary(lib), "Maze")
}

func TestTheDraftsOfOlderDataFormatsFindTheirFiles(t *testing.T) {
	lib := newLibrary(t)
	maze := install(t, lib, room("Maze", openRoom))
	second := installPack(t, lib, packOf("Set", "a", "b")).Files[1]
	outside := Ref{Path: filepath.Join(t.TempDir(), "maze.level"), Version: maze.Version}
	for _, test := range []struct {
		what      string
		old, want Ref
	}{
		{"an installed level, by its version", Ref{Version: maze.Version}, maze.Ref},
		{"a pack's level, by its full path", Ref{lib.FullPath(second.Path), second.Version}, second.Ref},
		{"a pack's level that a reorder has moved", Ref{lib.FullPath("set/01-b.level"), second.Version}, second.Ref},
		{"no version, and a data folder that has moved", Ref{Path: filepath.Join(t.TempDir(), "gone", "maze.level")}, Ref{Path: maze.Path}},
		{"a file elsewhere", outside, outside},
	} {
		expect.Equal(t, test.what, lib.Locate(test.old), test.want)
	}
}

func TestOfChangesOnOneBaseOnlyOneIsMade(t *testing.T) {
	lib := newLibrary(t)
	seen := install(t, lib, room("Maze", openRoom))
	errs := make([]error, 8)
	var writers sync.WaitGroup
	for i := range errs {
		writers.Go(func() {
			_, errs[i] = lib.SaveLevel(room("Maze", fmt.Sprintln("goal =", i+1)+openRoom), seen.Ref, Ref{})
		})
	}
	writers.Wait()
	winner := lib.Read().Files[0].Goal - 1
	for i, err := range errs {
		if i == winner {
			expect.NoError(t, err)
		} else {
			_ = wantError[*StaleError](t, err)
		}
	}
}
