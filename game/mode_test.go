package game

import (
	"strings"
	"testing"
	"time"
)

// track is a level that is one long straight.
func track(goal, speed int) Level {
	level := levelOf("....@" + strings.Repeat(".", 95))
	level.Goal, level.Speed = goal, speed
	return level
}

func TestModeTraits(t *testing.T) {
	for _, mode := range Modes() {
		expect(t, mode.String()+" is manual", mode.Manual(), mode == Step)
		expect(t, mode.String()+" is ranked", mode.Ranked(), mode != Zen && mode != Versus)
		expect(t, mode.String()+" sets its rules", mode.HasOwnLevels(), mode == Campaign || mode == Daily)
		expect(t, mode.String()+" has a rival", mode.Snakes() == 2, mode == Versus)
	}
}

func TestOnlyModesThatSetRulesTakeEdgesFromTheLevel(t *testing.T) {
	level := track(1, 0)
	level.Edges = Wrap
	for mode, want := range map[Mode]Edges{Classic: Solid, Daily: Wrap, Campaign: Wrap} {
		expect(t, mode.String(), mustStart(t, configFor(mode, level)).Edges(), want)
	}
}

func TestGoalCountsOnlyInACampaign(t *testing.T) {
	g := mustStart(t, configFor(Daily, track(1, 0)))
	expect(t, "events", feed(t, g), Ate)
	expect(t, "status", g.Status(), Playing)
	_, goal := g.Goal()
	expect(t, "goal", goal, 0)
}

func TestArcadeSpeedsUpEveryFiveFoods(t *testing.T) {
	g := mustStart(t, configFor(Arcade, track(0, 0)))
	score := 0
	for eaten := range 40 {
		speed := min(5+eaten/5, MaxSpeed)
		expect(t, "speed", g.Speed(), speed)
		feed(t, g)
		score += 2 * speed
	}
	expect(t, "score", g.Score(), score)
}

func TestArcadeBonus(t *testing.T) {
	withBonus := func(at Point) *Game {
		g := scene(t, Arcade, Wrap, "ba...... ........")
		g.bonus = bonus{at: at, left: 10}
		g.board.put(at, Bonus)
		return g
	}
	t.Run("pays what it shows, and adds no length", func(t *testing.T) {
		g := withBonus(Point{4, 0})
		play(t, g, "..")
		shown, _ := g.Bonus()
		expect(t, "bonus", shown, BonusFood{At: Point{4, 0}, Worth: 40, Left: 8, Life: 10})
		expect(t, "events", play(t, g, "."), AteBonus)
		expect(t, "score", g.Score(), 40)
		expect(t, "board", draw(g), "...ba... ........")
	})
	t.Run("runs out", func(t *testing.T) {
		g := withBonus(Point{0, 1})
		play(t, g, ".........")
		shown, _ := g.Bonus()
		expect(t, "last worth", shown.Worth, 5)
		play(t, g, ".")
		expect(t, "board", draw(g), "..ba.... ........")
	})
	t.Run("follows one food in three, with a full timer", func(t *testing.T) {
		config, seen := configFor(Arcade), 0
		for config.Seed = range 600 {
			g := mustStart(t, config)
			feed(t, g)
			if shown, ok := g.Bonus(); ok {
				seen++
				expect(t, "left and worth", [2]int{shown.Left, shown.Worth}, [2]int{26 + 20, 50})
			}
		}
		if seen < 160 || seen > 240 {
			t.Errorf("%d of 600 foods brought a bonus", seen)
		}
	})
}

func TestCampaignCostsALifeAndRestartsTheLevel(t *testing.T) {
	g := mustStart(t, configFor(Campaign, track(2, 0)))
	for lives := 3; lives > 0; lives-- {
		g.NextRound()
		eaten, goal := g.Goal()
		expect(t, "goal", goal, 2)
		expect(t, "lives, progress, length", [3]int{g.Lives(), eaten, g.Snakes()[0].Len()}, [3]int{lives, 0, 5})
		feed(t, g)
		expect(t, "events", play(t, g, "w"), Crashed)
		expect(t, "between rounds", g.BetweenRounds(), lives > 1)
		expect(t, "the crash stays on the board", g.Snakes()[0].Len(), 6)
	}
	expect(t, "status", g.Status(), HitWall)
	expect(t, "score", g.Score(), 30)
}

func TestCampaignPlaysItsLevelsInOrder(t *testing.T) {
	g := mustStart(t, configFor(Campaign, track(2, 3), track(1, 5)))
	play(t, g, "w+")
	expect(t, "first food", feed(t, g), Ate)
	expect(t, "second food", feed(t, g), Ate|Cleared)
	expect(t, "the cleared level stays on the board", g.Level().Goal, 2)
	g.NextRound()
	expect(t, "next goal", g.Level().Goal, 1)
	expect(t, "speed keeps the player's change", g.Speed(), 5+1+2)
	expect(t, "lives carry over", g.Lives(), 2)
	expect(t, "last food", feed(t, g), Ate|Cleared)
	expect(t, "status", g.Status(), Won)
	expect(t, "longest", g.Longest(), 7)
}

