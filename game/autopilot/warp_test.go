package autopilot

import (
	"testing"

	"snake/game"
	"snake/game/level"
)

// warpLevels each have rooms that only warps connect.
var warpLevels = map[string]string{
	"two-way": `
#######################
#..........#..........#
#..........#..........#
#......@...#..........#
#..........#..........#
#....A.....#.....A....#
#..........#..........#
#..........#..........#
#..........#..........#
#######################`,
	"one-way": `
#######################
#..........#..........#
#..........#..........#
#......@...#.....B....#
#..........#..........#
#...b......#..........#
#.......A..#....a.....#
#..........#..........#
#..........#..........#
#######################`,
	"random": `
#######################
#..........#..........#
#..........#..........#
#......@...#..........#
#..........#..........#
#..........#.....B....#
#....A.....#..........#
#..........#..........#
#..........#..........#
#######################`,
}

func warpLevel(t *testing.T, name string) game.Level {
	t.Helper()
	l, err := level.Parse(name, []byte("format = 2\ngoal = 12\nstart"+warpLevels[name]+"\nend\n"))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestClearsLevelsWithWarpsAndTwists(t *testing.T) {
	t.Parallel()
	for name := range warpLevels {
		l := warpLevel(t, name)
		for _, twist := range game.AllTwists() {
			if l.Twists = game.TwistsOf(twist); twist == game.TwistTrail {
				l.Twists = 0 // A trail leaves too little room for the goal.
			}
			config := game.DefaultConfig()
			config.Mode, config.Levels, config.Seed = game.Campaign, []game.Level{l}, 1
			if g := play(t, config); g.Status() != game.Won {
				t.Errorf("%s with %s: %s after %d foods", name, l.Twists, g.Status(), g.Eaten())
			}
		}
	}
}

func TestNeverAsksWhereARandomWarpLeads(t *testing.T) {
	t.Parallel()
	config := game.DefaultConfig()
	config.Levels = []game.Level{warpLevel(t, "random")}
	g := start(t, config)
	if playFor(g, honestView{g, t}, 20); g.Eaten() < 20 {
		t.Errorf("%s after %d foods", g.Status(), g.Eaten())
	}
}

func TestPushesACrateThatLiesBesideAOneWayWarp(t *testing.T) {
	config := game.DefaultConfig()
	config.Levels, config.Twists, config.Seed = []game.Level{warpLevel(t, "one-way")}, game.TwistsOf(game.TwistCrates), 0
	for ; config.Seed < 10; config.Seed++ {
		g := start(t, config)
		if playFor(g, g, 10); g.Eaten() < 10 {
			t.Errorf("seed %d: %s after %d foods", config.Seed, g.Status(), g.Eaten())
		}
	}
}
