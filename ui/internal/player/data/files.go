package data

import (
	"errors"
	"fmt"
	"io"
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

// Files is the way to the player's own folders. A guest's session has none. Its methods belong in commands.
type Files struct {
	levelfiles.Library
	Exports string // What is to be sent to others goes in this folder.
}

// Origin is what a level was opened from. Saving replaces that very content, and anything else only if the player agrees.
type Origin struct {
	Path   string // It is "" for an installed level, which is found by its digest wherever the shelf lies by now.
	Digest string
}

// ErrChanged tells that a file no longer holds the level that was opened.
var ErrChanged = errors.New("the file has changed")

// OnShelf reports whether a file lies among the installed levels.
func (f *Files) OnShelf(path string) bool {
	folder, folderErr := os.Stat(filepath.Dir(path))
	installed, err := os.Stat(f.Dir)
	return folderErr == nil && err == nil && os.SameFile(folder, installed)
}

// SaveLevel writes a level in the place of its origin, whose comments it keeps, and returns where it lies.
// It fails with [ErrChanged] or a [levelfiles.NameTakenError] where that would take replace.
func (f *Files) SaveLevel(l game.Level, from Origin, replace bool) (string, error) {
	// A draft of format 2 has the path of an installed level too, in a folder that may have moved.
	if _, err := os.Stat(filepath.Dir(from.Path)); from.Path == "" || from.Digest == "" && err != nil || f.OnShelf(from.Path) {
		return f.install(l, from.Digest, replace)
	}
	old, err := levelfiles.ReadLevel(from.Path)
	if !replace && !errors.Is(err, os.ErrNotExist) && (err != nil || prefs.Digest(old) != from.Digest) {
		return "", ErrChanged
	}
	return from.Path, outfile.WriteFile(from.Path, rewritten(from.Path, l))
}

// install moves a level that has a new name to a file of that name.
func (f *Files) install(l game.Level, opened string, replace bool) (string, error) {
	files, _ := f.Files() // A file that cannot be read is no origin.
	i := slices.IndexFunc(files, func(file levelfiles.LevelFile) bool { return prefs.Digest(file.Level) == opened })
	if i < 0 {
		namesake, _ := f.Find(l.Name)
		return f.Save(rewritten(namesake.Path, l), replace)
	}
	old := files[i]
	if strings.EqualFold(old.Name, l.Name) {
		return old.Path, outfile.WriteFile(old.Path, rewritten(old.Path, l))
	}
	path, err := f.Save(rewritten(old.Path, l), replace)
	if err != nil {
		return "", err
	}
	return path, os.Remove(old.Path)
}

// CopyLevel installs a copy of a file's level, with its comments, under another name.
func (f *Files) CopyLevel(file levelfiles.LevelFile, name string) error {
	file.Name = name
	_, err := f.Save(rewritten(file.Path, file.Level), false)
	return err
}

// RemoveLevel deletes a level's file, unless that holds another by now.
func (f *Files) RemoveLevel(file levelfiles.LevelFile) error {
	if now, err := levelfiles.ReadLevel(file.Path); err == nil && prefs.Digest(now) != prefs.Digest(file.Level) {
		return ErrChanged
	}
	return os.Remove(file.Path)
}

// rewritten returns a level's text with the comments of a file, as far as they can be read.
func rewritten(path string, l game.Level) []byte {
	file, err := os.Open(path)
	if err != nil {
		return level.Format(l)
	}
	defer file.Close()
	old, _ := io.ReadAll(io.LimitReader(file, level.MaxFileSize+1))
	return level.Rewrite(old, l)
}

// Export writes a new file into the folder of exports, and returns its path.
func (f *Files) Export(name string, content []byte) (string, error) {
	return outfile.Export(f.Exports, name, content)
}

// FileName returns the name, without an extension, under which a game is exported.
func FileName(g *game.Game) string { return fmt.Sprint(g.Mode(), "-", g.Score()) }
