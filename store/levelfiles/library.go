package levelfiles

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"snake/game"
	"snake/game/level"
)

// Library is the folder of installed levels and packs. The folder need not exist yet. With an
// empty Dir, the library is empty and refuses every change. Several processes may use one at once.
type Library struct{ Dir string }

// LevelFile is a level and the file that it was read from.
type LevelFile struct {
	game.Level
	Ref
	text []byte // text is the whole file, with its comments.
	// warning is set for a file that opens although it is not UTF-8.
	warning error
}

// LevelsOf returns the levels without their files.
func LevelsOf(files []LevelFile) (levels []game.Level) {
	for _, file := range files {
		levels = append(levels, file.Level)
	}
	return levels
}

// Contents is all that a library holds.
type Contents struct {
	Files []LevelFile // Files are the levels that belong to no pack, sorted by name.
	Packs []Pack      // Packs are sorted by name.
	// Problems has an error for each file that is no level, or that opens but should be saved as UTF-8.
	Problems []error
}

// Read reads the whole library.
func (lib Library) Read() Contents {
	var contents Contents
	contents.Files, contents.Problems = lib.readFolder(".")
	slices.SortStableFunc(contents.Files, func(a, b LevelFile) int { return compareNames(a.Name, b.Name) })
	for _, folder := range lib.packFolders() {
		pack, problems := lib.readPack(folder)
		contents.Problems = append(contents.Problems, problems...)
		if len(pack.Files) > 0 {
			contents.Packs = append(contents.Packs, pack)
		}
	}
	slices.SortStableFunc(contents.Packs, func(a, b Pack) int { return compareNames(a.Name, b.Name) })
	return contents
}

// AllPacks returns the built-in packs, and after them the installed ones.
func (c Contents) AllPacks() []level.Pack {
	packs := level.Packs()
	for _, pack := range c.Packs {
		packs = append(packs, pack.Playable())
	}
	return packs
}

// AllLevels returns the levels of every pack, and after them those that belong to none.
func (c Contents) AllLevels() (levels []game.Level) {
	for _, pack := range c.AllPacks() {
		levels = append(levels, pack.Levels...)
	}
	return append(levels, LevelsOf(c.Files)...)
}

// Open reads the level at the path of a [Ref]. If a file is there but holds no level, Open
// returns its Ref together with the error, so that a caller can ask to overwrite it.
func (lib Library) Open(refPath string) (LevelFile, error) {
	if refPath == "" {
		return LevelFile{}, fs.ErrNotExist
	}
	fullPath := lib.FullPath(refPath)
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(fullPath); err == nil && !info.Mode().IsRegular() {
		return LevelFile{}, fmt.Errorf("%s: %w", fullPath, errNotAFile)
	}
	text, err := readFile(fullPath)
	if err != nil {
		return LevelFile{}, err
	}
	l, warning, err := parseInstalled(fullPath, text)
	if err != nil {
		return LevelFile{Ref: Ref{refPath, fmt.Sprintf("%x", sha256.Sum256(text))}}, err
	}
	return LevelFile{Level: l, Ref: Ref{refPath, level.Digest(l)}, text: text, warning: warning}, nil
}

var errNotAFile = errors.New("it is not a regular file")

// FullPath returns the file system path for the path of a [Ref].
func (lib Library) FullPath(refPath string) string {
	if filepath.IsAbs(refPath) {
		return refPath
	}
	return filepath.Join(lib.Dir, filepath.FromSlash(refPath))
}

// list returns what a folder of the library holds, except for hidden files. The library itself is the folder ".".
func (lib Library) list(folder string) ([]fs.DirEntry, error) {
	if lib.Dir == "" {
		return nil, nil
	}
	entries, err := os.ReadDir(lib.FullPath(folder))
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return isHidden(entry.Name()) }), err
}

// readFolder returns a folder's levels in the order of their files' names, and the problems with its files.
func (lib Library) readFolder(folder string) (files []LevelFile, problems []error) {
	entries, err := lib.list(folder)
	if err != nil {
		problems = append(problems, err)
	}
	for _, entry := range entries {
		if entry.Name() == manifestName {
			continue
		}
		switch file, err := lib.Open(path.Join(folder, entry.Name())); {
		case errors.Is(err, errNotAFile): // Subfolders and special files are skipped without a report.
		case err != nil:
			problems = append(problems, err)
		case file.warning != nil:
			files, problems = append(files, file), append(problems, file.warning)
		default:
			files = append(files, file)
		}
	}
	slices.SortFunc(files, func(a, b LevelFile) int { return compareFileNames(path.Base(a.Path), path.Base(b.Path)) })
	return files, problems
}

// packFolders returns the library's folders, and its links to folders.
func (lib Library) packFolders() (folders []string) {
	entries, _ := lib.list(".") // The error is ignored, because readFolder reports the same one.
	for _, entry := range entries {
		if info, err := os.Stat(lib.FullPath(entry.Name())); err == nil && info.IsDir() {
			folders = append(folders, entry.Name())
		}
	}
	return folders
}

// Fingerprint returns a value that changes when a file of the library does. It looks only at names,
// sizes and times, so it is a cheap way to learn whether [Library.Read] is worth calling again.
func (lib Library) Fingerprint() string {
	sum := sha256.New()
	for _, folder := range append(lib.packFolders(), ".") {
		lib.describeFolder(sum, folder)
	}
	return string(sum.Sum(nil))
}

// describeFolder writes the name, size and modification time of each file in a folder.
func (lib Library) describeFolder(w io.Writer, folder string) {
	entries, _ := lib.list(folder) // The error is ignored, because an unreadable folder counts as empty.
	for _, entry := range entries {
		if info, err := os.Stat(lib.FullPath(path.Join(folder, entry.Name()))); err == nil {
			fmt.Fprintln(w, folder, entry.Name(), info.Size(), info.ModTime().UnixNano())
		}
	}
}

// lockName is an empty file in the library. Whoever holds its lock may change the library.
const lockName = ".lock"

// A change waits up to lockTimeout for another process to finish its own, and tries the lock again every lockRetry.
const (
	lockTimeout = 10 * time.Second
	lockRetry   = 5 * time.Millisecond
)

var errNoLibrary = errors.New("there is no folder to install levels in: name a data file with --data")

// update runs a change while it holds the library's lock. It creates the folder if need be.
func (lib Library) update(change func() error) error {
	if lib.Dir == "" {
		return errNoLibrary
	}
	if err := os.MkdirAll(lib.Dir, 0o700); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(lib.FullPath(lockName))
	if _, err := lock.TryLockContext(ctx, lockRetry); errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("another program is changing the levels in %s: try again later", lib.Dir)
	} else if err != nil {
		return err
	}
	defer lock.Close()
	return change()
}
