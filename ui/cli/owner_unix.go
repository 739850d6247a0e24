//go:build unix

package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// restoreOwner gives what root has created beside a data file to the account that owns the file's folder. An
// administrator may run snake with sudo on the data of a service, and the service could not read files that root still
// owned.
func restoreOwner(dataPath string) error {
	if os.Geteuid() != 0 || dataPath == "" {
		return nil
	}
	// Through a Root, no link in the folder can lead to a file outside it.
	folder, err := os.OpenRoot(filepath.Dir(dataPath))
	if err != nil {
		return nil //nolint:nilerr // Without a folder, nothing was created in it.
	}
	defer folder.Close()
	info, err := folder.Stat(".")
	if err != nil {
		return err
	}
	owner := info.Sys().(*syscall.Stat_t)
	if owner.Uid == 0 {
		return nil
	}
	return fs.WalkDir(folder.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".": // An error is handled below, and the folder itself keeps its owner.
		case belongsToData(name, dataPath):
			err = giveAway(folder, name, owner)
		case entry.IsDir():
			err = fs.SkipDir
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil // A running server has just replaced the file.
		}
		return err
	})
}

// belongsToData reports whether a path in the data file's folder is one that snake writes.
func belongsToData(name, dataPath string) bool {
	top, _, _ := strings.Cut(name, "/")
	dataFile := filepath.Base(dataPath)
	return strings.HasPrefix(top, dataFile+".") || slices.Contains([]string{dataFile, levelsFolder, "replays", hostKeyFile}, top)
}

// giveAway changes the owner of a folder or file that root owns. It skips symbolic links and files with several hard
// links, since those could be any file on the system.
func giveAway(folder *os.Root, name string, owner *syscall.Stat_t) error {
	info, err := folder.Lstat(name)
	if err != nil {
		return err
	}
	stat := info.Sys().(*syscall.Stat_t)
	isPlainFile := info.Mode().IsRegular() && stat.Nlink == 1
	if stat.Uid != 0 || !info.IsDir() && !isPlainFile {
		return nil
	}
	return folder.Lchown(name, int(owner.Uid), int(owner.Gid))
}
