package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snake/game"
	"snake/game/level"
)

// ReadLevel reads a level file. A level without a name takes the file's.
func ReadLevel(path string) (game.Level, error) {
	file, err := os.Open(path)
	if err != nil {
		return game.Level{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, level.MaxFileSize+1))
	if err != nil {
		return game.Level{}, err
	}
	l, err := level.Parse(path, data)
	if err != nil || l.Name != "" {
		return l, err
	}
	l.Name = filepath.Base(path)
	if stem := strings.TrimSuffix(l.Name, filepath.Ext(l.Name)); stem != "" {
		l.Name = stem
	}
	// A file's name may hold anything, so it goes through the same cleaning as a header's.
	return level.Parse(path, level.Format(l))
}

// Shelf is the folder of installed levels. With an empty Dir there is none.
type Shelf struct{ Dir string }

// Levels returns the installed levels, sorted by name, and an error for each
// file that is not one. Hidden files and folders are passed over.
func (s Shelf) Levels() (levels []game.Level, skipped []error) {
	if s.Dir == "" {
		return nil, nil
	}
	entries, err := os.ReadDir(s.Dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		skipped = append(skipped, err)
	}
	for _, entry := range entries {
		path := filepath.Join(s.Dir, entry.Name())
		// Stat follows links. Opening a pipe would wait for ever.
		if info, err := os.Stat(path); strings.HasPrefix(entry.Name(), ".") || err == nil && !info.Mode().IsRegular() {
			continue
		}
		if l, err := ReadLevel(path); err != nil {
			skipped = append(skipped, err)
		} else {
			levels = append(levels, l)
		}
	}
	slices.SortStableFunc(levels, func(a, b game.Level) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return levels, skipped
}

// Add installs the level in a file, unless the same one is there already. It
// refuses a different level under a name that is taken, and overwrites nothing.
func (s Shelf) Add(path string) (l game.Level, added bool, err error) {
	if l, err = ReadLevel(path); err != nil {
		return game.Level{}, false, err
	}
	if s.Dir == "" {
		return game.Level{}, false, errors.New("there is no folder to install levels in: name a data file with --data")
	}
	installed, _ := s.Levels() // A file that cannot be read claims no name.
	known := slices.Concat(installed, level.Campaign())
	if slices.ContainsFunc(known, func(other game.Level) bool { return sameLevel(l, other) }) {
		return l, false, nil
	}
	if i := slices.IndexFunc(known, func(other game.Level) bool { return strings.EqualFold(l.Name, other.Name) }); i >= 0 {
		owner := "a campaign level"
		if i < len(installed) {
			owner = "a different level in " + s.Dir
		}
		return game.Level{}, false, fmt.Errorf(`%s: the name %q is taken by %s: give this one another with "name =" in its header`, path, l.Name, owner)
	}
	// The file is named for the picture: a level's own name is not to be trusted as a path.
	if _, err := writeNew(s.Dir, l.ID(), ".level", level.Format(l)); err != nil {
		return game.Level{}, false, fmt.Errorf("cannot install %s: %w", path, err)
	}
	return l, true, nil
}

// sameLevel reports whether two levels differ in no more than the letter case of their names.
func sameLevel(a, b game.Level) bool {
	if !strings.EqualFold(a.Name, b.Name) {
		return false
	}
	b.Name = a.Name
	return bytes.Equal(level.Format(a), level.Format(b))
}
