package levelfiles

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"snake/game/level"
	"snake/store/outfile"
)

// newPackFolder is where a new pack is put together. It is hidden, so no reader sees half a pack.
const newPackFolder = ".new-pack"

// writePack is the one way in which a pack is created, changed or removed. It turns the pack old, which
// is zero for a new one, into one with this name and these files. A file with a path is one of old's,
// and stays untouched. A file without one is written. Files that are no levels are left alone.
//
// Old levels are deleted last, so a crash at any point loses none. The caller holds the lock.
func (lib Library) writePack(old Pack, name string, files []LevelFile) error {
	if old.Path == "" {
		return lib.createPack(name, files)
	}
	folder := lib.FullPath(old.Path)
	if len(files) > 0 {
		if err := fillFolder(folder, name, files); err != nil {
			return err
		}
	}
	for _, file := range old.Files {
		kept := slices.ContainsFunc(files, func(other LevelFile) bool { return other.Path == file.Path })
		if kept {
			continue
		}
		if err := os.Remove(lib.FullPath(file.Path)); err != nil {
			return err
		}
	}
	if len(files) == 0 {
		// Both errors are ignored, because a pack need not have a manifest, and a folder with other files should stay.
		_ = os.Remove(filepath.Join(folder, manifestName))
		_ = os.Remove(folder)
	}
	return nil
}

// createPack fills a hidden folder, and then gives it a name that nothing in the library has.
func (lib Library) createPack(name string, files []LevelFile) error {
	hidden := lib.FullPath(newPackFolder)
	if err := os.RemoveAll(hidden); err != nil { // An install that was killed may have left it behind.
		return err
	}
	defer os.RemoveAll(hidden)
	if err := fillFolder(hidden, name, files); err != nil {
		return err
	}
	folder := FileName(name)
	for n := 2; lib.exists(folder); n++ {
		folder = fmt.Sprint(FileName(name), "-", n)
	}
	return os.Rename(hidden, lib.FullPath(folder))
}

// fillFolder writes the files that have no path yet, never over another, and then
// the manifest. If it fails, it removes what it has written.
func fillFolder(folder, name string, files []LevelFile) (err error) {
	var created []string
	defer func() {
		if err != nil {
			for _, file := range created {
				err = errors.Join(err, os.Remove(file))
			}
		}
	}()
	m := manifest{Name: name}
	for i, file := range files {
		if file.Path != "" {
			m.Levels = append(m.Levels, path.Base(file.Path))
			continue
		}
		fileName := numberedFileName(i, len(files), file.Name)
		written, err := outfile.WriteNew(folder, fileName, levelExtension, level.Rewrite(file.text, file.Level))
		if err != nil {
			return err
		}
		created = append(created, written)
		m.Levels = append(m.Levels, filepath.Base(written))
	}
	return outfile.WriteFile(filepath.Join(folder, manifestName), m.encode())
}

func (lib Library) exists(refPath string) bool {
	_, err := os.Lstat(lib.FullPath(refPath))
	return err == nil
}

// isLink reports whether a pack's folder is a symbolic link, or on Windows a junction.
func (lib Library) isLink(folder string) bool {
	info, err := os.Lstat(lib.FullPath(folder))
	return folder != "" && err == nil && info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) != 0
}

// unlink removes a link to a pack's folder, and nothing in that folder.
func (lib Library) unlink(folder string) error { return os.Remove(lib.FullPath(folder)) }
