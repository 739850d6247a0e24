package data

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snake/game"
	"snake/game/level"
	"snake/store/levelfiles"
	"snake/store/outfile"
	"snake/ui/internal/player/prefs"
)

// Folder is what a folder holds.
type Folder struct {
	Path    string
	Folders []string
	Zips    []string
	Levels  int // So many files seem to be levels, by their names.
}

// ReadFolder takes a folder that cannot be read for an empty one. Adding it tells the cause.
func (*Files) ReadFolder(path string) Folder {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	folder := Folder{Path: path}
	entries, _ := os.ReadDir(path)
	for _, entry := range entries {
		switch info, err := os.Stat(filepath.Join(path, entry.Name())); {
		case err != nil || strings.HasPrefix(entry.Name(), "."):
		case info.IsDir():
			folder.Folders = append(folder.Folders, entry.Name())
		case strings.EqualFold(filepath.Ext(entry.Name()), ".zip"):
			folder.Zips = append(folder.Zips, entry.Name())
		case slices.Contains([]string{".level", ".nsnake", ".gnl"}, strings.ToLower(filepath.Ext(entry.Name()))):
			folder.Levels++
		}
	}
	return folder
}

// AddPack installs a folder or a zip as a pack.
func (f *Files) AddPack(path string) error {
	pack, _, err := levelfiles.ReadPack(path)
	if err == nil {
		_, _, err = f.InstallPack(pack, false)
	}
	return err
}

// PackFiles returns the levels of an installed pack, in their order.
func (f *Files) PackFiles(pack string) []levelfiles.LevelFile {
	files, _ := levelfiles.Library{Dir: filepath.Join(f.Dir, pack)}.Files() // 'snake levels' names the files that cannot be read.
	slices.SortFunc(files, func(a, b levelfiles.LevelFile) int { return strings.Compare(a.Path, b.Path) })
	return files
}

// Arrange gives a pack that holds the old files the wanted ones, which may lie anywhere. They keep their comments.
// An old file goes only when all the wanted ones are there.
func (f *Files) Arrange(pack string, old, wanted []levelfiles.LevelFile) (err error) {
	folder := filepath.Join(f.Dir, pack)
	for i, file := range wanted {
		name := fileInPack(i, len(wanted), file.Level)
		if filepath.Join(folder, name) == file.Path {
			old = slices.DeleteFunc(slices.Clone(old), func(other levelfiles.LevelFile) bool { return other.Path == file.Path })
		} else if _, err := outfile.Export(folder, name, rewritten(file.Path, file.Level)); err != nil {
			return err
		}
	}
	for _, file := range old {
		err = errors.Join(err, f.RemoveLevel(file))
	}
	_ = os.Remove(folder) // This fails unless the last file has gone.
	return err
}

func fileInPack(index, count int, l game.Level) string {
	return fmt.Sprintf("%0*d-%.40s.level", max(2, len(fmt.Sprint(count))), index+1, prefs.LevelWord(l.Name))
}

// Zip returns a pack as an archive of one folder.
func Zip(pack level.Pack) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for i, l := range pack.Levels {
		// A buffer takes every write.
		entry, _ := archive.Create(prefs.LevelWord(pack.Name) + "/" + fileInPack(i, len(pack.Levels), l))
		_, _ = entry.Write(level.Format(l))
	}
	_ = archive.Close()
	return file.Bytes()
}