func TestCampaignKeepsTheSpeedAroundALevelWithoutOne(t *testing.T) {
	g := mustStart(t, configFor(Campaign, track(1, 3), track(1, 0), track(1, 4), track(1, 6), track(1, 6)))
	for _, want := range []int{5, 5, 7} {
		expect(t, "events", feed(t, g), Ate|Cleared)
		expect(t, "speed", g.Speed(), want)
	}
}

func TestCampaignClearsAFullLevel(t *testing.T) {
	g := mustStart(t, configFor(Campaign, levelOf("....@."), levelOf("@"), levelOf(".@"), track(9, 0)))
	expect(t, "events", play(t, g, "."), Ate|Cleared)
	play(t, g, ".")
	expect(t, "levels that start full are skipped", g.Level().Goal, 9)
	expect(t, "lives", g.Lives(), 3)
}

func TestTimedEndsAfterTwoMinutesOfGameTime(t *testing.T) {
	for keys, moves := range map[string]int{"": 600, "+++++": 2400, "---": 414} {
		g := scene(t, Timed, Wrap, "ba..")
		play(t, g, keys+strings.Repeat(".", moves-1))
		left, limited := g.TimeLeft()
		expect(t, "one move is left", limited && 0 < left && left <= Interval(g.Speed()), true)
		play(t, g, "..")
		left, _ = g.TimeLeft()
		expect(t, "time left", left, 0)
		expect(t, "status", g.Status(), TimeUp)
		expect(t, "moves", g.Moves(), moves)
	}
}

func TestWallsRiseWhereTheyDoNoHarm(t *testing.T) {
	// In each picture, + marks the cells that qualify after the second food.
	for name, picture := range map[string]string{
		"not ahead, and no dead end": "+.++++.+ ba**.... +.++++.+",
		"a ring has no room":         "ba**. .###. .....",
		"a door is never shut":       "ba**.... ..++.+.. ####.### ##.....# ##..+..#",
	} {
		t.Run(name, func(t *testing.T) {
			var built []Point
			for seed := range uint64(300) {
				g := scene(t, Walls, Solid, picture)
				g.rng = newRNG(seed)
				before := g.board.reachable
				play(t, g, ".")
				expect(t, "cells after the first food", g.board.reachable, before)
				play(t, g, ".")
				_, now := marks(draw(g))
				built = append(built, now['#']...)
			}
			got := []byte(strings.ReplaceAll(picture, "+", "."))
			size, _ := marks(picture)
			for _, p := range built {
				if i := p.Y*(size.Width+1) + p.X; got[i] != '#' {
					got[i] = '+'
				}
			}
			expect(t, "places", string(got), picture)
		})
	}
}

func TestVersusJudging(t *testing.T) {
	const draws = noWinner
	for _, c := range []struct {
		name, before, keys string
		winner             int
	}{
		{"the same cell", "ba.AB", "..", draws},
		{"the same food", "ba*AB", "..", draws},
		{"swapped heads", "baAB", "..", draws},
		{"two deaths", "ba. BA.", "ws", draws},
		{"the first hits a wall", "ba. BA.", "w.", 1},
		{"the second hits a wall", "ba. BA.", ".s", 0},
		{"into the rival's neck", ".ba. CBA.", "s.", 1},
		{"into a tail that stays to grow", "ba.. .BA*", "s.", 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := scene(t, Versus, Solid, c.before)
			expect(t, "events", g.Step(keyDirections[rune(c.keys[0])], keyDirections[rune(c.keys[1])]), Crashed)
			winner, decided := g.Winner()
			expect(t, "winner", winner, c.winner)
			expect(t, "decided", decided, c.winner != draws)
			expect(t, "between rounds", g.BetweenRounds(), true)
			expect(t, "board", draw(g), c.before)
		})
	}
}

func TestVersusFollowsTheRivalsLeavingTail(t *testing.T) {
	for before, after := range map[string]string{"baBA.": ".baBA", "BAba.": ".BAba", "baBA. ....*": ".baBA ....*"} {
		g := scene(t, Versus, Solid, before)
		expect(t, "events", play(t, g, "."), 0)
		expect(t, "board", draw(g), after)
	}
}

func TestVersusTimeGoesToTheLonger(t *testing.T) {
	for picture, want := range map[string]int{"cba.. BA...": 0, "ba... BA*..": 1, "ba... BA...": noWinner} {
		g := scene(t, Versus, Wrap, picture)
		for !g.BetweenRounds() {
			g.Step()
		}
		winner, _ := g.Winner()
		expect(t, picture, winner, want)
		expect(t, "round time", g.RoundTime(), 2*time.Minute)
	}
}

func TestVersusGoesToThreeRounds(t *testing.T) {
	g := mustStart(t, configFor(Versus))
	// Each snake starts nearer to one border, and dies there first.
	firstLoses, secondLoses, bothLose := []Direction{Up, Straight}, []Direction{Straight, Down}, []Direction{Up, Down}
	for _, turns := range [][]Direction{firstLoses, secondLoses, bothLose, firstLoses, secondLoses, firstLoses} {
		expect(t, "status", g.Status(), Playing)
		for range g.Size().Height {
			if g.Step(turns...).Has(Crashed) {
				break
			}
		}
	}
	winner, _ := g.Winner()
	expect(t, "status", g.Status(), Won)
	expect(t, "winner and wins", [3]int{winner, g.Wins(0), g.Wins(1)}, [3]int{1, 2, 3})
}
