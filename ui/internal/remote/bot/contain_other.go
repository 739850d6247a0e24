//go:build unix && !linux

package bot

import (
	"os/exec"
	"sync"
	"syscall"
)

// startContained starts a command in a process group of its own, and returns a function that kills that group. A
// child that leaves the group escapes, since these systems have no way to follow it.
//
// The group's first process is a shell that kills the group when its input ends. So the bot also ends if the game
// itself is killed.
func startContained(cmd *exec.Cmd) (killAll func(), err error) {
	guard := exec.Command("/bin/sh", "-c", "read _; kill -KILL 0")
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	input, _ := guard.StdinPipe() // The error is ignored: it takes a started command, or a process with no descriptors left.
	if err := guard.Start(); err != nil {
		return nil, err
	}
	killAll = sync.OnceFunc(func() {
		input.Close()
		// The bot may have ended the guard, so kill the group from here too. The errors are
		// ignored, because the group may be gone already, and the guard always dies by a signal.
		_ = syscall.Kill(-guard.Process.Pid, syscall.SIGKILL)
		_ = guard.Wait()
	})
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: guard.Process.Pid}
	if err := cmd.Start(); err != nil {
		killAll()
		return nil, err
	}
	return killAll, nil
}
