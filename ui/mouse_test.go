package ui

import (
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/ui/internal/mouse"
)

// clickAgain clicks where the last click was.
func (r *rig) clickAgain() *rig {
	return r.settle().send(r.clicked)
}

func TestADoubleClickDoesNotFallThrough(t *testing.T) {
	for _, entry := range []string{"Play", "New game", "Campaign", "Daily", "High scores", "Settings", "More"} {
		r := newRig(t).open(Welcome()).click(entry)
		equal(t, "the screen after a second and a third click on "+entry, r.text(), r.clickAgain().clickAgain().text())
	}
}

func TestADoubleClickAnswersNoQuestion(t *testing.T) {
	r := newRig(t, "speed", "9").open(Welcome()).resize(40, 14).press(toSettings + " end")
	r.click("enter choose").clickAgain().sees("► No").wait(mouse.DoubleClickTime).click("Yes").press("home").sees("← 5 →")
}

func TestQuickClicksOnAnArrowAllCount(t *testing.T) {
	r := newRig(t).open(Welcome()).press(toSettings).click("→").clickAgain().clickAgain()
	equal(t, "speed", r.settle().app.settings.Speed, 8)
}

func TestAClickOnAHintPressesItsKey(t *testing.T) {
	r := newRig(t).open(Welcome()).press(toHelp).click("back").sees("Statistics").lacks("U-turn")
	r.wait(time.Second).click("↑").sees("► Achievements")
	r.play(game.Classic, 1).eat(1).crash().press("A d a").click("save name").sees("Play again")
	equal(t, "name", r.scores()[0].Name, "Ada")
	equal(t, "left", r.play(game.Classic, 1).resize(100, 30).wait(time.Second).press("up").click("save and leave").hasQuit(), true)
}

func TestNothingUnderADialogTakesClicks(t *testing.T) {
	newRig(t).open(Welcome()).resize(120, 35).press(toSettings + " end enter").click("Speed").sees("► No")
}

func TestAPageThatIsTooHighScrolls(t *testing.T) {
	r := newRig(t).open(Welcome()).resize(40, 14).press(toHelp).sees("How to play", "scroll").lacks("U-turn")
	for range 10 {
		r.send(tea.MouseMsg{Button: tea.MouseButtonWheelDown})
	}
	r.sees("U-turn").lacks("How to play").press("home").sees("How to play")
	if strings.Contains(r.resize(80, 24).text(), "scroll") {
		t.Error("a page that fits offers to scroll")
	}
}
