//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
)

func TestKeysSteerHoweverTheyArrive(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		reads []string
		moves string
	}{
		"joined letters":     {[]string{"wWaAkh"}, "wwaawa"},
		"joined arrows":      {[]string{up + left + left + "w" + right}, "waawd"},
		"application arrows": {[]string{"\x1bOA\x1bOD"}, "wa"},
		"a split arrow":      {[]string{"w\x1b[", "D"}, "wa"},
		"a split letter":     {[]string{"ц" + "ф"[:1], "ф"[1:]}, "wa"},
		"a paste":            {[]string{"w\x1b[200~aaap\rq\x1b[201~w"}, "ww"},
	} {
		t.Run(name, func(t *testing.T) {
			game := newPlayer(t).play("")
			for _, read := range c.reads {
				game.press(read)
				time.Sleep(20 * time.Millisecond) // This imitates a slow link.
			}
			game.expectPosition(c.moves)
		})
	}
}

func TestKeysTypedAheadAreKept(t *testing.T) {
	p := newPlayer(t)
	game := p.newTerminal()
	game.press(firstFood)
	game.run(p.command(binary, strings.Fields("play "+stepGameFlags)...)).expectPosition(firstFood)
}

func TestCommandsDoNotQueryTheTerminal(t *testing.T) {
	p := newPlayer(t)
	for _, args := range []string{"--version", "--help", "scores", "levels"} {
		command := p.start(args)
		command.expectExit(0)
		if output := command.transcript(); output == "" || strings.Contains(output, esc) {
			t.Errorf("snake %s printed %q", args, output)
		}
	}
}

func TestMenusAnswerTheMouse(t *testing.T) {
	game := newPlayer(t).start("")
	game.press("q")
	game.expect("Settings", "[►>] Play")
	game.press("\x1b[<65;1;1M") // This turns the wheel.
	game.expect("[►>] New game")
	for y, line := range strings.Split(game.screen(), "\n") {
		if before, _, found := strings.Cut(line, "Settings"); found {
			game.press(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", ansi.StringWidth(before)+1, y+1))
		}
	}
	game.expect("[►>] Speed")
}
