package tty

import (
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

const endedWell = "ended <nil> xterm\n"

func TestStartAsksNothingAndKeepsKeysTypedAhead(t *testing.T) {
	r := start(t, roleProgram, "w\r")
	r.log.expect(`key "w"`, `key "enter"`)
	if !strings.HasPrefix(r.log.all, "size 80x24\n") || strings.Contains(r.log.all, "size 0x0") {
		t.Errorf("on a terminal without a size, the model received %q", r.log.all)
	}
	if strings.Contains(r.output.all, "\x1b]11;?") || strings.Contains(r.output.all, "\x1b[6n") {
		t.Errorf("the terminal was queried: %q", r.output.all)
	}
}

func TestModelReceivesWholeKeys(t *testing.T) {
	r := start(t, roleProgram, "")
	long := strings.Repeat("wasd ", 200)
	r.press("up \x1bx\x1b[1;5A\x1bOD\x1bOR\x1b[14~\x1b[[C\x1b[Oц\x1b[<64;1;1M" + pasteStart + long + pasteEnd + "\x1b[")
	r.log.expect(`"u"`, `"p"`, `" "`, `"alt+x"`, `"up"`, `"left"`, `"f3"`, `"f4"`, `"f3"`, "blur", `"ц"`,
		"mouse wheel up", `"[`+long+`]"`)
	r.press("C\x1b")
	r.log.expect(`"right"`, `"esc"`)
}

func TestBellAndCopy(t *testing.T) {
	r := start(t, roleProgram, "")
	r.press("Y")
	r.output.expect("\a\x1b]52;c;aGk=\a")
}

func TestEveryEndRestoresTheTerminal(t *testing.T) {
	const panicked = `ended internal error: "two\nlines" xterm` + "\n"
	for name, c := range map[string]struct {
		key    string
		signal syscall.Signal
		want   string
	}{
		"quit":            {key: "Q", want: endedWell},
		"Ctrl+C":          {key: ctrlC, want: endedWell},
		"SIGHUP":          {signal: syscall.SIGHUP, want: endedWell},
		"SIGTERM":         {signal: syscall.SIGTERM, want: endedWell},
		"SIGINT":          {signal: syscall.SIGINT, want: endedWell},
		"panic in Update": {key: "U", want: panicked},
		"panic in View":   {key: "V", want: panicked},
		"panic in a Cmd":  {key: "C", want: panicked},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, roleProgram, "")
			if r.press(c.key); c.signal != 0 {
				r.signal(c.signal)
			}
			r.log.expect(c.want)
			r.expectRestored()
			if strings.Contains(r.output.all, "goroutine") {
				t.Errorf("a stack trace was printed: %q", r.output.all)
			}
		})
	}
}

func TestClosedTerminalEnds(t *testing.T) {
	r := start(t, roleProgram, "")
	r.master.Close()
	r.log.expect(endedWell)
}

func TestTerminalThatStoppedReadingIsRestored(t *testing.T) {
	for name, end := range map[string]func(*rig){
		"Ctrl+C":  func(r *rig) { r.press(ctrlC) },
		"SIGTERM": func(r *rig) { r.signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, roleProgram, "")
			r.press("F")
			// The terminal is full when it stays unwritable for many frames.
			writable := []unix.PollFd{{Fd: int32(r.slave.Fd()), Events: unix.POLLOUT}}
			for ready := 1; ready != 0; ready, _ = unix.Poll(writable, 100) {
				time.Sleep(10 * time.Millisecond)
			}
			end(r)
			r.log.expect(endedWell)
			r.expectRestored()
		})
	}
}

func TestStoppedOutputBlursTheModelAndBlocksNothing(t *testing.T) {
	r := start(t, roleProgram, "")
	if err := unix.IoctlSetInt(int(r.slave.Fd()), unix.TCXONC, unix.TCOOFF); err != nil {
		t.Fatal(err)
	}
	r.press("F")
	r.log.expect("blur")
	r.press("w")
	r.log.expect(`key "w"`)
	r.signal(syscall.SIGTERM)
	r.log.expect(endedWell)
	r.expectRestored()
}

func TestResizeRedrawsEvenAtTheSameSize(t *testing.T) {
	r := start(t, roleProgram, "")
	r.signal(syscall.SIGWINCH)
	r.output.expect("\x1b[2J", "the view")
	if err := pty.Setsize(r.slave, &pty.Winsize{Cols: 100, Rows: 30}); err != nil {
		t.Fatal(err)
	}
	r.log.expect("size 100x30")
}

func TestStoppedProcessComesBackWhole(t *testing.T) {
	for name, c := range map[string]struct {
		stop func(*rig)
		want []string
	}{
		"Ctrl+Z":  {func(r *rig) { r.press("\x1a") }, []string{"saved", "stopped, cooked true"}},
		"SIGTSTP": {func(r *rig) { r.signal(syscall.SIGTSTP) }, []string{"saved", "stopped, cooked true"}},
		"SIGSTOP": {func(r *rig) { r.signal(syscall.SIGSTOP) }, []string{"stopped"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, roleShell, "")
			c.stop(r)
			r.log.expect(c.want...)
			if err := pty.Setsize(r.slave, &pty.Winsize{Cols: 100, Rows: 30}); err != nil {
				t.Fatal(err)
			}
			r.press("fg\n")
			r.output.expect(leaveScreen, enterScreen+setTitle, "the view")
			r.log.expect("blur")
			r.press("Q") // Only in raw mode does it arrive without Enter.
			r.log.expect(endedWell)
			if !strings.Contains(r.log.all, "size 100x30") {
				t.Errorf("the model received %q", r.log.all)
			}
		})
	}
}

func TestSuspendedJobCanBeKilled(t *testing.T) {
	r := start(t, roleShell, "")
	r.press("\x1a")
	r.log.expect("stopped")
	r.press("kill\n")
	r.log.expect(endedWell)
}

func TestSuspendWithoutJobControlOnlyPauses(t *testing.T) {
	r := start(t, roleProgram, "")
	r.press("\x1a")
	r.log.expect("saved")
	r.press("Q")
	r.log.expect(endedWell)
}

func TestTheEnvironmentDoesNotMakeSymbolsWide(t *testing.T) {
	r := start(t, roleProgram, "W")
	r.log.expect("width 1")
}

func TestTheTitleIsEmptiedBeforeItIsRestored(t *testing.T) {
	r := start(t, roleProgram, "Q")
	r.output.expect("\x1b]2;\a", "\x1b[23;0t")
}
