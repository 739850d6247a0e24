package levelfiles

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/game"
	"snake/game/level"
	"snake/store/internal/expect"
)

const (
	barePicture = "######\n#  @ #\n#    #\n######\n"
	openRoom    = "start\n" + barePicture + "end\n"
	walledRoom  = "start\n######\n#  @ #\n# #  #\n######\nend\n"
)

// room returns a level with a name and one of the pictures above.
func room(name, picture string) game.Level {
	return expect.Must(level.Parse("room", []byte("name = "+name+"\n"+picture)))
}

func packOf(name string, levelNames ...string) level.Pack {
	pack := level.Pack{Name: name}
	for _, name := range levelNames {
		pack.Levels = append(pack.Levels, room(name, openRoom))
	}
	return pack
}

func newLibrary(t *testing.T) Library {
	return Library{Dir: filepath.Join(t.TempDir(), "snake", "levels")}
}

// writeFile writes a file below a folder, and returns its path.
func writeFile(t *testing.T, folder, name, text string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	expect.NoError(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)))
	return path
}

// writeZip writes an archive that has the files, by their names, and returns its path.
func writeZip(t *testing.T, name string, files map[string]string) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range files {
		expect.Must(expect.Must(archive.Create(name)).Write([]byte(content)))
	}
	expect.NoError(t, archive.Close())
	return writeFile(t, t.TempDir(), name, file.String())
}

func install(t *testing.T, lib Library, l game.Level) LevelFile {
	t.Helper()
	file, err := lib.SaveLevel(l, Ref{}, Ref{})
	expect.NoError(t, err)
	return file
}

// installPack installs a pack, and returns it as the library has it.
func installPack(t *testing.T, lib Library, pack level.Pack) Pack {
	t.Helper()
	_, err := lib.InstallPack(pack, Ref{})
	expect.NoError(t, err)
	return expect.Must(lib.packNamed(pack.Name))
}

func namesOf(levels []game.Level) string {
	var names []string
	for _, l := range levels {
		names = append(names, l.Name)
	}
	return strings.Join(names, ", ")
}

// summary lists a library's levels and packs in one line, such as "Cave, Maze; Set: a, b".
func summary(lib Library) string {
	contents := lib.Read()
	parts := []string{namesOf(LevelsOf(contents.Files))}
	for _, pack := range contents.Packs {
		parts = append(parts, pack.Name+": "+namesOf(pack.Playable().Levels))
	}
	return strings.Join(parts, "; ")
}

// filesIn lists every file below a folder, but for the lock.
func filesIn(t *testing.T, folder string) string {
	var paths []string
	expect.NoError(t, fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && path != lockName {
			paths = append(paths, path)
		}
		return err
	}))
	return strings.Join(paths, " ")
}

// wantError returns the error of a type that err wraps, and ends the test if there is none.
func wantError[E error](t *testing.T, err error) E {
	t.Helper()
	found, ok := errors.AsType[E](err)
	if !ok {
		t.Fatalf("got %v, want a %T", err, found)
	}
	return found
}
