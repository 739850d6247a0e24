// Package outfile writes the files that players get from the game, such as replays,
// pictures and levels. Each is written whole or not at all.
package outfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"snake/store/internal/atomicfile"
)

// WriteFile is like [os.WriteFile], but replaces a file whole or not at all. It
// keeps the file's permissions and follows links. A pipe or a device is written to directly.
func WriteFile(path string, data []byte) error {
	target, old, err := writeTarget(path)
	if err != nil {
		return err
	}
	if old != nil && !old.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o644)
	}
	return atomicfile.Replace(target, 0o644, func(file *os.File) error {
		if old != nil {
			_ = file.Chmod(old.Mode().Perm()) // The error is ignored, because some file systems have no permissions.
		}
		_, err := file.Write(data)
		return err
	})
}

// CheckWritable reports whether [WriteFile] may write to path, and changes nothing.
func CheckWritable(path string) error {
	target, old, err := writeTarget(path)
	if err != nil || old != nil && !old.Mode().IsRegular() {
		return err
	}
	return atomicfile.Check(target)
}

// writeTarget follows links to the name that is to be replaced, and describes
// the file that has that name, if one does.
func writeTarget(path string) (target string, old fs.FileInfo, err error) {
	old, err = os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist): // The file will be a new one.
	case err != nil:
		return "", nil, err
	case old.Mode().IsRegular() || old.IsDir():
		// A rename would replace even a read-only file, so check that the file can be opened for writing.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return "", nil, err
		}
		file.Close()
	}
	// Stat has ruled out a loop. EvalSymlinks would refuse a link to a file that is yet to be made.
	for {
		link, err := os.Readlink(path)
		if err != nil {
			return path, old, nil //nolint:nilerr // it is no link
		}
		if folder, _ := filepath.Split(path); !filepath.IsAbs(link) {
			link = folder + link
		}
		path = link
	}
}

// Export is [WriteNew] for a name that includes its extension. It returns an absolute path.
func Export(folder, name string, content []byte) (string, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return "", err
	}
	extension := filepath.Ext(name)
	return WriteNew(folder, strings.TrimSuffix(name, extension), extension, content)
}

// WriteNew writes a file into a folder, which it creates if need be, and returns the file's path.
// It never replaces a file, but takes the first free name of NAME.EXT, NAME-2.EXT and so on.
func WriteNew(folder, name, extension string, data []byte) (string, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	path := filepath.Join(folder, name+extension)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			err = atomicfile.Create(path, 0o644, func(file *os.File) error {
				_, err := file.Write(data)
				return err
			})
			if err == nil {
				return path, nil
			}
			if !errors.Is(err, fs.ErrExist) {
				return "", err
			}
		}
		path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", name, n, extension))
	}
}
