//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestFromTheFirstRunToASavedHighScore(t *testing.T) {
	p := newPlayer(t)
	game := p.start("")
	game.expect("Eat, grow")
	game.press(esc)
	game.choose("Settings")
	game.expectGone("High scores")
	for _, setting := range []struct{ label, keys, shows string }{
		{"Speed", strings.Repeat(right, 4), "9"}, {"Board", left, "small"}, {"Food", strings.Repeat(right, 8), "9"}, {"Glyphs", left, "ascii"},
	} {
		game.moveTo(setting.label)
		game.press(setting.keys)
		game.expect(`(?i)` + setting.label + ` +. ` + setting.shows)
	}
	game.press(esc)
	game.choose("Play")

	// Steering would be a race against the clock, so restart until food lies straight ahead.
	foodAhead := regexp.MustCompile(`@ *\*`)
	for game.expect("Press a direction"); !foodAhead.MatchString(game.board()); game.expect("Press a direction") {
		game.press("p")
		game.expectGone("Press a direction")
		game.choose("Restart")
		game.expect("End this game")
		game.choose("Yes")
	}
	game.press(right + " ")
	game.expect("Paused")
	game.press(" ")
	game.expect("Game over", "wall", `Score \d+ . Rank 1`, "login", "save name")
	points := regexp.MustCompile(`Score (\d+) . Rank`).FindStringSubmatch(game.screen())[1]
	game.press(ctrlU + "Ann" + enter)
	game.expect("Play again")
	game.press("n")
	game.choose("Quit")
	game.expectExit(0)
	game.expectRestored()

	game = p.start("")
	game.choose("High scores")
	game.expect(`1 +Ann +` + points + ` +=+ +\d+ +9 `) // The last number is the speed.
	game.leave()
	p.expectScores("Ann " + points)
}

func TestFlagBeatsLevelBeatsSettingsForOneRun(t *testing.T) {
	p := newPlayer(t)
	data := p.store()
	data.Set("speed", "3")
	p.check(data.Flush())
	level := filepath.Join(t.TempDir(), "pen.level")
	p.check(os.WriteFile(level, []byte("speed = 7\nstart\n########\n#    @ #\n########\nend\n"), 0o600))

	for _, run := range []struct {
		args  []string
		speed string
	}{
		{[]string{"play", "--level", level, "--speed", "9"}, "9"}, {[]string{"play", "--level", level}, "7"}, {[]string{"play"}, "3"},
	} {
		game := p.newTerminal().run(p.command(binary, run.args...))
		game.expect(`Speed +` + run.speed)
		game.leave()
	}
}

func TestWatchAndReplay(t *testing.T) {
	p := newPlayer(t)
	file := filepath.Join(t.TempDir(), "game.replay")
	sim := p.command(binary, append(strings.Fields("sim "+stepGameFlags), "--record", file)...)
	sim.Stdin = strings.NewReader(firstFood)
	p.check(sim.Run())

	viewer := p.newTerminal().run(p.command(binary, "replay", file, "--glyphs", "ascii"))
	viewer.expectPosition(firstFood)
	viewer.leave()

	viewer = p.start("watch --board 8x6 --seed 1 --speed 10")
	viewer.expect("Autopilot", `Score .*[1-9]`)
	viewer.leave()
	p.expectScores()
}

func TestBenchShowsProgressAndWipesIt(t *testing.T) {
	bench := newPlayer(t).start("bench --board 8x6 --seed 1 --games 3")
	bench.expectExit(0)
	bench.expect(`\Awon 3 of 3 games[^#\]]*\z`)
	if !regexp.MustCompile(`\[\.+\] 0/3.*\[#+\.+\] 2/3`).MatchString(bench.transcript()) {
		t.Errorf("no progress bar in %q", bench.transcript())
	}
}
