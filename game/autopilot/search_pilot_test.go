package autopilot

import (
	"testing"

	"snake/game"
)

func TestAStallOnALargeBoardIsLongAndSafe(t *testing.T) {
	g := start(t, openBoard(game.Classic, game.MaxSide, game.MaxSide, 1))
	p := newSearchPilot(newGrid(g))
	for g.Status() == game.Playing && g.Longest() < 80 {
		d, _ := p.steer(g)
		g.Step(d)
	}
	for range 20 {
		p.readBoard(g)
		plan := p.stall(g)
		if len(plan) < 2 {
			t.Fatalf("move %d: the plan is %v", g.Moves(), plan)
		}
		for _, c := range plan {
			g.Step(p.toward(p.cell(g.Snakes()[0].Head()), c))
			if head := g.Snakes()[0].Head(); g.Status() != game.Playing || head != p.points[c] {
				t.Fatalf("move %d: %s at %v, planned %v", g.Moves(), g.Status(), head, p.points[c])
			}
		}
	}
}
