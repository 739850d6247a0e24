//go:build unix

package e2e

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

// expectText waits until the output holds a text. It does not look at the screen,
// since Wine breaks lines in the middle of words and of escape sequences.
func (t *terminal) expectText(text string) {
	t.Helper()
	t.await(text, func() bool {
		return strings.Contains(ansi.Strip(strings.ReplaceAll(t.transcript(), "\r\r\n", "")), text)
	})
}

// .ci/ports runs this test on the builds for Windows and arm64.
func TestShortGame(t *testing.T) {
	const shiftUp = "\x1b[1;2A"
	p := newPlayer(t)
	game := p.start("play " + stepGameFlags)
	game.expectText("direction")
	game.press(shiftUp + strings.TrimPrefix(firstFood, "w") + " ")
	game.expectText("Paused")
	game.press(" " + crash)
	game.expectText("Rank")
	game.press(ctrlC)
	game.expectExit(0)
	p.expectScores("login 10")
}
