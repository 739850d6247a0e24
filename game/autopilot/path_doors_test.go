package autopilot

import (
	"testing"

	"snake/game"
)

func TestRatesWhatANewWallWouldShutIn(t *testing.T) {
	g := start(t, levelFrom(game.Classic,
		"..........",
		"..........",
		"##..#.....",
		"..........",
		".......@..",
		"..........",
	))
	p := newPathPilot(newGrid(g))
	p.replan(g)
	p.doors.rate(p.body)
	for at, want := range map[game.Point]int32{
		{X: 7, Y: 2}: 0,      // Nothing is near.
		{X: 1, Y: 0}: noWall, // The corner would be a dead end.
		{X: 2, Y: 0}: 4,      // The 2×2 cells in the corner would be left with one door.
	} {
		if got := p.doors.damage[p.cell(at)]; got != want {
			t.Errorf("%v: damage %d, want %d", at, got, want)
		}
	}
}
