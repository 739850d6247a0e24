package stage_test

import (
	"strings"
	"testing"

	"snake/game"
	"snake/ui/internal/kit/text"
	"snake/ui/internal/nav"
	"snake/ui/internal/player/prefs"
	"snake/ui/internal/rig"
)

func twisted(t *testing.T, twists ...game.Twist) *rig.Rig {
	return rig.New(t).Open(nav.Play{Request: prefs.GameRequest{Mode: game.Zen, Twists: new(game.TwistsOf(twists...))}})
}

func TestEachTwistIsExplainedWithAndWithoutAPanel(t *testing.T) {
	for _, twist := range game.AllTwists() {
		r := twisted(t, twist).Resize(76, 24)
		last := strings.Split(r.Text(), "\n")[21]
		line := strings.Fields(strings.Trim(last, " ╰─╯"))
		if len(line) < 2 {
			t.Fatalf("%s has no line in the frame:\n%s", twist, r.Text())
		}
		r.Resize(80, 24).Sees(strings.Join(line[len(line)-2:], " "))
		about := strings.Fields(text.Twists[twist].About[text.English])
		r.Press("space").Resize(40, 24).Sees(about...)
	}
}

func TestThePauseTurnsThroughManyTwists(t *testing.T) {
	r := twisted(t, game.AllTwists()...).Press("space").Sees("Portal:", "twists").Lacks("Power-ups:")
	r.Press("left").Sees("Power-ups:").DialogMustBeWhole()
}

func TestTheTitleNamesAsManyTwistsAsFit(t *testing.T) {
	twisted(t, game.TwistFlip, game.TwistFog, game.TwistKeys, game.TwistMines).Sees("Flip + Keys + Mines + Fog")
}

func TestThingsAreNeverDrawnAsSinglePixels(t *testing.T) {
	twisted(t, game.TwistKeys).Resize(80, 22).Sees("needs 28x23")
	twisted(t, game.TwistFlip).Resize(80, 22).Lacks("needs")
}

func TestALoneSnakeWearsTheChosenSkin(t *testing.T) {
	rig.New(t, "glyphs", "ascii", "skin", "3").Play(game.Classic, 1).Sees("x-Y>")
}

func TestTheLegendShowsAShieldedPortalAsTheBoardDoes(t *testing.T) {
	const portal = "{}"
	for twists, want := range map[game.Twists]int{
		game.TwistsOf(game.TwistPortal):                   3, // Two lie on the board, and one is in the legend.
		game.TwistsOf(game.TwistPortal, game.TwistShield): 0,
	} {
		r := rig.New(t, "glyphs", "ascii").Open(nav.Play{Request: prefs.GameRequest{Mode: game.Zen, Twists: &twists}})
		rig.Equal(t, "plain portals", strings.Count(r.Text(), portal), want)
	}
}
