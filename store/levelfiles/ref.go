package levelfiles

import (
	"fmt"
	"os"
	"path"
	"path/filepath"

	"snake/game"
	"snake/game/level"
)

// Ref is a level file or a pack as somebody has seen it. The zero Ref stands for a level that has no file yet.
type Ref struct {
	// Path is relative to the library and has forward slashes, so it stays true when the data
	// folder moves. For a level file outside the library it is absolute.
	Path string
	// Version changes whenever the content does. A level's version is its [level.Digest].
	Version string
}

// Outside reports whether the file lies outside the library.
func (r Ref) Outside() bool { return filepath.IsAbs(r.Path) }

// InPack reports whether a level of the library belongs to a pack.
func (r Ref) InPack() bool { return path.Dir(r.Path) != "." }

// StaleError refuses a change because its level or pack is no longer as the caller has seen it.
// Nothing has been changed.
type StaleError struct {
	// Current is what is there now, and zero if it has been removed. If the player agrees
	// to lose it, the caller makes the change again with Current as its base.
	Current Ref
	path    string
}

func (e *StaleError) Error() string {
	if e.Current == (Ref{}) {
		return e.path + " has been removed"
	}
	return e.path + " has changed since it was read"
}

// NameTakenError refuses a level or a pack because a different one has its name. Nothing has been changed.
type NameTakenError struct {
	Name string
	// Holder is the installed level or pack with that name, which the caller may ask to
	// overwrite. It is zero if the name is that of a built-in one, which cannot be replaced.
	Holder Ref
	kind   string // kind is "level" or "pack".
	dir    string // dir is the library's folder.
}

// BuiltIn reports whether the name belongs to a built-in level or pack.
func (e *NameTakenError) BuiltIn() bool { return e.Holder == Ref{} }

func (e *NameTakenError) Error() string {
	if e.BuiltIn() {
		return fmt.Sprintf("the name %q is taken by a campaign %s", e.Name, e.kind)
	}
	return fmt.Sprintf("the name %q is taken by a different %s in %s", e.Name, e.kind, e.dir)
}

// Rebase takes a level with unsaved changes and the base that it was opened from, and brings both up
// to date with whatever has happened to the file that does not conflict with those changes. So if the
// level has only been renamed since, the changed level gets the new name. After any other change to
// the file, the base stays as it is, and saving returns a [StaleError].
func (lib Library) Rebase(changed game.Level, base Ref) (game.Level, Ref) {
	base = lib.Locate(base)
	current, err := lib.Open(base.Path)
	if err != nil {
		return changed, base
	}
	beforeRename := current.Level
	beforeRename.Name = changed.Name
	if current.Version != base.Version && level.Digest(beforeRename) == base.Version {
		changed.Name, base = current.Name, current.Ref
	}
	return changed, base
}

// Locate returns the library's own Ref for a level that is known in another way: by an absolute path
// into the library, or by its version alone. Commands name levels so, and so do the drafts of data
// formats 2 and 3. Any other Ref comes back as it is.
func (lib Library) Locate(ref Ref) Ref {
	folder := "."
	switch {
	case ref.Outside():
		relative, inside := lib.relative(ref)
		if !inside {
			return ref
		}
		ref.Path, folder = relative, path.Dir(relative)
		if file, err := lib.Open(relative); err == nil && file.Version == ref.Version {
			return ref
		}
	case ref.Path != "" || ref.Version == "":
		return ref
	}
	// Earlier releases moved a pack's files when it was reordered, so the level is looked for by its version.
	files, _ := lib.readFolder(folder) // A file that cannot be read has no level to match.
	for _, file := range files {
		if file.Version == ref.Version {
			return file.Ref
		}
	}
	return ref
}

// relative returns an absolute Ref's path within the library, if the file lies there.
func (lib Library) relative(ref Ref) (relative string, inside bool) {
	folder, name := filepath.Dir(ref.Path), filepath.Base(ref.Path)
	_, folderErr := os.Stat(folder)
	switch {
	case lib.isAt(folder):
		return name, true
	case lib.isAt(filepath.Dir(folder)):
		return path.Join(filepath.Base(folder), name), true
	case ref.Version == "" && folderErr != nil:
		// A draft of data format 2 has no version, and the library's old path if the data folder has moved.
		return name, true
	}
	return "", false
}

// isAt reports whether a folder is the library's, by whichever path it is reached.
func (lib Library) isAt(folder string) bool {
	given, givenErr := os.Stat(folder)
	own, ownErr := os.Stat(lib.Dir)
	return givenErr == nil && ownErr == nil && os.SameFile(given, own)
}
