package levelfiles

import (
	"fmt"
	"os"
	"path"
	"path/filepath"

	"snake/game"
	"snake/game/level"
)

// Ref identifies a level file or a pack, and the version that it had when it was read. The zero Ref means a level that
// has no file yet.
type Ref struct {
	// Path is relative to the library and has forward slashes, so it stays valid when the data folder moves. For a
	// level file outside the library it is absolute.
	Path string
	// Version changes whenever the content does. A level's version is its [level.Digest].
	Version string
}

// Outside reports whether the file is outside the library.
func (r Ref) Outside() bool { return filepath.IsAbs(r.Path) }

// InPack reports whether a level file is in a pack's folder. It requires a Ref within the library: check [Ref.Outside]
// first, because InPack also reports true for an absolute path.
func (r Ref) InPack() bool { return path.Dir(r.Path) != "." }

// StaleError refuses a change because its level or pack has been modified or removed since the caller read it. Nothing
// has been changed.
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

// Rebase updates an edited level and its base, the Ref that it was opened from, for two things that may have happened
// since. If the file can be found under another path, the base gets that path: see [Library.Locate]. If the stored
// level has been renamed and is otherwise the same, the edited level gets the new name, and the base the new version.
// Rebase merges nothing else: after any other change to the file, saving returns a [StaleError].
func (lib Library) Rebase(changed game.Level, base Ref) (game.Level, Ref) {
	base = lib.Locate(base)
	current, err := lib.Open(base.Path)
	if err != nil {
		return changed, base
	}
	// The level has only been renamed if putting the old name back gives the version that was opened.
	beforeRename := current.Level
	beforeRename.Name = changed.Name
	if current.Version != base.Version && level.Digest(beforeRename) == base.Version {
		changed.Name, base = current.Name, current.Ref
	}
	return changed, base
}

// Locate converts two kinds of Ref into one whose path is relative to the library:
//
//   - An absolute path into the library. Commands pass these, and drafts (unsaved edits) of data formats 2 and 3
//     may hold them. If the file there has another version, Locate prefers one in that folder with the Ref's version.
//   - A version without a path, which a draft of format 3 stored for an installed level. It is looked up
//     among the levels that belong to no pack, and is returned unchanged if none has that version.
//
// Any other Ref is returned unchanged.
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
	case ref.Path != "" || ref.Version == "": // The path is relative already, or the Ref is zero.
		return ref
	default: // The Ref has only a version, which is searched for at the top of the library.
	}
	// Search the folder by version. This also finds a level whose path is out of date, as earlier releases renamed a
	// pack's files when it was reordered.
	files, _ := lib.readFolder(folder) // Errors are ignored, because an unreadable file has no level to match.
	for _, file := range files {
		if file.Version == ref.Version {
			return file.Ref
		}
	}
	return ref
}

// relative converts a Ref's absolute path to one relative to the library, and reports whether the file is in the
// library.
func (lib Library) relative(ref Ref) (relative string, inside bool) {
	folder, name := filepath.Dir(ref.Path), filepath.Base(ref.Path)
	_, folderErr := os.Stat(folder)
	switch {
	case lib.isAt(folder):
		return name, true
	case lib.isAt(filepath.Dir(folder)):
		return path.Join(filepath.Base(folder), name), true
	case ref.Version == "" && folderErr != nil:
		// A Ref without a version comes from a draft of data format 2. If its folder no longer exists, that folder is
		// assumed to be where the library was before the data folder moved.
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
