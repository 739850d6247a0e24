package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"snake/game/level"
)

func TestAServerFromABackupIsTheSameServer(t *testing.T) {
	t.Parallel()
	s := startServer(t, closed)
	s.visit("ann", "a", stepGame).sees("Invite code").press(s.code() + "\r").sees("Score").press(firstFood + "aaa").sees("Saved as ann")
	must(t, s.config.Store.Flush())
	own := level.Campaign()[1]
	own.Name = "Office"
	levelFile := filepath.Join(t.TempDir(), "office.level")
	must(t, os.WriteFile(levelFile, level.CanonicalText(own), 0o600))
	hostRuns(t, s.inv.data, exitDone, "levels", "add", levelFile)

	folder := filepath.Join(t.TempDir(), "backup")
	copied := filepath.Join(folder, "snake.db")
	for range 2 { // The second backup replaces the first, which has been read meanwhile.
		hostRuns(t, s.inv.data, exitDone, "backup", folder)
		for _, command := range []string{"scores --json", "guests --json", "guests code", "guests code ann"} {
			args := strings.Fields(command)
			if got, want := hostRuns(t, copied, exitDone, args...), hostRuns(t, s.inv.data, exitDone, args...); got != want {
				t.Errorf("%s gives %s, want %s", command, got, want)
			}
		}
	}
	if levels := hostRuns(t, copied, exitDone, "levels"); !strings.Contains(levels, "Office") {
		t.Errorf("the levels are:\n%s", levels)
	}
	must(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if info, _ := entry.Info(); info.Mode().Perm()&0o077 != 0 && entry.Name() != backupNote && runtime.GOOS != "windows" {
			t.Errorf("%s has the mode %v", path, info.Mode())
		}
		return err
	}))
	restored := startServerOn(t, copied, closed)
	if restored.Fingerprint() != s.Fingerprint() {
		t.Error("the host key differs")
	}
	restored.visit("root", "a", "play --level Office").sees("Office")
}

func TestABackupOverwritesNothingButAnEarlierBackup(t *testing.T) {
	t.Parallel()
	dataPath, otherData, playedOn := filepath.Join(t.TempDir(), "snake.db"), t.TempDir(), t.TempDir()
	hostRuns(t, dataPath, exitFailure, "backup", playedOn)
	hostRuns(t, dataPath, exitDone, "guests", "code")
	hostRuns(t, filepath.Join(otherData, "snake.db"), exitDone, "guests", "code")
	hostRuns(t, dataPath, exitDone, "backup", playedOn)
	hostRuns(t, filepath.Join(playedOn, "snake.db"), exitDone, "guests", "code", "--new")

	for folder, why := range map[string]string{filepath.Dir(dataPath): "itself", otherData: "neither empty", playedOn: "played on"} {
		code := hostRuns(t, filepath.Join(folder, "snake.db"), exitDone, "guests", "code")
		if printed := hostRuns(t, dataPath, exitFailure, "backup", folder); !strings.Contains(printed, why) {
			t.Errorf("want %q in %q", why, printed)
		}
		if hostRuns(t, filepath.Join(folder, "snake.db"), exitDone, "guests", "code") != code {
			t.Errorf("the data was overwritten, despite %q", why)
		}
	}
}
