package app_test

import (
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/ui/internal/kit/mouse"
	"snake/ui/internal/nav"
	"snake/ui/internal/rig"
)

func TestTheConsoleGetsOnlyGlyphsThatItsFontsHave(t *testing.T) {
	visitAll(t, []string{"lang", "zh", "TERM", "linux"}, func(t *testing.T, r *rig.Rig) {
		for _, size := range [][2]int{{80, 25}, {240, 67}} {
			for _, c := range r.Resize(size[0], size[1]).Text() {
				if c > '~' && !strings.ContainsRune("─│┌┐└┘├┤┬┴┼█■↑↓←→", c) {
					t.Fatalf("%q is on the screen:\n%s", c, r.Text())
				}
			}
		}
	})
}

func TestADoubleClickDoesNotFallThrough(t *testing.T) {
	for _, entry := range []string{"Play", "New game", "Campaign", "Daily", "High scores", "Settings", "More"} {
		r := rig.New(t).Open(nav.Welcome{}).Click(entry)
		rig.Equal(t, "the screen after a second and a third click on "+entry, r.Text(), r.ClickAgain().ClickAgain().Text())
	}
}

func TestADoubleClickAnswersNoQuestion(t *testing.T) {
	r := rig.New(t, "speed", "9").Open(nav.Welcome{}).Resize(40, 14).Press(rig.ToSettings + " end")
	r.Click("enter choose").ClickAgain().Sees("► No").Wait(mouse.DoubleClickTime).Click("Yes").Press("home").Sees("← 5 →")
}

func TestQuickClicksOnAnArrowAllCount(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToSettings).Click("→").ClickAgain().ClickAgain()
	rig.Equal(t, "speed", r.Settle().App.Settings.Speed, 8)
}

func TestAClickOnAHintPressesItsKey(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToHelp).Click("back").Sees("► Help").Lacks("U-turn")
	r.Wait(time.Second).Click("↑").Sees("► Settings")
	r.Play(game.Classic, 1).Eat(1).Crash().Press("A d a").Click("save name").Sees("Play again")
	rig.Equal(t, "name", r.Scores()[0].Name, "Ada")
	rig.Equal(t, "left", r.Play(game.Classic, 1).Resize(100, 30).Wait(time.Second).Press("up").Click("save and leave").HasQuit(), true)
}

func TestNothingUnderADialogTakesClicks(t *testing.T) {
	rig.New(t).Open(nav.Welcome{}).Resize(120, 35).Press(rig.ToSettings + " end enter").Click("Speed").Sees("► No")
}

func TestAPageThatIsTooHighScrolls(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Resize(40, 14).Press(rig.ToHelp).Sees("How to play", "scroll").Lacks("U-turn")
	for range 10 {
		r.Send(tea.MouseMsg{Button: tea.MouseButtonWheelDown})
	}
	r.Sees("U-turn").Lacks("How to play").Press("home").Sees("How to play")
	if strings.Contains(r.Resize(80, 24).Text(), "scroll") {
		t.Error("a page that fits offers to scroll")
	}
}

func TestAKeyHeldThroughTheCrashDoesNothing(t *testing.T) {
	for _, firstDelay := range []time.Duration{30, 250, 500, 660} {
		for _, named := range []bool{false, true} {
			r := rig.New(t).Play(game.Step, 1).Eat(1)
			if named {
				r.Crash().Press("enter y").Eat(1)
			}
			for r.Press("up left"); r.Game().Snakes()[0].Head().Y > 0; {
				r.Press("up").CatchUp()
			}
			r.Press("left").Settle().Hold("w", firstDelay*time.Millisecond, 2*time.Second)
			r.Sees(map[bool]string{false: "[player ", true: "► Play again"}[named])
		}
	}
}

func TestAHeldKeyCountsOnce(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Eat(1).Crash().Settle()
	r.Hold("n", 400*time.Millisecond, time.Second).Sees("[n ")
	r.Hold("enter", 400*time.Millisecond, time.Second).Sees("Saved as n", "Play again")
	r.Press("down").Hold("enter", 400*time.Millisecond, time.Second).Sees("► Play ", "New game")
}

func TestAQuickSecondPressCounts(t *testing.T) {
	r := rig.New(t).Play(game.Classic, 1).Eat(1).Crash().Settle()
	for key := range strings.FieldsSeq("A n n a enter") {
		r.Press(key).Wait(80 * time.Millisecond)
	}
	r.Sees("Saved as Anna").Wait(100 * time.Millisecond).Press("enter").Wait(200 * time.Millisecond)
	rig.Equal(t, "moves", r.Game().Moves(), 0)
}

func TestAFirstClickOnAValueOnlySelectsIt(t *testing.T) {
	r := rig.New(t).Open(nav.Welcome{}).Press(rig.ToSettings).Click("solid").Sees("← solid →")
	r.Wait(time.Second).ClickAgain().Sees("← wrap →")
}
