package level

import (
	"slices"
	"strings"
	"testing"

	"snake/game"
)

var directions = []game.Direction{game.Up, game.Right, game.Down, game.Left}

func eachLevel(t *testing.T, test func(t *testing.T, l game.Level)) {
	for _, l := range Campaign() {
		t.Run(l.Name, func(t *testing.T) { test(t, l) })
	}
}

func newGame(t *testing.T, l game.Level) *game.Game {
	t.Helper()
	config := game.DefaultConfig()
	config.Mode, config.Seed, config.Levels = game.Campaign, 1, []game.Level{l}
	g, err := game.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// distances searches breadth first through the cells that open accepts, and
// returns how many moves away each is.
func distances(g *game.Game, from game.Point, open func(game.Cell) bool) map[game.Point]int {
	distance := map[game.Point]int{from: 0}
	for queue := []game.Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, d := range directions {
			p := g.Next(queue[0], d)
			if _, seen := distance[p]; !seen && open(g.At(p)) {
				distance[p] = distance[queue[0]] + 1
				queue = append(queue, p)
			}
		}
	}
	return distance
}

func notWall(c game.Cell) bool { return c != game.Wall }

func isFree(c game.Cell) bool { return c != game.Wall && c != game.Body }

// towardFood is a simple player: it takes the shortest way to the food, and
// with none, any free cell.
func towardFood(g *game.Game) game.Direction {
	distance := distances(g, g.Food()[0], isFree)
	best, shortest := game.Straight, -1
	for _, d := range directions {
		p := g.Next(g.Snakes()[0].Head(), d)
		if n, reached := distance[p]; reached && (shortest < 0 || n < shortest) {
			best, shortest = d, n
		} else if shortest < 0 && isFree(g.At(p)) {
			best = d
		}
	}
	return best
}

func TestCampaignHasDistinctLevelsThatNeverSlowDown(t *testing.T) {
	levels := Campaign()
	if len(levels) < 20 {
		t.Fatalf("%d levels, want at least 20", len(levels))
	}
	for i, l := range levels {
		if slices.ContainsFunc(levels[:i], func(e game.Level) bool { return strings.EqualFold(e.Name, l.Name) || e.ID() == l.ID() }) {
			t.Errorf("%s repeats an earlier name or picture", l.Name)
		}
		if i > 0 && l.Speed < levels[i-1].Speed {
			t.Errorf("%s is slower than the level before it", l.Name)
		}
	}
}

func TestCampaignReturnsACopy(t *testing.T) {
	Campaign()[0].Name = "changed"
	if Campaign()[0].Name == "changed" {
		t.Error("a caller changed the campaign")
	}
}

func TestLevelsFitTheScreenAndStateTheirRules(t *testing.T) {
	eachLevel(t, func(t *testing.T, l game.Level) {
		if l.Size.Width > 26 || l.Size.Height > 20 {
			t.Errorf("the board is %s, want at most 26x20", l.Size)
		}
		if l.Name == "" || len(l.Name) > 16 {
			t.Errorf("the name takes %d columns, want 1 to 16", len(l.Name))
		}
		if l.Goal == 0 || l.Speed == 0 || l.Edges == 0 {
			t.Errorf("goal %d, speed %d, edges %q: want all three", l.Goal, l.Speed, l.Edges)
		}
	})
}

func TestAllFloorIsReachableAndNoneIsADeadEnd(t *testing.T) {
	eachLevel(t, func(t *testing.T, l game.Level) {
		g := newGame(t, l)
		reached := distances(g, l.Head, notWall)
		if floor := l.Size.Width*l.Size.Height - len(l.Walls); len(reached) != floor {
			t.Errorf("%d of %d cells are reachable", len(reached), floor)
		}
		for p := range reached {
			exits := slices.DeleteFunc(slices.Clone(directions), func(d game.Direction) bool { return g.At(g.Next(p, d)) == game.Wall })
			if len(exits) < 2 {
				t.Errorf("%v is a dead end", p)
			}
		}
	})
}

func TestSnakeStartsWholeAndSafe(t *testing.T) {
	eachLevel(t, func(t *testing.T, l game.Level) {
		g := newGame(t, l)
		if length := g.Snakes()[0].Len(); length != 5 {
			t.Errorf("the snake starts %d long, want 5", length)
		}
		for move := 1; move <= 3; move++ {
			if g.Step().Has(game.Crashed) {
				t.Fatalf("crashed on move %d", move)
			}
		}
	})
}

func TestSimplePlayerReachesEveryGoal(t *testing.T) {
	eachLevel(t, func(t *testing.T, l game.Level) {
		t.Parallel()
		g := newGame(t, l)
		for g.Status() == game.Playing && g.Moves() < 10_000 {
			g.Step(towardFood(g))
		}
		if eaten, goal := g.Goal(); g.Status() != game.Won || eaten != goal {
			t.Errorf("%s after %d moves, with %d of %d foods", g.Status(), g.Moves(), eaten, goal)
		}
	})
}
