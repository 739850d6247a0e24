package levelfiles

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snake/game"
	"snake/game/level"
	"snake/store/outfile"
)

// levelExtension ends the name of each level file that the library creates.
const levelExtension = ".level"

// ErrNoName refuses a level or a pack that has no name. The caller should ask the player for one.
var ErrNoName = errors.New("it has no name that can be read")

// SaveLevel writes a level over the file that it was opened from, and keeps that file's comments.
// If base is zero, or its file has been removed from the library, it installs the level as a new one.
// The result has the new Ref, and another name if the level was renamed meanwhile: see [Library.Rebase].
//
// SaveLevel returns a [StaleError] if the file has changed since base was read, and a [NameTakenError]
// if another installed level has the name. Pass that error's Holder as overwrite to replace that level.
func (lib Library) SaveLevel(l game.Level, base, overwrite Ref) (saved LevelFile, err error) {
	if base = lib.Locate(base); base.Outside() {
		// The library's lock means nothing to the programs that share a file outside it.
		return lib.save(l, base, overwrite)
	}
	err = lib.update(func() (err error) {
		saved, err = lib.save(l, base, overwrite)
		return err
	})
	return saved, err
}

// save implements [Library.SaveLevel]. The caller holds the lock, unless the file is outside the library.
func (lib Library) save(l game.Level, base, overwrite Ref) (LevelFile, error) {
	if l.Name == "" {
		return LevelFile{}, ErrNoName
	}
	l, base = lib.Rebase(l, base)
	old, err := lib.Open(base.Path)
	exists := old.Path != "" // Open also returns the path of a file that it cannot parse.
	switch {
	case !exists && !errors.Is(err, fs.ErrNotExist):
		return LevelFile{}, err
	case exists && old.Version != base.Version:
		return LevelFile{}, lib.stale(base, old.Ref)
	case base.Outside():
		return lib.write(base.Path, l, old.text)
	case exists && (base.InPack() || strings.EqualFold(old.Name, l.Name)):
		return lib.write(base.Path, l, old.text)
	}

	// The level is new to the library or has a new name, so that name has to be free.
	installed, _ := lib.readFolder(".") // Errors are ignored, because an unreadable file has no level name.
	holder, err := lib.checkLevelName(l.Name, installed, overwrite)
	switch {
	case err != nil:
		return LevelFile{}, err
	case !exists: // This overwrites the holder of the name, or creates a file if there is none.
		return lib.write(holder.Path, l, holder.text)
	}
	// A renamed level keeps its own file, so the level that it replaces has to be deleted.
	saved, err := lib.write(base.Path, l, old.text)
	if err == nil && holder.Path != "" {
		err = os.Remove(lib.FullPath(holder.Path))
	}
	return saved, err
}

// checkLevelName returns a [NameTakenError] unless a name is free, or belongs to the level that
// may be overwritten. In that case it returns that level.
func (lib Library) checkLevelName(name string, installed []LevelFile, overwrite Ref) (holder LevelFile, err error) {
	holder, taken := findByName(installed, name)
	takenByInstalled := taken && holder.Ref != overwrite
	takenByCampaign := !taken && hasName(level.Campaign(), name)
	if takenByInstalled || takenByCampaign {
		return LevelFile{}, &NameTakenError{Name: name, Holder: holder.Ref, kind: "level", dir: lib.Dir}
	}
	return holder, nil
}

func findByName(files []LevelFile, name string) (LevelFile, bool) {
	i := slices.IndexFunc(files, func(file LevelFile) bool { return strings.EqualFold(file.Name, name) })
	if i < 0 {
		return LevelFile{}, false
	}
	return files[i], true
}

// write writes a level with the comments of oldText. With an empty path it creates a file that is named after the level.
func (lib Library) write(refPath string, l game.Level, oldText []byte) (LevelFile, error) {
	text := level.Rewrite(oldText, l)
	var err error
	if refPath == "" {
		var created string
		created, err = outfile.WriteNew(lib.Dir, FileName(l.Name), levelExtension, text)
		refPath = filepath.Base(created)
	} else {
		err = outfile.WriteFile(lib.FullPath(refPath), text)
	}
	if err != nil {
		return LevelFile{}, err
	}
	return lib.Open(refPath)
}

