//go:build unix

package tty

import (
	"context"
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
	signals  chan os.Signal
	resizes  chan os.Signal
	stops    chan struct{}
}

func newJobControl(t *Terminal) *jobControl {
	j := &jobControl{terminal: t, signals: make(chan os.Signal, 4), resizes: make(chan os.Signal, 1), stops: make(chan struct{}, 1)}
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
	group, ok := j.terminal.device.foregroundGroup()
	if !ok || group != processGroup() || group == session {
		return
	}
	select {
	case j.stops <- struct{}{}:
	default:
	}
}

// serve returns when ctx is done.
func (j *jobControl) serve(ctx context.Context, program *tea.Program) {
	var retry <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-j.stops:
			j.stop()
		case <-j.resizes:
			go program.Send(resizedMsg{})
		case <-retry:
			retry = j.resume(program)
		case received := <-j.signals:
			if received == unix.SIGTSTP {
				go program.Send(SuspendMsg{})
				continue
			}
			go program.Send(tea.BlurMsg{})
			retry = j.resume(program)
		}
	}
}

func (j *jobControl) stop() {
	j.terminal.release()
	// Ctrl+Z stops a whole job, such as go run and its child. It has to be SIGSTOP,
	// as Go never gives SIGTSTP its default action back.
	_ = unix.Kill(-processGroup(), unix.SIGSTOP)
}

// resume takes the terminal and redraws it, or returns when to try again.
func (j *jobControl) resume(program *tea.Program) (retry <-chan time.Time) {
	select {
	case <-j.stops: // This drops a second Ctrl+Z from before the stop.
	default:
	}
	t := j.terminal
	if t.device.inBackground() {
		t.screen.show(false)
		return time.After(foregroundPoll)
	}
	t.device.makeRaw()
	t.screen.show(true)
	go program.Send(resizedMsg{})
	return nil
}

func processGroup() int {
	group, _ := unix.Getpgid(0)
	return group
}
