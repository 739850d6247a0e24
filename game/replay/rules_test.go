package replay

import (
	"strings"
	"testing"

	"snake/game"
)

// These files are of version 3, and are never to be written again. If one fails, a rule or the format has changed.
func TestGoldenReplaysPinBattlesnakeRules(t *testing.T) {
	causes := map[game.Cause]bool{}
	for name, rules := range map[string]game.Rules{
		"battlesnake": game.BattlesnakeRules, "solo": game.BattlesnakeRules, "royale": game.RoyaleRules, "constrictor": game.ConstrictorRules,
	} {
		file := goldenFile(t, "rules/"+name)
		r := read(t, file)
		if again := string(r.Encode()); again != file || !strings.HasPrefix(file, "snake replay 3\n") || r.Game().Rules() != rules {
			t.Errorf("%s is now written as\n%s", name, again)
		}
		for width := 1; width < 30; width++ {
			wantSameReplay(t, wrapped(file, width), file)
		}
		p := r.Player()
		for range p.Len() {
			p.Step()
			for _, s := range p.Game().Snakes() {
				causes[s.Cause()] = true
			}
		}
	}
	for _, cause := range []game.Cause{game.CauseSelf, game.CauseRival, game.CauseHeadOn, game.CauseStarved, game.CauseHazard} {
		if !causes[cause] {
			t.Errorf("no file has a snake eliminated by %s", cause)
		}
	}
}

func TestAFatalTurnBackIsRecorded(t *testing.T) {
	config := configFor(game.Classic, 1)
	config.Rules = game.BattlesnakeRules
	r := start(t, config)
	r.Step(game.Down)
	r.Step(game.Up)
	if got := read(t, string(r.Encode())).Game().Status(); got != game.HitSelf {
		t.Errorf("it plays back as %s", got)
	}
}
