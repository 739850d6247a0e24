package bot

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// On Linux a bot runs under a supervisor, which is this same executable started under another name.
//
// Killing a bot's process group is not enough, because a child can leave the group. The supervisor is a "subreaper":
// every descendant whose parent dies becomes its child, so it can find and kill them all. It does that when the bot
// exits, or when its lifeline closes. The lifeline is a pipe from the game, which closes even if the game is killed.
const (
	supervisorName = "snake-bot-supervisor"
	// lifelineFD is the descriptor that the first of exec.Cmd's ExtraFiles gets.
	lifelineFD = 3
)

// init turns this process into the supervisor if it was started under that name. The check is made
// here rather than in main, so that it also works in every test binary that runs a bot.
func init() {
	if len(os.Args) > 2 && os.Args[0] == supervisorName {
		supervise(os.Args[1], os.Args[2:])
		os.Exit(0)
	}
}

// startContained starts a command under a supervisor, and returns a function that kills the command and all of its
// descendants. cmd.Wait returns once they are gone.
func startContained(cmd *exec.Cmd) (killAll func(), err error) {
	if _, err := exec.LookPath(cmd.Path); err != nil {
		return nil, err
	}
	supervisorEnd, lifeline, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer supervisorEnd.Close()
	cmd.Args = append([]string{supervisorName, cmd.Path}, cmd.Args...)
	cmd.Path = "/proc/self/exe"
	cmd.ExtraFiles = []*os.File{supervisorEnd}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // Ctrl+C must reach the game alone.
	if err := cmd.Start(); err != nil {
		lifeline.Close()
		return nil, err
	}
	return func() { lifeline.Close() }, nil
}

// supervise runs a program, and returns when it and all of its descendants have ended.
func supervise(path string, args []string) {
	// The error is ignored, because the bot's process group is killed even without a subreaper.
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	syscall.CloseOnExec(lifelineFD)
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, syscall.SIGTERM)

	bot, err := syscall.ForkExec(path, args, &syscall.ProcAttr{
		Env:   os.Environ(),
		Files: []uintptr{0, 1, 2}, // The bot inherits standard input, output and error.
		Sys:   &syscall.SysProcAttr{Setpgid: true},
	})
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", path, err)
		return
	}
	os.Stdout.Close() // The game must see the end of the output when the bot closes it.

	// Wait until the lifeline closes, the bot exits or SIGTERM arrives. The errors
	// of the two waits are ignored, because it only matters that they have returned.
	done := make(chan struct{}, 2)
	go func() {
		_, _ = os.NewFile(lifelineFD, "lifeline").Read(make([]byte, 1))
		done <- struct{}{}
	}()
	go func() {
		// WNOWAIT leaves the bot a zombie, so that no other process can be given its number before the kill below.
		_ = unix.Waitid(unix.P_PID, bot, nil, unix.WEXITED|unix.WNOWAIT, nil)
		done <- struct{}{}
	}()
	select {
	case <-done:
	case <-stop:
	}
	_ = syscall.Kill(-bot, syscall.SIGKILL) // The error is ignored, because the process group may be gone already.
	killChildren()
}

// killChildren kills and reaps this process's children, and the orphans that it inherits from them, until none is left.
func killChildren() {
	for {
		reaped, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil)
		if err != nil {
			return // No child is left.
		}
		if reaped > 0 {
			continue
		}
		killed := false
		for _, child := range children() {
			if syscall.Kill(child, syscall.SIGKILL) == nil {
				killed = true
			}
		}
		if !killed {
			return // Those that are left belong to another user, as under sudo.
		}
		// Block until one of them has died. The error is ignored, because the next pass sees it too.
		_, _ = syscall.Wait4(-1, nil, 0, nil)
	}
}

// children returns the ids of this process's children. Errors in reading /proc are
// ignored, because a process may exit at any moment, and then needs no killing.
func children() (ids []int) {
	self := strconv.Itoa(os.Getpid())
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		id, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		// The file reads "ID (NAME) STATE PARENT ...", and the name may hold any character.
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat")
		fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
		if len(fields) > 1 && string(fields[1]) == self {
			ids = append(ids, id)
		}
	}
	return ids
}
