package tty

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// The test binary plays these roles too, chosen by this variable.
const (
	roleVariable = "TTY_TEST_ROLE"
	roleProgram  = "program"
	roleShell    = "shell"
)

func TestMain(m *testing.M) {
	switch os.Getenv(roleVariable) {
	case roleProgram:
		runProbe(os.NewFile(3, "log"))
	case roleShell:
		runShell(os.NewFile(3, "log"))
	default:
		m.Run()
	}
}

// probe is a model that logs what it receives, and does as single keys tell it.
type probe struct {
	log      *os.File
	terminal *Terminal
	last     string
	frames   int
}

type floodMsg struct{}

const setTitle = "\x1b]2;probe\a"

func runProbe(log *os.File) {
	terminal, err := Open(os.Stdin, os.Stdout)
	if err == nil {
		defer terminal.Close()
		err = terminal.Run("probe", &probe{log: log, terminal: terminal})
		_ = syscall.Kill(os.Getpid(), syscall.SIGTERM) // This must not cut the last line off.
	}
	fmt.Fprintln(log, "ended", err, os.Getenv("TERM"))
	syscall.Exit(0) // Close would let that signal through.
}

func (p *probe) Init() tea.Cmd { return nil }

func (p *probe) WideSymbols() bool { return false }

func (p *probe) TakesDrags() bool { return false }

func (p *probe) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		p.last = msg.String()
		fmt.Fprintf(p.log, "key %q\n", p.last)
		return p, p.runKey()
	case tea.WindowSizeMsg:
		fmt.Fprintf(p.log, "size %dx%d\n", msg.Width, msg.Height)
	case tea.MouseMsg:
		fmt.Fprintln(p.log, "mouse", tea.MouseEvent(msg))
	case tea.BlurMsg:
		fmt.Fprintln(p.log, "blur")
	case SuspendMsg:
		return p, tea.Batch(p.ring, tea.Tick(30*time.Millisecond, func(time.Time) tea.Msg {
			fmt.Fprintln(p.log, "saved")
			return nil
		}))
	case floodMsg:
		p.frames++
		return p, tea.Tick(time.Millisecond, func(time.Time) tea.Msg { return floodMsg{} })
	}
	return p, nil
}

func (p *probe) runKey() tea.Cmd {
	switch p.last {
	case "Q":
		return tea.Quit
	case "Y":
		return func() tea.Msg {
			p.ring()
			return p.terminal.Copy("hi")
		}
	case "W":
		fmt.Fprintln(p.log, "width", ansi.StringWidth("●"))
	case "F":
		return func() tea.Msg { return floodMsg{} }
	case "U":
		panic("two\nlines")
	case "C":
		return tea.Batch(p.ring, tea.Batch(p.ring, func() tea.Msg { panic("two\nlines") }))
	}
	return nil
}

func (p *probe) View() string {
	if p.last == "V" {
		panic("two\nlines")
	}
	if p.frames > 0 {
		return strings.Repeat(strings.Repeat(fmt.Sprint("\x1b[1m", p.frames%10, "\x1b[m"), 80)+"\n", 23)
	}
	return "the view"
}

// runShell runs the probe as a job. When that stops, it takes the terminal as a
// shell does, and waits for a line: fg, or kill.
func runShell(log *os.File) {
	cooked, _ := unix.IoctlGetTermios(0, unix.TCGETS)
	job := exec.Command(os.Args[0])
	job.Env = append(os.Environ(), roleVariable+"="+roleProgram)
	job.Stdin, job.Stdout, job.ExtraFiles = os.Stdin, os.Stdout, []*os.File{log}
	job.SysProcAttr = &syscall.SysProcAttr{Foreground: true, Pdeathsig: syscall.SIGKILL}
	if job.Start() != nil {
		return
	}
	signal.Ignore(syscall.SIGTTOU)
	for pid := job.Process.Pid; ; {
		var status syscall.WaitStatus
		if _, err := syscall.Wait4(pid, &status, syscall.WUNTRACED, nil); err != nil || !status.Stopped() {
			return
		}
		left, _ := unix.IoctlGetTermios(0, unix.TCGETS)
		_ = unix.IoctlSetPointerInt(0, unix.TIOCSPGRP, os.Getpid())
		_ = unix.IoctlSetTermios(0, unix.TCSETS, cooked)
		fmt.Fprintln(log, "stopped, cooked", *left == *cooked)
		if line, _ := bufio.NewReader(os.Stdin).ReadString('\n'); line == "fg\n" {
			_ = unix.IoctlSetPointerInt(0, unix.TIOCSPGRP, pid)
		} else {
			_ = syscall.Kill(pid, syscall.SIGTERM)
		}
		_ = syscall.Kill(pid, syscall.SIGCONT)
	}
}

