package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// ExportReplay writes a replay into a folder as NAME.replay, or NAME-2.replay
// and so on, never over another file. It returns the absolute path.
func ExportReplay(folder, name string, replay []byte) (string, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	path := filepath.Join(folder, name+".replay")
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			path = filepath.Join(folder, fmt.Sprintf("%s-%d.replay", name, n))
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = file.Write(replay)
		if err := errors.Join(err, file.Close()); err != nil {
			_ = os.Remove(path) // half a replay is of no use
			return "", err
		}
		return path, nil
	}
}
