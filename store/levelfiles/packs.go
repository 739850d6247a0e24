package levelfiles

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"snake/game"
	"snake/game/level"
	"snake/store/outfile"
)

// ReadPack reads a folder of level files, or a zip of one, as a pack, in the order of their names.
// It returns an error for each file that is no level, and fails if none is one.
func ReadPack(dir string) (pack level.Pack, skipped []error, err error) {
	if info, err := os.Stat(dir); err == nil && info.Mode().IsRegular() && strings.EqualFold(filepath.Ext(dir), ".zip") {
		return readZip(dir)
	}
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
	return packIn(dir, levelsOf(files)), skipped, nil
}

// packIn names a pack after its folder.
func packIn(dir string, levels []game.Level) level.Pack {
	if strings.EqualFold(filepath.Base(dir), "levels") { // Other games keep theirs in a folder of this name.
		dir = filepath.Dir(dir)
	}
	return level.Pack{Name: norm.NFC.String(filepath.Base(dir)), Levels: levels}
}

// Packs returns the installed packs, which are the folders on the shelf that hold levels.
func (s Library) Packs() (packs []level.Pack, skipped []error) {
	entries, _ := os.ReadDir(s.Dir) // Files reports a shelf that cannot be read.
	for _, entry := range entries {
		dir := filepath.Join(s.Dir, entry.Name())
		if info, err := os.Stat(dir); err != nil || !info.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		files, errs := readFolder(dir)
		skipped = append(skipped, errs...)
		if len(files) > 0 {
			packs = append(packs, level.Pack{Name: entry.Name(), Levels: levelsOf(files)})
		}
	}
	return packs, skipped
}

// InstallPack copies a pack into a folder on the shelf, a new one whole or not at all, and returns
// the name that it has there. Files that are no levels stay. It treats a name that is taken as [Library.Install] does.
func (s Library) InstallPack(pack level.Pack, replace bool) (name string, added bool, err error) {
	if s.Dir == "" {
		return "", false, errNoShelf
	}
	name = fileNameFor(pack.Name)
	dir := filepath.Join(s.Dir, name)
	old, _ := readFolder(dir)
	switch {
	case slices.ContainsFunc(level.Packs(), func(builtIn level.Pack) bool { return builtIn.Name == name }):
		return name, false, &NameTakenError{Name: name, pack: true}
	case slices.EqualFunc(levelsOf(old), pack.Levels, sameLevel):
		return name, false, nil
	case len(old) > 0 && !replace:
		return name, false, &NameTakenError{Name: name, Path: dir, pack: true}
	}
	s.removeLeftovers()
	work := filepath.Join(s.Dir, workPrefix+name+"-"+rand.Text())
	defer os.RemoveAll(work)
	digits := max(2, len(fmt.Sprint(len(pack.Levels))))
	for i, l := range pack.Levels {
		if _, err := outfile.WriteNew(work, fmt.Sprintf("%0*d-%s", digits, i+1, fileNameFor(l.Name)), ".level", level.Format(l)); err != nil {
			return name, false, err
		}
	}
	_ = os.Remove(dir) // A link or an empty folder makes way.
	if os.Rename(work, dir) != nil {
		err = replaceLevels(dir, work)
	}
	return name, err == nil, err
}

// workPrefix begins the name of a folder that is still being filled.
const workPrefix = ".pack-"

// removeLeftovers deletes the folders of installs that were killed. A live one changes with each file.
func (s Library) removeLeftovers() {
	const idle = 10 * time.Second
	entries, _ := os.ReadDir(s.Dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasPrefix(entry.Name(), workPrefix) && time.Since(info.ModTime()) > idle {
			_ = os.RemoveAll(filepath.Join(s.Dir, entry.Name())) // The next install tries again.
		}
	}
}

// replaceLevels moves the levels of fresh into dir, and only then removes the others there.
func replaceLevels(dir, fresh string) error {
	old, _ := readFolder(dir)
	files, _ := readFolder(fresh)
	for _, file := range files {
		path := filepath.Join(dir, filepath.Base(file.Path))
		if err := os.Rename(file.Path, path); err != nil {
			return err
		}
		old = slices.DeleteFunc(old, func(other LevelFile) bool { return strings.EqualFold(other.Path, path) })
	}
	return removeAll(old)
}

func removeAll(files []LevelFile) (err error) {
	for _, file := range files {
		err = errors.Join(err, os.Remove(file.Path))
	}
	return err
}

// RemovePack deletes the levels of an installed pack, and its folder unless that holds
// other files. Of a link to a folder, it deletes only the link.
func (s Library) RemovePack(name string) error {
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
	err := removeAll(files)
	_ = os.Remove(dir) // This fails where other files remain.
	return err
}
