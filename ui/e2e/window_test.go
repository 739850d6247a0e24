//go:build unix

package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/sys/unix"
)

// expectPauseRedrawn checks that the endless game is paused and fully drawn, and that single keys reach it.
func (t *terminal) expectPauseRedrawn() {
	t.Helper()
	t.expect("Paused", `Speed +10`, "resume")
	t.press("p")
	t.expectGone("Paused")
	t.expect(`(\n *:.{36}:.*){10}`)
}

func TestLostFocusPauses(t *testing.T) {
	game := newPlayer(t).start(endlessGame)
	game.startMoving()
	game.press(blur)
	game.expectPauseRedrawn()
}

func TestDumbTerminalIsRefused(t *testing.T) {
	game := newPlayer(t, "TERM=dumb").start("play")
	game.expectExit(1)
	if output := game.transcript(); !strings.Contains(output, "'snake sim'") || strings.Contains(output, esc) {
		t.Errorf("it printed %q", output)
	}
}

func TestStoppedGameComesBackPaused(t *testing.T) {
	t.Parallel()
	// The shell takes the terminal as an interactive one does, and waits for Enter before fg.
	const shell = `set -m; "$0" ` + endlessGame + `; echo stopped; read line; stty sane; fg`
	for name, stop := range map[string]func(*terminal){
		"Ctrl+Z": func(game *terminal) {
			game.press(ctrlZ)
			game.expect("stopped")
			game.expectRestored()
		},
		"SIGSTOP": func(game *terminal) {
			job, err := unix.IoctlGetInt(int(game.master.Fd()), unix.TIOCGPGRP)
			if err != nil || job <= 1 {
				game.Fatal("no job in the foreground:", err)
			}
			game.check(syscall.Kill(job, syscall.SIGSTOP))
			game.expect("stopped")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			game := p.newTerminal().run(p.command("sh", "-c", shell, binary))
			game.startMoving()
			stop(game)
			game.press("\n")
			game.expectPauseRedrawn()
			game.expectGone("stopped")
			game.leave()
		})
	}
}

func TestSmallWindowPausesAndSaysWhatItNeeds(t *testing.T) {
	game := newPlayer(t).start(endlessGame)
	game.startMoving()
	game.resize(30, 8)
	game.expect("too small", `needs 20.13`)
	game.resize(80, 24)
	game.expectPauseRedrawn()
}

func TestScreensComeBackFromAnySize(t *testing.T) {
	t.Parallel()
	for name, screen := range map[string]struct{ args, keys, shows string }{
		"help":      {"", "", "Eat, grow"},
		"welcome":   {"", "q", "High scores"},
		"pause":     {"play " + stepGameFlags, "wp", "Save and leave"},
		"game over": {"play " + stepGameFlags, firstFood + crash, "save name"},
		"watch":     {"watch", "", "Autopilot"},
	} {
		t.Run(name, func(t *testing.T) {
			game := newPlayer(t).start(screen.args)
			game.press(screen.keys)
			game.expect(screen.shows)
			for _, size := range [][2]int{{40, 12}, {200, 50}, {80, 1}, {1, 24}, {2, 2}, {1, 1}, {80, 24}} {
				before := len(game.transcript())
				game.resize(size[0], size[1])
				game.await(fmt.Sprint("a frame at ", size), func() bool { return len(game.transcript()) > before })
			}
			game.expect(screen.shows)
			game.leave()
		})
	}
}

func TestPlayableOnAnyTerminal(t *testing.T) {
	t.Parallel()
	var (
		anyColor  = regexp.MustCompile(`\x1b\[([\d;]*;)?([349]|10)\d[;m]`)
		richColor = regexp.MustCompile(`[34]8;[25];`)
		trueColor = regexp.MustCompile(`[34]8;2;`)
	)
	for env, can := range map[string]struct {
		never *regexp.Regexp
		ascii bool
	}{
		"NO_COLOR=1":            {never: anyColor},
		"CLICOLOR=0":            {never: anyColor},
		"TERM=xterm":            {never: richColor},
		"TERM=screen":           {never: richColor},
		"TERM=tmux":             {never: richColor},
		"TERM=linux":            {never: richColor},
		"TERM=vt100":            {never: anyColor, ascii: true},
		"LANG=de_DE.ISO-8859-1": {never: trueColor, ascii: true},
		"LC_ALL=zh_CN.GB18030":  {never: trueColor, ascii: true},
	} {
		t.Run(env, func(t *testing.T) {
			game := newPlayer(t, env).start("play --mode step --seed 1")
			game.expect("Press a direction", `[●*▝']`)
			game.press("saasssssss")
			game.expect(`Length +6`)
			game.press("p")
			game.choose("Save and go to menu")
			game.choose("Settings")
			game.expectGone("High scores")
			game.moveTo("Edges")
			game.leave()

			output := game.transcript()
			if found := can.never.FindString(output); found != "" {
				t.Errorf("it sent the colour %q", found)
			}
			if can.never != anyColor && !anyColor.MatchString(output) {
				t.Error("it sent no colour")
			}
			if ascii := !strings.ContainsFunc(output, func(r rune) bool { return r > unicode.MaxASCII }); ascii != can.ascii {
				t.Errorf("all ASCII: %t, want %t", ascii, can.ascii)
			}
		})
	}
}

func TestBoardLinesUpWithWideSymbols(t *testing.T) {
	game := newPlayer(t, "RUNEWIDTH_EASTASIAN=1").start("play --glyphs symbols --level windmill --seed 1")
	game.expect("Press a direction", "□", "●", "★")
	// The emulator draws the symbols narrow, and even so each one must keep its two columns.
	rows := regexp.MustCompile(`(?m)^.*?\|.*?\|`).FindAllString(game.screen(), -1)
	if len(rows) != 20 {
		t.Fatalf("%d rows in\n%s", len(rows), game.screen())
	}
	for _, row := range rows {
		if utf8.RuneCountInString(row) != utf8.RuneCountInString(rows[0]) {
			t.Errorf("%q does not line up with %q", row, rows[0])
		}
	}
}
