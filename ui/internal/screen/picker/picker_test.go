package picker_test

import (
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"snake/ui/internal/nav"
	"snake/ui/internal/rig"
	"snake/ui/internal/screen/picker"
)

func TestADemoRunsOnlyWhileSomebodyMayBeLooking(t *testing.T) {
	for _, keys := range []string{"", rig.ToNewGame, rig.ToCampaign, rig.ToDaily, rig.ToSettings, rig.ToSettings + " end enter", rig.ToMore} {
		r := rig.New(t).Open(nav.Welcome{}).Press(keys)
		runs := func(when string, want bool) {
			t.Helper()
			rig.Equal(t, keys+": the clock runs "+when, r.Settle().App.Clock.Running(), want)
		}
		runs("at first", true)
		r.Send(tea.BlurMsg{})
		runs("without focus", false)
		r.Press("x")
		runs("after a key", true)
		r.Resize(50, 24)
		runs("without room for the preview", false)
		r.Resize(80, 24)
		runs("with room again", true)
		r.Now = r.Now.Add(picker.IdleAfter)
		r.Wait(time.Second)
		runs("after a minute", false)
		r.Press("x")
		runs("after the next key", true)
	}
}
