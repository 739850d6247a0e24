package replay

import (
	"strings"
	"testing"

	"snake/game"
)

func TestGoldenReplayPinsEveryKindOfWarp(t *testing.T) {
	file := goldenFile(t, "warps")
	r := read(t, file)
	if again := string(r.Encode()); again != file {
		t.Errorf("it is now written as\n%s", again)
	}
	p, taken := r.Player(), map[rune]bool{}
	for range p.Len() {
		p.Step()
		for _, incident := range p.Game().Incidents() {
			if warp, _ := p.Game().WarpAt(incident.At); incident.Kind == game.Warped {
				taken[warp.Letter] = true
			}
		}
	}
	if len(taken) != len(r.Game().Level().Warps) {
		t.Errorf("it takes only the warps %v", taken)
	}
}

func TestALevelOfFormat2MakesVersion2(t *testing.T) {
	config := read(t, goldenFile(t, "warps")).Game().Config()
	config.Twists = 0
	if file := string(start(t, config).Encode()); !strings.HasPrefix(file, "snake replay 2\n") {
		t.Errorf("it is written as\n%s", file)
	}
}

func TestALevelOfFormat2SurvivesAChatOrAMail(t *testing.T) {
	file := goldenFile(t, "warps")
	for name, paste := range pastings {
		t.Run(name, func(t *testing.T) { wantSameReplay(t, paste(file), file) })
	}
	for width := 5; width < 30; width++ {
		wantSameReplay(t, wrapped(file, width), file)
	}
}
