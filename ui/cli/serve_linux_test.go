package cli

import (
	"bufio"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"snake/game/level"
)

func TestUnderNohupAServerOutlivesItsTerminal(t *testing.T) {
	t.Parallel()
	cmd := exec.Command("nohup", "snake", "serve", "--open", "--listen", "127.0.0.1:0", "--data", filepath.Join(t.TempDir(), "snake.db"))
	stdout, _ := cmd.StdoutPipe()
	must(t, cmd.Start())
	defer func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		must(t, cmd.Wait())
	}()
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	must(t, cmd.Process.Signal(syscall.SIGHUP))
	s := &testServer{TB: t, address: strings.TrimSpace(strings.TrimPrefix(line, "listening on "))}
	s.visit("ann", "a", stepGame).sees("Score").press(firstFood).sees("Length               6")
}

func TestWhatRootInstallsBelongsToTheService(t *testing.T) {
	t.Parallel()
	if os.Geteuid() != 0 {
		t.Skip("only root can give files away")
	}
	const service = 61234
	folder := t.TempDir()
	own := level.Campaign()[1]
	own.Name = "Office"
	levelFile := filepath.Join(folder, "office.level")
	must(t, os.WriteFile(levelFile, level.CanonicalText(own), 0o600))
	must(t, os.Chown(folder, service, service))
	hostRuns(t, filepath.Join(folder, "snake.db"), exitDone, "levels", "add", levelFile)
	hostRuns(t, filepath.Join(folder, "snake.db"), exitDone, "guests", "code")
	must(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		info, _ := entry.Info()
		if given := info.Sys().(*syscall.Stat_t).Uid == service; given == (path == levelFile) {
			t.Errorf("%s: given to the service is %v", path, given)
		}
		return err
	}))
}
