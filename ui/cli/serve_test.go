package cli

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"snake/game/level"
	"snake/game/replay"
	"snake/store"
	"snake/ui/internal/remote/server"
)

const (
	stepGame  = "play --mode step --board small --seed 1"
	firstFood = "waaaaaaaaasssss"
	firstPage = "Eat, grow"
)

func closed(c *server.Config) { c.Open = false }

func (s *testServer) code() (code string) {
	s.read(func(stored store.Snapshot) { code = stored.InviteCode() })
	return code
}

func TestAGuestGetsNothingOfTheHosts(t *testing.T) {
	t.Parallel()
	s := startServer(t, nil)
	folder := filepath.Dir(s.inv.data)
	file := filepath.Join(folder, "secret.level")
	must(t, os.WriteFile(file, level.CanonicalText(level.Campaign()[0]), 0o600))
	for command, why := range map[string]string{
		"sh": "unknown command", "edit": "unknown command", "sim": "unknown command", "levels": "unknown command", "serve": "unknown command",
		"play --data x": "cannot use --data", "play --player Host": "cannot use --player", "scores --player Host": "cannot use --player",
		"play --bot sh": "cannot use --bot", "play --record x": "cannot use --record", "__complete play --level ''": "no completion",
		"play --level " + file: "no level", "play --mode campaign --pack " + folder: "no pack", "play --board 81x20": "to 80x80",
		"play --mode versus --players human,bot": "bot", "room": "one NAME", "room x --mode zen": "plays versus", "play": "needs a terminal", "continue": "no unfinished game",
	} {
		printed, status := s.run("ann", command)
		if status == exitDone || !strings.Contains(printed, why) || strings.Contains(printed, folder) != strings.Contains(command, folder) {
			t.Errorf("%s: status %d, and %q", command, status, printed)
		}
	}
	c := s.connect("ann", "ann")
	defer c.link.Close()
	_, forward := c.link.Dial("tcp", s.address)
	_, listen := c.link.Listen("tcp", "127.0.0.1:0")
	_, second := c.link.NewSession()
	if transfer := c.session.RequestSubsystem("sftp"); forward == nil || listen == nil || second == nil || transfer == nil {
		t.Errorf("refusals: %v, %v, %v, %v", forward, listen, second, transfer)
	}
	menu := s.visit("ann", "ann", "").sees(firstPage).press("q").sees("More").press("\x1b[F\x1b[A\r").sees("Achievements")
	if shown := menu.out.String(); strings.Contains(shown, "editor") || strings.Contains(shown, "My levels") {
		t.Errorf("a guest's menu:\n%s", shown)
	}
}

func TestAGuestHasTheirOwnSettingsAndEveryonesScores(t *testing.T) {
	t.Parallel()
	s := startServer(t, nil)
	c := s.connect("ann", "ann")
	must(t, c.session.Setenv("LANG", "zh_CN.UTF-8"))
	c.out.screen = vt.NewEmulator(80, 24)
	c.start(80, 24, "play").sees("得分").press("+").sees("速度 6").press("\x03").wait()
	s.visit("bob", "bob", "play").sees("Speed 5")
	s.visit("ann", "ann", "play").sees("Speed 6")
	s.visit("ann", "ann", stepGame).sees("Score").press(firstFood + "aaa").sees("Saved as ann")
	if printed, status := s.run("bob", "scores --csv"); status != exitDone || !strings.Contains(printed, "1,ann,10,") {
		t.Errorf("status %d, and %q", status, printed)
	}
}

func TestAGameOutlastsItsLinkAndTheServer(t *testing.T) {
	t.Parallel()
	s := startServer(t, nil)
	s.visit("ann", "a", stepGame).sees("Score").press(firstFood).sees("Length               6").link.Close()
	s.logs("msg=left")
	c := s.visit("ann", "a", "continue").sees("Length               6").press("d").sees("Moves               16")
	s.Stop()
	c.sees("Game saved", "stopped the server")
	games, err := store.Query(s.config.Store.As(s.config.Store.FindOrAddPlayer("ann").ID), store.Snapshot.Unfinished)
	if err != nil || len(games) != 1 || games[0].Moves != 16 {
		t.Errorf("unfinished: %v, %v", games, err)
	}
}

