package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func isRunning(pid string) bool {
	stat, err := os.ReadFile("/proc/" + pid + "/stat")
	return err == nil && !strings.Contains(string(stat), ") Z ")
}

// The bot's child is in a session of its own, out of reach of a signal to the bot's process group.
func TestNoProcessOfABotOutlivesTheGame(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{0, syscall.SIGINT, syscall.SIGKILL} {
		file, answer := filepath.Join(t.TempDir(), "pids"), "' '"
		if signal == 0 {
			answer = "q"
		}
		game := exec.Command("snake", "sim", "--bot-timeout", "1h", "--bot", fmt.Sprint("standin forks ", file, " ", answer))
		must(t, game.Start())
		var pids []byte
		await(t, func() string { return "the bot has not started" }, func() bool {
			pids, _ = os.ReadFile(file)
			return len(pids) > 0
		})
		_ = game.Process.Signal(signal) // Without one, the game may be over already.
		_ = game.Wait()
		for pid := range strings.FieldsSeq(string(pids)) {
			await(t, func() string { return fmt.Sprint(pid, " outlives ", signal) }, func() bool { return !isRunning(pid) })
		}
	}
}
