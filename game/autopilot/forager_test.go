package autopilot

import (
	"testing"

	"snake/game"
)

func TestAStallOnALargeBoardIsLongAndSafe(t *testing.T) {
	g := start(t, open(game.Classic, game.MaxSide, game.MaxSide, 1))
	f := newForager(newGrid(g))
	for g.Status() == game.Playing && g.Longest() < 80 {
		d, _ := f.steer(g)
		g.Step(d)
	}
	for range 20 {
		f.look(g)
		plan := f.stall(g)
		if len(plan) < 2 {
			t.Fatalf("move %d: the plan is %v", g.Moves(), plan)
		}
		for _, c := range plan {
			g.Step(f.toward(f.cell(g.Snakes()[0].Head()), c))
			if head := g.Snakes()[0].Head(); g.Status() != game.Playing || head != f.points[c] {
				t.Fatalf("move %d: %s at %v, planned %v", g.Moves(), g.Status(), head, f.points[c])
			}
		}
	}
}
