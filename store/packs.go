package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snake/game"
	"snake/game/level"
)

// ReadPack reads a folder of level files as a pack, in the order of their names.
// It returns an error for each file that is no level, and fails if none is one.
func ReadPack(dir string) (pack level.Pack, skipped []error, err error) {
	if _, err := os.ReadDir(dir); err != nil {
		return pack, nil, err
	}
	files, skipped := readFolder(dir)
	if len(files) == 0 {
		return pack, skipped, fmt.Errorf("%s: the folder holds no level", dir)
	}
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	if strings.EqualFold(filepath.Base(dir), "levels") { // Other games keep theirs in a folder of this name.
		dir = filepath.Dir(dir)
	}
	return level.Pack{Name: filepath.Base(dir), Levels: levelsOf(files)}, skipped, nil
}

// Packs returns the installed packs, which are the folders on the shelf that hold levels.
func (s Shelf) Packs() (packs []level.Pack, skipped []error) {
	entries, _ := os.ReadDir(s.Dir) // Files reports a shelf that cannot be read.
	for _, entry := range entries {
		dir := filepath.Join(s.Dir, entry.Name())
		if info, err := os.Stat(dir); err != nil || !info.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		files, errs := readFolder(dir)
		if skipped = append(skipped, errs...); len(files) > 0 {
			packs = append(packs, level.Pack{Name: entry.Name(), Levels: levelsOf(files)})
		}
	}
	return packs, skipped
}

// InstallPack copies a pack into a folder on the shelf, whole or not at all, and returns
// the name that it has there. It treats a name that is taken as [Shelf.Install] does.
func (s Shelf) InstallPack(pack level.Pack, replace bool) (name string, added bool, err error) {
	if s.Dir == "" {
		return "", false, errNoShelf
	}
	name = fileNameFor(pack.Name)
	dir := filepath.Join(s.Dir, name)
	old, _ := readFolder(dir)
	switch _, err := os.Lstat(dir); {
	case slices.ContainsFunc(level.Packs(), func(builtIn level.Pack) bool { return builtIn.Name == name }):
		return name, false, &NameTakenError{Name: name, pack: true}
	case slices.EqualFunc(levelsOf(old), pack.Levels, sameLevel):
		return name, false, nil
	case err == nil && !replace:
		return name, false, &NameTakenError{Name: name, Path: dir, pack: true}
	}
	if err := os.MkdirAll(s.Dir, 0o700); err != nil {
		return name, false, err
	}
	work, err := os.MkdirTemp(s.Dir, ".pack-")
	if err != nil {
		return name, false, err
	}
	defer os.RemoveAll(work)
	err = swapInPack(work, dir, pack.Levels)
	return name, err == nil, err
}

// swapInPack writes levels under work, and then moves them to dir and any old dir under work.
func swapInPack(work, dir string, levels []game.Level) error {
	fresh, old := filepath.Join(work, "new"), filepath.Join(work, "old")
	digits := max(2, len(fmt.Sprint(len(levels))))
	for i, l := range levels {
		if _, err := writeNew(fresh, fmt.Sprintf("%0*d-%s", digits, i+1, fileNameFor(l.Name)), ".level", level.Format(l)); err != nil {
			return err
		}
	}
	if err := os.Rename(dir, old); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	err := os.Rename(fresh, dir)
	if err != nil {
		_ = os.Rename(old, dir) // There may have been none.
	}
	return err
}

// RemovePack deletes the levels of an installed pack, and its folder unless that holds
// other files. Of a link to a folder, it deletes only the link.
func (s Shelf) RemovePack(name string) error {
	packs, _ := s.Packs()
	i := slices.IndexFunc(packs, func(p level.Pack) bool { return strings.EqualFold(p.Name, name) })
	if i < 0 {
		return fmt.Errorf("no installed pack is named %q", name)
	}
	dir := filepath.Join(s.Dir, packs[i].Name)
	if os.Remove(dir) == nil {
		return nil
	}
	files, _ := readFolder(dir)
	for _, file := range files {
		if err := os.Remove(file.Path); err != nil {
			return err
		}
	}
	_ = os.Remove(dir) // This fails where other files remain.
	return nil
}
