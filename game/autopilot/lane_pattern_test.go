package autopilot

import (
	"slices"
	"testing"

	"snake/game"
)

func eachShape(t *testing.T, check func(*testing.T, *grid)) {
	for width := 8; width <= 9; width++ {
		for height := 6; height <= 9; height++ {
			for _, edges := range []game.Edges{game.Solid, game.Wrap} {
				config := openBoard(game.Classic, width, height, 1)
				config.Edges = edges
				t.Run(config.Size.String()+" "+edges.String(), func(t *testing.T) { check(t, newGrid(start(t, config))) })
			}
		}
	}
}

// This property is why a snake on the lanes cannot crash.
func TestCellsThatShareAnExitShareBoth(t *testing.T) {
	eachShape(t, func(t *testing.T, g *grid) {
		l := newLanes(mirror{grid: g})
		for from := range cell(len(g.points)) {
			if from == l.centre {
				continue
			}
			for _, to := range l.exits[from] {
				a, b := l.entries[to][0], l.entries[to][1]
				switch {
				case to == l.centre || !slices.Contains(g.around[from][:], to):
					t.Errorf("%v leads off the lanes, to %v", g.points[from], g.points[to])
				case from != a && from != b:
					t.Errorf("%v is no entry of its exit %v", g.points[from], g.points[to])
				case l.exits[a] != [2]cell{l.exits[b][1], l.exits[b][0]} || (a == b) != (l.otherExit(from, to) == to):
					t.Errorf("the entries of %v have the exits %v and %v", g.points[to], l.exits[a], l.exits[b])
				}
			}
		}
	})
}

func TestEveryStraightBodyFitsTheLanes(t *testing.T) {
	eachShape(t, func(t *testing.T, g *grid) {
		for _, tail := range g.points {
			for _, step := range []game.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
				var body []cell
				for i := range 5 {
					body = append(body, g.cell(game.Point{X: tail.X + i*step.X, Y: tail.Y + i*step.Y}))
				}
				if !slices.Contains(body, noCell) && fitLanes(g, body) == nil {
					t.Errorf("no lanes carry a body from %v in steps of %v", tail, step)
				}
			}
		}
	})
}
