//go:build unix

package e2e

import (
	"io"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// terminal is an emulated window of 80×24 on a pseudo-terminal. It answers no
// query, and fails the test if it is asked one.
type terminal struct {
	*player
	master, slave       *os.File
	cooked              *term.State // cooked holds the line settings from before the program started.
	process             *os.Process
	status              int
	exited, outputEnded atomic.Bool

	mu       sync.Mutex // mu guards the fields below.
	emulator *vt.Emulator
	output   []byte
	modes    map[ansi.Mode]bool // modes holds the modes that the program has set.
}

// start runs snake in a new terminal.
func (p *player) start(args string) *terminal {
	return p.newTerminal().run(p.command(binary, strings.Fields(args)...))
}

func (p *player) newTerminal() *terminal {
	master, slave, err := pty.Open()
	if err != nil {
		p.Skip("no pseudo-terminal:", err)
	}
	defer master.Close()
	// A blocking file cannot be closed while it is being read.
	fd, err := unix.FcntlInt(master.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	p.check(err)
	p.check(unix.SetNonblock(fd, true))

	t := &terminal{
		player: p, master: os.NewFile(uintptr(fd), "master"), slave: slave,
		emulator: vt.NewEmulator(80, 24), modes: map[ansi.Mode]bool{},
	}
	t.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { t.modes[mode] = true },
		DisableMode: func(mode ansi.Mode) { delete(t.modes, mode) },
	})
	t.resize(80, 24)
	t.cooked, err = term.GetState(slave.Fd())
	p.check(err)
	return t
}

// run makes cmd the terminal's session, unless it has other attributes.
func (t *terminal) run(cmd *exec.Cmd) *terminal {
	defer t.slave.Close()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = t.slave, t.slave, t.slave
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	}
	t.check(cmd.Start())
	t.process = cmd.Process

	var running sync.WaitGroup
	running.Go(func() {
		_ = cmd.Wait()
		t.status = cmd.ProcessState.ExitCode()
		t.exited.Store(true)
	})
	running.Go(func() {
		_, _ = io.Copy(t, t.master)
		t.outputEnded.Store(true)
		t.emulator.InputPipe().(io.Closer).Close()
	})
	running.Go(func() {
		if answers, _ := io.ReadAll(t.emulator); len(answers) > 0 {
			t.Errorf("the terminal was queried, and would have answered %q", answers)
		}
	})
	t.Cleanup(func() {
		t.hangUp()
		running.Wait()
	})
	return t
}

// Write takes the program's output.
func (t *terminal) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.output = append(t.output, p...)
	return t.emulator.Write(p)
}

func (t *terminal) screen() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.emulator.String()
}

// transcript is all the output so far, escape sequences included.
func (t *terminal) transcript() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return string(t.output)
}

func (t *terminal) press(keys string) {
	t.Helper()
	_, err := t.master.WriteString(keys)
	t.check(err)
}

func (t *terminal) resize(width, height int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.emulator.Resize(width, height)
	t.check(pty.Setsize(t.master, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
}

func (t *terminal) hangUp() { t.master.Close() }

func (t *terminal) await(what string, condition func() bool) {
	t.Helper()
	if !eventually(condition) {
		t.Fatalf("timed out waiting for %s; the screen shows\n%s", what, t.screen())
	}
}

func (t *terminal) expectExit(status int) {
	t.Helper()
	t.await("the exit", func() bool { return t.exited.Load() && t.outputEnded.Load() })
	if t.status != status {
		t.Fatalf("exit status %d, want %d; the screen shows\n%s", t.status, status, t.screen())
	}
}

// expectRestored checks that the terminal is as a shell needs it.
func (t *terminal) expectRestored() {
	t.Helper()
	if now, err := term.GetState(t.master.Fd()); err != nil || !reflect.DeepEqual(now, t.cooked) {
		t.Errorf("the line settings are %v (%v), want %v", now, err, t.cooked)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if drew := t.modes[ansi.ModeTextCursorEnable]; drew && !t.modes[ansi.ModeAutoWrap] {
		t.Error("lines no longer wrap")
	}
	delete(t.modes, ansi.ModeAutoWrap)
	delete(t.modes, ansi.ModeTextCursorEnable)
	if t.emulator.IsAltScreen() || t.emulator.CursorHidden() || len(t.modes) > 0 {
		t.Errorf("left behind: alternate screen %t, hidden cursor %t, modes %v", t.emulator.IsAltScreen(), t.emulator.CursorHidden(), t.modes)
	}
}

// leave presses Ctrl+C, and expects a clean end.
func (t *terminal) leave() {
	t.Helper()
	t.press(ctrlC)
	t.expectExit(0)
	t.expectRestored()
}