// rig is a process on a pseudo-terminal that answers no query.
type rig struct {
	*testing.T
	master, slave *os.File
	log, output   *transcript
}

func start(t *testing.T, role, typedAhead string) *rig {
	t.Parallel()
	master, slave, err := pty.Open()
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	// A blocking file cannot be closed or given a deadline while it is being read.
	fd, _ := unix.FcntlInt(master.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	master.Close()
	_ = unix.SetNonblock(fd, true)
	master = os.NewFile(uintptr(fd), "master")
	logOut, logIn, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer logIn.Close()
	r := &rig{T: t, master: master, slave: slave, log: follow(t, logOut), output: follow(t, master)}
	r.press(typedAhead)

	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = []string{roleVariable + "=" + role, "TERM=xterm", "RUNEWIDTH_EASTASIAN=1", "GORACE=halt_on_error=1 atexit_sleep_ms=0"}
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.ExtraFiles = slave, slave, slave, []*os.File{logIn}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Wait()
		master.Close()
		slave.Close()
		logOut.Close()
	})
	r.output.expect(enterScreen+setTitle, "the view")
	return r
}

func (r *rig) press(keys string) { _, _ = r.master.WriteString(keys) }

// control runs an ioctl on the master without making it blocking, as Fd would.
func (r *rig) control(use func(fd int)) {
	conn, _ := r.master.SyscallConn()
	_ = conn.Control(func(fd uintptr) { use(int(fd)) })
}

// signal goes to the job in the foreground.
func (r *rig) signal(signal syscall.Signal) {
	r.control(func(fd int) {
		group, err := unix.IoctlGetInt(fd, unix.TIOCGPGRP)
		if err != nil || group <= 1 {
			r.Fatal("no job in the foreground:", err)
		}
		_ = syscall.Kill(group, signal)
	})
}

func (r *rig) expectRestored() {
	r.Helper()
	r.output.expect(leaveScreen)
	if modes, err := unix.IoctlGetTermios(int(r.slave.Fd()), unix.TCGETS); err != nil || modes.Lflag&unix.ICANON == 0 {
		r.Errorf("the terminal is left raw (%v)", err)
	}
}

// transcript is a stream that is read only while a test expects something of it.
type transcript struct {
	t      *testing.T
	file   *os.File
	all    string
	passed int
}

func follow(t *testing.T, file *os.File) *transcript { return &transcript{t: t, file: file} }

// expect waits for each text in turn.
func (s *transcript) expect(texts ...string) {
	s.t.Helper()
	_ = s.file.SetReadDeadline(time.Now().Add(20 * time.Second))
	buffer := make([]byte, 1<<16)
	for _, text := range texts {
		for !strings.Contains(s.all[s.passed:], text) {
			n, err := s.file.Read(buffer)
			if err != nil {
				s.t.Fatalf("no %q in %q: %v", text, s.all[max(s.passed, len(s.all)-500):], err)
			}
			s.all += string(buffer[:n])
		}
		s.passed += strings.Index(s.all[s.passed:], text) + len(text)
	}
}

func (p *probe) ring() tea.Msg {
	p.terminal.screen.send("\a")
	return nil
}
