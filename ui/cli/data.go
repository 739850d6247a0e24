package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"snake/store"
	"snake/store/levelfiles"
	"snake/store/outfile"
	"snake/ui/internal/app"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/player/prefs"
)

// These limit how long a read waits for another process's lock. A screen goes on without the
// data, while a command has nothing else to do.
const (
	screenLockTimeout  = 150 * time.Millisecond
	commandLockTimeout = 5 * time.Second
)

// dataPath returns the path of the data file, or "" if there is no place for one.
func (inv *invocation) dataPath() string {
	if path := cmp.Or(inv.data, os.Getenv("SNAKE_DATA")); path != "" {
		return path
	}
	path, _ := store.DefaultPath() // The error is ignored, because the store reports an empty path when it saves.
	return path
}

// besideData returns the path of a file or folder next to the data file, or "" if there is no data file.
func (inv *invocation) besideData(folder string) string {
	if inv.dataPath() == "" {
		return ""
	}
	return filepath.Join(filepath.Dir(inv.dataPath()), folder)
}

func (inv *invocation) library() levelfiles.Library {
	return levelfiles.Library{Dir: inv.besideData("levels")}
}

// isUnusable reports whether the data file must be left alone, so that no game can start on it.
func isUnusable(err error) bool {
	return errors.Is(err, store.ErrForeign) || errors.Is(err, store.ErrNewer)
}

// reportRecoveries says on stderr if the data file had to be repaired.
func (inv *invocation) reportRecoveries(s *store.Store) {
	for _, recovery := range s.Recoveries() {
		inv.warn(errors.New(app.RecoveryNotice(text.English, recovery)))
	}
}

// openStore returns the store of the data file. A guest, who connects over SSH, gets their restricted store instead.
func (inv *invocation) openStore(lockTimeout time.Duration) *store.Store {
	if inv.guest != nil {
		return inv.guest.Store
	}
	return store.New(inv.dataPath(), lockTimeout).WithLoginName(prefs.Defaults(os.Getenv).LoginName)
}

// stat is [os.Stat] for a path in an argument. For a guest it always fails, so that they cannot reach the host's files.
func (inv *invocation) stat(path string) (fs.FileInfo, error) {
	if inv.guest != nil {
		return nil, fs.ErrNotExist
	}
	return os.Stat(path)
}

// checkOutput finds a bad output path before the work is done rather than after. An existing
// file may be replaced only if read accepts it, so that a file named by mistake is not overwritten.
func checkOutput(path, kind string, read func(path string) error) error {
	if path == "" {
		return nil
	}
	info, err := os.Stat(path)
	hasContent := err == nil && (info.IsDir() || info.Mode().IsRegular() && info.Size() > 0)
	if hasContent && read(path) != nil {
		return fmt.Errorf("%s exists and is not %s: use another name", path, kind)
	}
	return outfile.CheckWritable(path)
}

// savedSettings returns the settings of the data file, as far as that can be read.
func savedSettings(data *store.Store) (prefs.Settings, error) {
	saved, err := store.Query(data, store.Snapshot.Settings)
	return prefs.Defaults(os.Getenv).WithStored(saved), err
}