// stale returns the error for a change that was based on something other than what is there now.
func (lib Library) stale(base, current Ref) error {
	return &StaleError{Current: current, path: lib.FullPath(base.Path)}
}

// updateLevel runs a change to a level under the lock, unless the level has changed since base was read.
func (lib Library) updateLevel(base Ref, change func(LevelFile) error) error {
	return lib.update(func() error {
		file, err := lib.openUnchanged(base)
		if err != nil {
			return err
		}
		return change(file)
	})
}

// openUnchanged reads a level, or returns a [StaleError] if it has been changed or removed since base was read.
func (lib Library) openUnchanged(base Ref) (LevelFile, error) {
	file, err := lib.Open(base.Path)
	if errors.Is(err, fs.ErrNotExist) || file.Path != "" && file.Ref != base {
		return LevelFile{}, lib.stale(base, file.Ref)
	}
	return file, err
}

// RenameLevel gives a level another name. Its file stays where it is, so its drafts still belong to it.
func (lib Library) RenameLevel(base Ref, name string) error {
	return lib.updateLevel(base, func(file LevelFile) error {
		file.Name = name
		_, err := lib.save(file.Level, base, Ref{})
		return err
	})
}

// CopyLevel installs a copy of a level, with its comments, under a name that no level has.
func (lib Library) CopyLevel(base Ref) error {
	return lib.updateLevel(base, func(file LevelFile) error {
		file.Name = FreeName(file.Name, lib.Read().AllLevels())
		_, err := lib.write("", file.Level, file.text)
		return err
	})
}

// RemoveLevel deletes the file of a level that belongs to no pack.
func (lib Library) RemoveLevel(base Ref) error {
	return lib.updateLevel(base, func(file LevelFile) error { return os.Remove(lib.FullPath(file.Path)) })
}

// Outcome is the result for one of the levels that were passed to [Library.InstallLevels].
type Outcome struct {
	Added bool // Added is false after an error, and if an identical level was installed or built in already.
	Err   error
}

// InstallLevels installs levels that a player has brought, and returns an outcome for each. A different
// level under the name of an installed one is refused with a [NameTakenError], unless replace is set.
func (lib Library) InstallLevels(levels []game.Level, replace bool) []Outcome {
	if len(levels) == 0 {
		return nil
	}
	var outcomes []Outcome
	err := lib.update(func() error {
		installed, _ := lib.readFolder(".") // Errors are ignored, because an unreadable file has no level name.
		for _, l := range levels {
			file, err := lib.install(l, installed, replace)
			added := file.Path != ""
			if added {
				installed = slices.Insert(installed, 0, file) // findByName returns the first match, so this hides a replaced level.
			}
			outcomes = append(outcomes, Outcome{Added: added, Err: err})
		}
		return nil
	})
	if err != nil {
		return slices.Repeat([]Outcome{{Err: err}}, len(levels))
	}
	return outcomes
}

// install writes one level into the library, and returns its file. It returns the zero LevelFile if an identical level
// is installed or built in already.
func (lib Library) install(l game.Level, installed []LevelFile, replace bool) (LevelFile, error) {
	if l.Name == "" {
		return LevelFile{}, ErrNoName
	}
	namesake, _ := findByName(installed, l.Name)
	isSame := func(other game.Level) bool { return SameLevel(l, other) }
	if isSame(namesake.Level) || slices.ContainsFunc(level.Campaign(), isSame) {
		return LevelFile{}, nil
	}
	var overwrite Ref
	if replace {
		overwrite = namesake.Ref
	}
	holder, err := lib.checkLevelName(l.Name, installed, overwrite)
	if err != nil {
		return LevelFile{}, err
	}
	return lib.write(holder.Path, l, nil)
}

// SameLevel reports whether two levels differ in no more than the letter case of their names.
func SameLevel(a, b game.Level) bool {
	if !strings.EqualFold(a.Name, b.Name) {
		return false
	}
	b.Name = a.Name
	return level.Equal(a, b)
}
