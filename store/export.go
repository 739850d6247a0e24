package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// ExportReplay writes a replay into a folder, never over another file, and returns its absolute path.
func ExportReplay(folder, name string, replay []byte) (string, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return "", err
	}
	return writeNew(folder, name, ".replay", replay)
}

// writeNew writes to the first of NAME.EXT, NAME-2.EXT and so on that does not exist.
func writeNew(folder, name, extension string, data []byte) (string, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	path := filepath.Join(folder, name+extension)
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", name, n, extension))
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		if err := errors.Join(err, file.Close()); err != nil {
			_ = os.Remove(path) // half a file is of no use
			return "", err
		}
		return path, nil
	}
}
