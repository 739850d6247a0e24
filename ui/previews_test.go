package ui

import (
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/game"
	"snake/game/level"
	"snake/ui/internal/picker"
)

func TestADemoRunsOnlyWhileSomebodyMayBeLooking(t *testing.T) {
	for _, keys := range []string{"", toNewGame, toCampaign, toDaily, toSettings, toSettings + " end enter", toMore} {
		r := newRig(t).open(Welcome()).press(keys)
		runs := func(when string, want bool) {
			t.Helper()
			equal(t, keys+": the clock runs "+when, r.settle().app.clock.Running(), want)
		}
		runs("at first", true)
		r.send(tea.BlurMsg{})
		runs("without focus", false)
		r.press("x")
		runs("after a key", true)
		r.resize(50, 24)
		runs("without room for the preview", false)
		r.resize(80, 24)
		runs("with room again", true)
		r.now = r.now.Add(picker.IdleAfter)
		r.wait(time.Second)
		runs("after a minute", false)
		r.press("x")
		runs("after the next key", true)
	}
}

func TestTheDailyScreenTurnsAtMidnight(t *testing.T) {
	r := newRig(t).open(Welcome()).press(toDaily).sees("2026-03-14").wait(12 * time.Hour).sees("2026-03-15")

	r.now = r.now.Add(24 * time.Hour) // The computer has slept, and no timer has fired.
	r.press("enter").sees("2026-03-16", level.Daily(r.now).Levels[0].Name).press("enter")
	equal(t, "seed", r.game().Config().Seed, level.Daily(r.now).Seed)
}

func TestTheWelcomeScreenTurnsAtMidnight(t *testing.T) {
	newRig(t).play(game.Daily, 0).eat(1).endGame().open(Welcome()).sees("best 10").wait(12 * time.Hour).lacks("best 10")
}

func TestContinueDescribesTheLevelThatComesNext(t *testing.T) {
	levels := level.Campaign()
	r := newRig(t).play(game.Campaign, 1).eat(levels[0].Goal).press("p").open(Welcome()).press("up")
	r.sees(levels[1].Name).lacks(levels[0].Name)
	equal(t, "level", r.press("enter").game().Level().Name, levels[1].Name)
}
