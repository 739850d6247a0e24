//go:build unix

package bot

import (
	"os/exec"
	"sync"
	"syscall"

	"github.com/anmitsu/go-shlex"
)

func splitWords(line string) ([]string, error) { return shlex.Split(line, true) }

// startInGroup starts a command in a process group of its own, and returns what kills that group.
// The group's first process kills it when its input ends, which happens also if the game itself is killed.
func startInGroup(cmd *exec.Cmd) (killAll func(), err error) {
	guard := exec.Command("/bin/sh", "-c", "read _; kill -KILL 0")
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	input, _ := guard.StdinPipe() // It fails only after Start.
	if err := guard.Start(); err != nil {
		return nil, err
	}
	killAll = sync.OnceFunc(func() {
		input.Close()
		_ = syscall.Kill(-guard.Process.Pid, syscall.SIGKILL) // A bot may have ended the guard.
		_ = guard.Wait()
	})
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: guard.Process.Pid}
	if err := cmd.Start(); err != nil {
		killAll()
		return nil, err
	}
	return killAll, nil
}