// serveApart runs the command in a process of its own.
func serveApart(t testing.TB, path string, flags ...string) (*testServer, *os.Process) {
	cmd := exec.Command("snake", append([]string{"serve", "--open", "--listen", "127.0.0.1:0", "--data", path}, flags...)...)
	stdout, _ := cmd.StdoutPipe()
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	address, ok := strings.CutPrefix(strings.TrimSpace(line), "listening on ")
	if !ok {
		t.Fatalf("the first line is %q", line)
	}
	return &testServer{TB: t, address: address}, cmd.Process
}

func TestAKilledServerLosesNoScore(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "snake.db")
	s, process := serveApart(t, path)
	s.visit("ann", "a", stepGame).sees("Score").press(firstFood + "aaa").sees("Game over")
	beside := store.New(path, patience) // The host plays on in another window.
	await(t, func() string { return "the score is not saved" }, func() bool {
		scores, _ := store.Query(beside, store.Snapshot.Scores) // Game over does not wait for the disk.
		return len(scores) > 0
	})
	beside.Set("speed", "7")
	must(t, beside.Flush())
	must(t, process.Kill())
	s, _ = serveApart(t, path)
	if printed, _ := s.run("bob", "scores"); !strings.Contains(printed, "ann") {
		t.Errorf("scores: %q", printed)
	}
	if info, err := os.Stat(filepath.Join(filepath.Dir(path), "ssh_host_key")); err != nil || info.Mode().Perm() != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the host key: %v, %v", info, err)
	}
}

func TestOddClientsHarmNobody(t *testing.T) {
	t.Parallel()
	s := startServer(t, nil)
	for _, side := range []int{0, 65535} {
		c := s.connect("odd", "odd").start(side, side, "play").sees("Score")
		for i := range 300 {
			_ = c.session.WindowChange(i, 65535-i)
		}
		c.link.Close()
	}
	deaf := s.connect("deaf", "deaf")
	deaf.session.Stdout = nil
	_, _ = deaf.session.StdoutPipe() // Nobody reads it.
	defer deaf.start(300, 100, "play --mode zen --edges wrap --speed 10").press("w").link.Close()
	s.visit("ann", "a", stepGame).sees("Score").press(firstFood).sees("Length               6")
}

func TestAMatchBetweenGuests(t *testing.T) {
	t.Parallel()
	s := startServer(t, nil)
	ann := s.visit("ann\x1b]0;x\a\n%s", "a", "room lunch --speed 10 --rounds 1").sees("Room lunch").press("\r")
	bob := s.visit("bob", "b", "room LUNCH --speed 1").sees("ann%s", "speed 10").press("\r").sees("Get ready").press("s")
	ann.sees("Get ready").link.Close()
	s.logs("msg=left")
	ann = s.visit("ann", "a", "").sees("Round 1", "↑←↓→")
	bob.sees("Last match").press("q").sees("Ladder", "1. ann%s", "2. bob")
	ann.sees("Last match")
	if strings.Contains(s.log.String(), "\x1b") {
		t.Errorf("the log: %q", s.log.String())
	}
	for _, name := range []string{"ann%s", "bob"} {
		var file []byte
		s.read(func(stored store.Snapshot) {
			p, _ := stored.PlayerNamed(name)
			file, _ = stored.As(p.ID).Replay(stored.As(p.ID).History()[0].ID)
		})
		recording, err := replay.Read(bytes.NewReader(file))
		if must(t, err); recording.SeatNames() != (replay.SeatNames{"ann%s", "bob"}) {
			t.Errorf("the replay of %s names %q", name, recording.SeatNames())
		}
	}
}

var visits = flag.Int("visits", 40, "how many visits have to leave nothing behind")

func TestVisitsLeaveNothingBehind(t *testing.T) {
	s := startServer(t, func(c *server.Config) { c.Log = slog.New(slog.DiscardHandler) })
	heap := func() uint64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	goroutines := runtime.NumGoroutine()
	visit := func(count int) uint64 {
		for i := range count {
			name := fmt.Sprint("guest", i%10)
			c := s.connect(name, name).start(80, 24, []string{"play", "room r"}[i%2]).sees("leave")
			if i%3 == 0 {
				c.press("\x03").wait()
			}
			c.link.Close()
		}
		await(t, func() string { return fmt.Sprint(runtime.NumGoroutine(), " goroutines") }, func() bool { return runtime.NumGoroutine() <= goroutines })
		return heap()
	}
	before := visit(10)
	visit(*visits)
	await(t, func() string { return fmt.Sprint(before, " bytes have become ", heap()) }, func() bool { return heap() < before+1<<20 })
	t.Log("bytes before and after:", before, heap())
}
