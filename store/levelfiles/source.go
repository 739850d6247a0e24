package levelfiles

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"
)

// These limits bound the time and the memory that a pack can take. They are the same for a folder and a zip.
const (
	maxPackFiles = 5000     // Hidden files do not count.
	maxPackText  = 16 << 20 // Only files that could be levels count: no image does, and no file over 1 MiB.
)

var (
	errTooManyFiles = fmt.Errorf("a pack may have %d files at most", maxPackFiles)
	errTooMuchText  = fmt.Errorf("the levels of a pack may have %d MiB at most", maxPackText>>20)
)

// source is a folder or a zip, reduced to what the two have in common. All that decides what
// a pack holds works on a source, so a zip and the folder that it was made from give the same pack.
type source struct {
	kind string // kind is "folder" or "archive", for errors.
	path string // path is the location of the files, for errors.
	// names holds the folders around the files, outermost first, and "" for one whose name cannot be read.
	names []string
	files []sourceFile
}

// sourceFile is one file of a source.
type sourceFile struct {
	path string // path is relative to the source, and has forward slashes.
	// notUTF8 is set if the path is in some local code page. Its ASCII characters can still be trusted.
	notUTF8 bool
	size    int64
	open    func() (io.ReadCloser, error)
}

// readable returns a part of the file's path if that can be shown as text, and otherwise "".
func (f sourceFile) readable(part string) string {
	isASCII := !strings.ContainsFunc(part, func(r rune) bool { return r >= utf8.RuneSelf })
	if utf8.ValidString(part) && (isASCII || !f.notUTF8) {
		return part
	}
	return ""
}

// add adds a file, unless it is one that file managers hide.
func (s *source) add(file sourceFile) error {
	folder, name := path.Split(file.path)
	// A hidden level is kept, so that it is named as left out. "._maze.level" is the metadata that macOS keeps for
	// "maze.level".
	isHiddenLevel := hasLevelExtension(name) && !strings.HasPrefix(name, "._")
	if slices.ContainsFunc(strings.Split(folder, "/"), isHidden) || isHidden(name) && !isHiddenLevel {
		return nil
	}
	if len(s.files) == maxPackFiles {
		return errTooManyFiles
	}
	s.files = append(s.files, file)
	return nil
}

// unwrap descends through the folders that hold nothing but one other folder, as the top of most zips does. It removes
// them from the files' paths, and appends them to s.names and s.path.
func (s *source) unwrap() {
	for len(s.files) > 0 {
		folder, _, nested := strings.Cut(s.files[0].path, "/")
		isElsewhere := func(file sourceFile) bool { return !strings.HasPrefix(file.path, folder+"/") }
		if !nested || slices.ContainsFunc(s.files, isElsewhere) {
			return
		}
		s.names = append(s.names, s.files[0].readable(folder))
		s.path = filepath.Join(s.path, folder)
		for i := range s.files {
			s.files[i].path = strings.TrimPrefix(s.files[i].path, folder+"/")
		}
	}
}

// packName returns the name of the innermost folder that says something about the pack, or "".
func (s *source) packName() string {
	for _, name := range slices.Backward(s.names) {
		// Other games keep their levels in a folder called "levels".
		if utf8.ValidString(name) && CleanName(name) != "" && !strings.EqualFold(name, "levels") {
			return CleanName(name)
		}
	}
	return ""
}

// sort orders the files by name, with a folder's own files before those of its subfolders.
func (s *source) sort() {
	slices.SortStableFunc(s.files, func(a, b sourceFile) int {
		folderA, nameA := path.Split(a.path)
		folderB, nameB := path.Split(b.path)
		if folderA == folderB {
			return compareFileNames(nameA, nameB)
		}
		return slices.CompareFunc(strings.Split(folderA, "/"), strings.Split(folderB, "/"), compareNames)
	})
}

// folderSource lists the files of a folder and its subfolders.
func folderSource(folder string) (*source, error) {
	absolute, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	s := &source{kind: "folder", path: folder, names: []string{filepath.Base(absolute)}}
	if strings.EqualFold(s.names[0], "levels") {
		s.names[0] = filepath.Base(filepath.Dir(absolute))
	}
	return s, s.addFolder("")
}

// addFolder adds the files below one of the source's folders. It follows no link to a folder, which could lead in a circle.
func (s *source) addFolder(folder string) error {
	entries, err := os.ReadDir(filepath.Join(s.path, folder))
	if err != nil && folder == "" {
		return err
	} else if err != nil {
		return s.add(unreadableFile(folder, err))
	}
	for _, entry := range entries {
		relative := path.Join(folder, entry.Name())
		switch {
		case !entry.IsDir():
			err = s.add(s.diskFile(relative))
		case !isHidden(entry.Name()):
			err = s.addFolder(relative)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *source) diskFile(relative string) sourceFile {
	fullPath := filepath.Join(s.path, relative)
	info, err := os.Stat(fullPath)
	if err != nil || !info.Mode().IsRegular() { // Opening a pipe would wait for ever.
		return unreadableFile(relative, cmp.Or(err, errNotAFile))
	}
	return sourceFile{path: relative, size: info.Size(), open: func() (io.ReadCloser, error) { return os.Open(fullPath) }}
}

// unreadableFile returns a placeholder whose open fails with cause, so that the file is reported as left out.
func unreadableFile(relative string, cause error) sourceFile {
	return sourceFile{path: relative, open: func() (io.ReadCloser, error) { return nil, cause }}
}
