//go:build unix

package tty

import (
	"os"
	"os/signal"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/sys/unix"
)

// foregroundPoll is how often a job that was continued in the background checks whether it is in
// the foreground again. It has to poll, because fg sends no signal to a job that is already running.
const foregroundPoll = 100 * time.Millisecond

// jobControl gives the terminal up when the process is suspended, and takes it
// again when the process continues. It also reports a resized window.
type jobControl struct {
	terminal *Terminal
	local    *local
	signals  chan os.Signal // signals receives SIGTSTP and SIGCONT.
	resizes  chan os.Signal // resizes receives SIGWINCH.
	stops    chan struct{}  // A value in stops asks serve to suspend the process.
}

func newJobControl(t *Terminal, l *local) *jobControl {
	j := &jobControl{
		terminal: t,
		local:    l,
		signals:  make(chan os.Signal, 4),
		resizes:  make(chan os.Signal, 1),
		stops:    make(chan struct{}, 1),
	}
	signal.Notify(j.signals, unix.SIGTSTP, unix.SIGCONT)
	signal.Notify(j.resizes, unix.SIGWINCH)
	return j
}

func (j *jobControl) close() {
	signal.Stop(j.signals)
	signal.Stop(j.resizes)
}

// requestStop asks serve to suspend the process, but only under a shell with job control, since nothing else could
// continue it. Such a shell puts each job in a process group of its own, and makes that the foreground group.
func (j *jobControl) requestStop() {
	session, _ := unix.Getsid(0) // The error is ignored, because asking about the calling process cannot fail.
	group, ok := j.local.foregroundGroup()
	inForeground := ok && group == processGroup()
	hasOwnGroup := group != session
	if !inForeground || !hasOwnGroup {
		return
	}
	select {
	case j.stops <- struct{}{}:
	default: // A request is already pending.
	}
}

// serve handles the signals until the program has ended.
func (j *jobControl) serve() {
	var retry <-chan time.Time
	for {
		select {
		case <-j.terminal.ctx.Done():
			return
		case <-j.stops:
			j.stop()
		case <-j.resizes:
			go j.terminal.Resized()
		case <-retry:
			retry = j.resume()
		case received := <-j.signals:
			if received == unix.SIGTSTP {
				go j.terminal.Send(SuspendMsg{})
				continue
			}
			// SIGCONT: the process has been stopped, so the model is told that the player was away.
			go j.terminal.Send(tea.BlurMsg{})
			retry = j.resume()
		}
	}
}

// stop gives the terminal back to the shell, and suspends the process.
func (j *jobControl) stop() {
	j.local.release(j.terminal.screen)
	// The negative ID signals the whole process group, as Ctrl+Z would, so go run stops along with its child.
	// It has to be SIGSTOP, as Go never gives SIGTSTP its default action back.
	// The error is ignored, because a process may always signal its own group.
	_ = unix.Kill(-processGroup(), unix.SIGSTOP)
}

// resume puts the terminal back in raw mode, redraws it and returns nil. While the process
// is in the background, it returns a channel that fires when it is time to try again.
func (j *jobControl) resume() (retry <-chan time.Time) {
	select {
	case <-j.stops: // A second Ctrl+Z from before the stop is dropped.
	default:
	}
	t := j.terminal
	if j.local.inBackground() {
		t.screen.show(false)
		return time.After(foregroundPoll)
	}
	j.local.makeRaw()
	t.screen.show(true)
	go j.terminal.Resized()
	return nil
}

// processGroup returns the ID of this process's group.
func processGroup() int {
	group, _ := unix.Getpgid(0) // The error is ignored, because asking about the calling process cannot fail.
	return group
}
