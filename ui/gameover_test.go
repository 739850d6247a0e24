package ui

import (
	"strings"
	"testing"
	"time"

	"snake/game"
)

func TestGameOverClaimsNoPlaceThatAnotherWindowHolds(t *testing.T) {
	r := newRig(t).play(game.Classic, 1).eat(1).press("p").open(Welcome()).press(toContinue).settle()
	other := newRig(t)
	other.path = r.path
	other.open(Welcome()).press(toContinue).eat(2).crash().toMenu().sees("Score 30", "Rank 1").settle()
	r.endGame().toMenu().sees("Score 10", "20 short of the best").lacks("Rank")
}

func TestAfterAChangeOfPlayerEnterPlaysAgain(t *testing.T) {
	newRig(t).withFamily().play(game.Classic, 1).eat(1).crash().press("p 2").sees("Saved as Kid").press("enter").sees("Press a direction")
}

func TestADialogLeavesTheBoardsFrameWhole(t *testing.T) {
	for _, screen := range []string{"game-over", "card", "match-end"} {
		r := newRig(t)
		tour[screen](r)
		r.sees("╰" + strings.Repeat("─", 52) + "╯")
		for line := range strings.Lines(r.text()) {
			if strings.HasPrefix(line, "│") {
				t.Errorf("%s sticks out on the left:\n%s", screen, r.text())
			}
		}
	}
}

func TestADialogBesideACrashLeavesNoScrapsOfThePanel(t *testing.T) {
	r := newRig(t).play(game.Classic, 1)
	for _, key := range []string{"up", "left", "down"} {
		r.press(key).moves(1)
	}
	r.wait(time.Minute).sees("your own body")
	for line := range strings.Lines(r.text()) {
		if strings.Contains(line, "Game over") && !strings.HasSuffix(strings.TrimSpace(line), "│") {
			t.Errorf("the panel shows beside the dialog:\n%s", r.text())
		}
	}
}

func TestADialogWiderThanTheBoardLeavesThePanelsLabels(t *testing.T) {
	r := newRig(t).play(game.Campaign, 1).clearLevel().wait(time.Minute)
	r.resize(60, 19).sees("Speed 4", "Lives", "Goal 5/5").resize(40, 14).sees("enter choose")
}

func TestHistorySaysHowAMatchWent(t *testing.T) {
	r := newRig(t, "rounds", "1")
	r.match("hard,human").results().open(Welcome()).press(toHistory).sees("lost")
	r.match("human,human").press("down").results().open(Welcome()).press(toHistory).sees("won")
}
