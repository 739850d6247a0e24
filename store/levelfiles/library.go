// Package levelfiles reads and installs level files, and packs of them in folders and zips.
package levelfiles

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"snake/game"
	"snake/game/level"
	"snake/store/outfile"
)

// ReadLevel reads a level file. A level without a name takes the file's.
func ReadLevel(path string) (game.Level, error) {
	file, err := os.Open(path)
	if err != nil {
		return game.Level{}, err
	}
	defer file.Close()
	return readLevel(path, file)
}

func readLevel(path string, file io.Reader) (game.Level, error) {
	data, err := io.ReadAll(io.LimitReader(file, level.MaxFileSize+1))
	if err != nil {
		return game.Level{}, err
	}
	l, err := level.Parse(path, data)
	if err != nil || l.Name != "" {
		return l, err
	}
	l.Name = norm.NFC.String(filepath.Base(path)) // A Mac writes accents apart from their letters.
	if stem := strings.TrimSuffix(l.Name, filepath.Ext(l.Name)); stem != "" {
		l.Name = stem
	}
	// A file's name may hold anything, so it goes through the same cleaning as a header's.
	return level.Parse(path, level.Format(l))
}

// Library is the folder of installed levels. With an empty Dir there is none.
type Library struct{ Dir string }

var errNoShelf = errors.New("there is no folder to install levels in: name a data file with --data")

// LevelFile is a level and the file that it was read from.
type LevelFile struct {
	game.Level
	Path string
}

// readFolder returns a folder's levels in the order of their files' names, and an
// error for each file that is not one. Hidden files and folders are passed over.
func readFolder(dir string) (files []LevelFile, skipped []error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		skipped = append(skipped, err)
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		// Stat follows links. Opening a pipe would wait for ever.
		if info, err := os.Stat(path); isHidden(entry.Name()) || err == nil && !info.Mode().IsRegular() {
			continue
		}
		if l, err := ReadLevel(path); err != nil {
			skipped = append(skipped, err)
		} else {
			files = append(files, LevelFile{l, path})
		}
	}
	return files, skipped
}

// isHidden reports whether a file manager hides a file, which it has most likely made itself.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"desktop.ini", "thumbs.db", "__macosx", "icon\r"}, strings.ToLower(name))
}

func levelsOf(files []LevelFile) (levels []game.Level) {
	for _, file := range files {
		levels = append(levels, file.Level)
	}
	return levels
}

