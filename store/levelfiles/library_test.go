package levelfiles

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/game/level"
)

const (
	openRoom   = "start\n######\n#  @ #\n#    #\n######\nend\n"
	walledRoom = "start\n######\n#  @ #\n# #  #\n######\nend\n"
)

func writeLevelFile(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func newShelf(t *testing.T) Library {
	return Library{Dir: filepath.Join(t.TempDir(), "snake", "levels")}
}

func shelve(t *testing.T, shelf Library, text string) (added bool, err error) {
	t.Helper()
	_, added, err = shelf.Add(writeLevelFile(t, t.TempDir(), "my room.nsnake", text))
	return added, err
}

func wantShelved(t *testing.T, shelf Library, want ...string) {
	t.Helper()
	levels, skipped := shelf.Levels()
	var names []string
	for _, l := range levels {
		names = append(names, l.Name)
	}
	if !slices.Equal(names, want) || len(skipped) > 0 {
		t.Errorf("the shelf holds %q and skips %v, want %q", names, skipped, want)
	}
}

func TestReadLevelNamesALevelAfterItsFile(t *testing.T) {
	for _, test := range []struct{ file, text, want string }{
		{"cave.nsnake", "name = Grotto\n" + openRoom, "Grotto"},
		{"cave.v2.nsnake", openRoom, "cave.v2"},
		{".cave", openRoom, ".cave"},
		{"ca\u202eve", openRoom, "cave"},
	} {
		if l, err := ReadLevel(writeLevelFile(t, t.TempDir(), test.file, test.text)); err != nil || l.Name != test.want {
			t.Errorf("%q: got %q, %v; want %q", test.file, l.Name, err, test.want)
		}
	}
}

func TestReadLevelRefusesMissingAndHugeFiles(t *testing.T) {
	dir := t.TempDir()
	if _, err := ReadLevel(filepath.Join(dir, "none")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
	huge := writeLevelFile(t, dir, "huge", openRoom+strings.Repeat("\n", level.MaxFileSize))
	if _, err := ReadLevel(huge); err == nil || err.Error() != huge+":1: the file is over 1 MiB" {
		t.Errorf("a huge file gives %v", err)
	}
}

func TestShelfWithoutAFolderIsEmpty(t *testing.T) {
	wantShelved(t, newShelf(t))
	wantShelved(t, Library{})
	if added, err := shelve(t, Library{}, openRoom); added || err == nil {
		t.Errorf("added %t, %v; want an error", added, err)
	}
}

func TestShelfSortsLevelsAndSkipsBadFiles(t *testing.T) {
	shelf := Library{Dir: t.TempDir()}
	writeLevelFile(t, shelf.Dir, "1.level", "name = Zoo\n"+openRoom)
	writeLevelFile(t, shelf.Dir, "attic.txt", walledRoom)
	writeLevelFile(t, shelf.Dir, ".DS_Store", "not a level")
	if err := os.Mkdir(filepath.Join(shelf.Dir, "old"), 0o700); err != nil {
		t.Fatal(err)
	}
	wantShelved(t, shelf, "attic", "Zoo")

	bad := writeLevelFile(t, shelf.Dir, "bad.level", "start\n")
	if levels, skipped := shelf.Levels(); len(levels) != 2 || len(skipped) != 1 || !strings.HasPrefix(skipped[0].Error(), bad+":1: ") {
		t.Errorf("%d levels, skipped %v", len(levels), skipped)
	}
}

func TestShelfAdd(t *testing.T) {
	shelf, builtIn := newShelf(t), level.Campaign()[0]
	for _, step := range []struct {
		what, text string
		added      bool
		refusal    string
	}{
		{what: "a nameless level", text: openRoom, added: true},
		{what: "the same, saved otherwise", text: "; again\r\nname = MY ROOM\r\n" + openRoom},
		{what: "its picture under a new name", text: "name = Twin\n" + openRoom, added: true},
		{what: "a campaign level", text: string(level.Format(builtIn))},
		{what: "another picture", text: "name = TWIN\n" + walledRoom, refusal: "taken by a different level in " + shelf.Dir},
		{what: "another header", text: "goal = 3\n" + openRoom, refusal: `the name "my room" is taken`},
		{what: "a campaign level's name", text: "name = " + strings.ToLower(builtIn.Name) + "\n" + openRoom, refusal: "taken by a campaign level"},
		{what: "a bad file", text: "start\n", refusal: `"start" without "end"`},
	} {
		added, err := shelve(t, shelf, step.text)
		if added != step.added || (err != nil) != (step.refusal != "") || err != nil && !strings.Contains(err.Error(), step.refusal) {
			t.Errorf("%s: added %t, %v; want %t, %q", step.what, added, err, step.added, step.refusal)
		}
	}
	wantShelved(t, shelf, "my room", "Twin")
}

func TestShelfNeverUsesANameAsAPath(t *testing.T) {
	shelf := newShelf(t)
	if _, err := shelve(t, shelf, "name = ../outside\n"+openRoom); err != nil {
		t.Fatal(err)
	}
	wantShelved(t, shelf, "../outside")
	if beside, err := os.ReadDir(filepath.Dir(shelf.Dir)); err != nil || len(beside) != 1 {
		t.Errorf("the shelf's parent holds %v, %v", beside, err)
	}
}

func TestShelfReportsAFolderThatCannotBeMade(t *testing.T) {
	shelf := Library{Dir: writeLevelFile(t, t.TempDir(), "levels", "a file")}
	if added, err := shelve(t, shelf, openRoom); added || err == nil || !strings.HasPrefix(err.Error(), "cannot install") {
		t.Errorf("added %t, %v", added, err)
	}
}

func TestShelfGivesFilesReadableNames(t *testing.T) {
	for name, want := range map[string]string{
		"Serpent's Den": "serpents-den", "../up": "up", "迷宫 2": "迷宫-2", "CON": "con-level", "???": "level",
	} {
		path, err := newShelf(t).Save([]byte("name = "+name+"\n"+openRoom), false)
		if err != nil || filepath.Base(path) != want+".level" {
			t.Errorf("%q is saved as %s, %v", name, path, err)
		}
	}
}

func TestShelfReplacesAndRemovesAFileWithAHashedName(t *testing.T) {
	shelf := Library{Dir: t.TempDir()}
	old := writeLevelFile(t, shelf.Dir, "c668778c870551b2.level", "name = Maze\n"+openRoom)
	text := "; kept\nname = MAZE\n" + walledRoom
	var taken *NameTakenError
	if _, err := shelf.Save([]byte(text), false); !errors.As(err, &taken) || taken.Path != old {
		t.Errorf("without replace: %v", err)
	}
	path, err := shelf.Save([]byte(text), true)
	if saved, _ := os.ReadFile(old); err != nil || path != old || string(saved) != text {
		t.Errorf("replaced %s with %q, %v", path, saved, err)
	}
	if _, err := shelf.Remove("maze"); err != nil {
		t.Error(err)
	}
	wantShelved(t, shelf)
	if _, err := shelf.Remove("maze"); err == nil {
		t.Error("it was removed twice")
	}
}

func TestReplacingAPackKeepsWhatIsNoLevel(t *testing.T) {
	shelf, source := newShelf(t), filepath.Join(t.TempDir(), "Cafe\u0301")
	install := func(replace bool) error {
		pack, skipped, err := ReadPack(source)
		if err != nil || skipped != nil {
			t.Fatal(err, skipped)
		}
		_, _, err = shelf.InstallPack(pack, replace)
		return err
	}
	dir, killed := filepath.Join(shelf.Dir, "café"), filepath.Join(shelf.Dir, ".pack-1")
	longAgo := time.Now().Add(-time.Hour)
	if err := errors.Join(os.Mkdir(source, 0o700), os.MkdirAll(filepath.Join(dir, "art"), 0o700), os.Mkdir(killed, 0o700), os.Chtimes(killed, longAgo, longAgo)); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(filepath.Join(shelf.Dir, ".pack-live"), 0o700); err != nil {
		t.Fatal(err)
	}
	writeLevelFile(t, dir, "notes.txt", "to do")
	writeLevelFile(t, source, "Desktop.ini", "[.ShellClassInfo]")
	first := writeLevelFile(t, source, "e\u0301te\u0301.level", openRoom)
	if err := errors.Join(install(false), os.Remove(first)); err != nil {
		t.Fatal(err)
	}
	if packs, _ := shelf.Packs(); packs[0].Levels[0].Name != "été" {
		t.Errorf("the level is named %+q", packs[0].Levels[0].Name)
	}
	writeLevelFile(t, source, "b.level", walledRoom)
	if install(false) == nil || install(true) != nil {
		t.Fatal("another pack of the name takes --replace, and no more")
	}
	var left []string
	_ = filepath.WalkDir(shelf.Dir, func(_ string, entry fs.DirEntry, _ error) error {
		left = append(left, entry.Name())
		return nil
	})
	if got := strings.Join(left, " "); got != "levels .pack-live café 01-b.level art notes.txt" {
		t.Errorf("the shelf holds %s", got)
	}
}
