//go:build unix

package tty

import (
	"os"
	"os/signal"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/sys/unix"
)

// foregroundPoll is how often a job that was continued in the background looks
// for its terminal: fg sends no signal to a job that is already running.
const foregroundPoll = 100 * time.Millisecond

// jobControl gives the terminal up when the process is suspended, and takes it
// again when the process continues. It also reports a resized window.
type jobControl struct {
	terminal *Terminal
	local    *local
	signals  chan os.Signal // signals gets SIGTSTP and SIGCONT.
	resizes  chan os.Signal
	stops    chan struct{} // A value in stops asks serve to suspend the process.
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

// requestStop suspends the process, if there is a shell to come back from. Such
// a shell gives each job a process group of its own, and that group the terminal.
func (j *jobControl) requestStop() {
	session, _ := unix.Getsid(0)
	group, ok := j.local.foregroundGroup()
	if !ok || group != processGroup() || group == session {
		return
	}
	select {
	case j.stops <- struct{}{}:
	default:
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
			go j.terminal.Send(tea.BlurMsg{})
			retry = j.resume()
		}
	}
}

// stop gives the terminal back to the shell, and suspends the process.
func (j *jobControl) stop() {
	j.local.release(j.terminal.screen)
	// Ctrl+Z stops a whole job, such as go run and its child. It has to be SIGSTOP,
	// as Go never gives SIGTSTP its default action back.
	_ = unix.Kill(-processGroup(), unix.SIGSTOP)
}

// resume takes the terminal and redraws it, or returns when to try again.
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

func processGroup() int {
	group, _ := unix.Getpgid(0)
	return group
}