// Files returns the installed levels, sorted by name, and an error for each file that is not one.
func (s Library) Files() (files []LevelFile, skipped []error) {
	if s.Dir == "" {
		return nil, nil
	}
	files, skipped = readFolder(s.Dir)
	slices.SortStableFunc(files, func(a, b LevelFile) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return files, skipped
}

// Levels is [Library.Files] without the paths.
func (s Library) Levels() (levels []game.Level, skipped []error) {
	files, skipped := s.Files()
	return levelsOf(files), skipped
}

// Find returns the installed level of a name, in either case.
func (s Library) Find(name string) (LevelFile, bool) {
	files, _ := s.Files() // A file that cannot be read claims no name.
	return findName(files, name)
}

func findName(files []LevelFile, name string) (LevelFile, bool) {
	if i := slices.IndexFunc(files, func(f LevelFile) bool { return strings.EqualFold(f.Name, name) }); i >= 0 {
		return files[i], true
	}
	return LevelFile{}, false
}

// NameTakenError says that another level or pack has the name of one that was to be installed.
type NameTakenError struct {
	Name string
	Path string // Path is the installed file with that name, or empty if a built-in level has it.
	pack bool
}

func (e *NameTakenError) Error() string {
	kind := "level"
	if e.pack {
		kind = "pack"
	}
	if e.Path == "" {
		return fmt.Sprintf("the name %q is taken by a campaign %s", e.Name, kind)
	}
	return fmt.Sprintf("the name %q is taken by a different %s in %s", e.Name, kind, filepath.Dir(e.Path))
}

// Save installs the text of a level file as it is, and returns its path. The level
// needs a name. If an installed level has that name, Save replaces that file or
// returns a [NameTakenError]. The name of a built-in level is always taken.
func (s Library) Save(text []byte, replace bool) (path string, err error) {
	files, _ := s.Files()
	return s.saveAmong(files, text, replace)
}

func (s Library) saveAmong(files []LevelFile, text []byte, replace bool) (path string, err error) {
	l, err := level.Parse("level", text)
	switch {
	case err != nil:
		return "", err
	case l.Name == "":
		return "", errors.New("a level needs a name to be installed")
	case s.Dir == "":
		return "", errNoShelf
	}
	switch old, found := findName(files, l.Name); {
	case found && replace:
		return old.Path, outfile.WriteFile(old.Path, text)
	case found:
		return "", &NameTakenError{Name: l.Name, Path: old.Path}
	case slices.ContainsFunc(level.Campaign(), func(other game.Level) bool { return strings.EqualFold(l.Name, other.Name) }):
		return "", &NameTakenError{Name: l.Name}
	}
	return outfile.WriteNew(s.Dir, fileNameFor(l.Name), ".level", text)
}

// Remove deletes the file of the installed level with a name, and returns what it held.
func (s Library) Remove(name string) (LevelFile, error) {
	file, found := s.Find(name)
	if !found {
		return file, fmt.Errorf("no installed level is named %q", name)
	}
	return file, os.Remove(file.Path)
}

// Add installs the level in a file, unless the same one is there already. It
// refuses a different level under a name that is taken, and overwrites nothing.
func (s Library) Add(path string) (l game.Level, added bool, err error) {
	l, err = ReadLevel(path)
	if err != nil {
		return game.Level{}, false, err
	}
	added, err = s.Install(l, false)
	if err != nil {
		return game.Level{}, false, fmt.Errorf("cannot install %s: %w", path, err)
	}
	return l, added, nil
}

// Install saves a level as [Library.Save] does, unless the same one is installed or built in.
func (s Library) Install(l game.Level, replace bool) (added bool, err error) {
	return s.Installer()(l, replace)
}

// Installer returns [Library.Install] for many levels in a row. It reads the shelf only once.
func (s Library) Installer() func(l game.Level, replace bool) (added bool, err error) {
	files, _ := s.Files()
	return func(l game.Level, replace bool) (bool, error) {
		old, _ := findName(files, l.Name)
		if slices.ContainsFunc(append([]game.Level{old.Level}, level.Campaign()...), func(other game.Level) bool { return sameLevel(l, other) }) {
			return false, nil
		}
		path, err := s.saveAmong(files, level.Format(l), replace)
		if err == nil {
			files = slices.Insert(files, 0, LevelFile{l, path})
		}
		return err == nil, err
	}
}

// maxFileNameLength is in characters, and keeps a name within 255 bytes.
const maxFileNameLength = 40

// reservedName matches the names that Windows keeps for devices.
var reservedName = regexp.MustCompile(`^(con|prn|aux|nul|(com|lpt)\d)$`)

// fileNameFor spells a level's name in letters, digits and hyphens, which are safe on every system.
func fileNameFor(name string) string {
	words := strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(name, "'", "")), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	runes := []rune(strings.Join(words, "-"))
	name = strings.TrimSuffix(string(runes[:min(len(runes), maxFileNameLength)]), "-")
	if name == "" || reservedName.MatchString(name) {
		return strings.TrimPrefix(name+"-level", "-")
	}
	return name
}

// sameLevel reports whether two levels differ in no more than the letter case of their names.
func sameLevel(a, b game.Level) bool {
	if !strings.EqualFold(a.Name, b.Name) {
		return false
	}
	b.Name = a.Name
	return bytes.Equal(level.Format(a), level.Format(b))
}
