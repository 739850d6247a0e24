package game

import (
	"slices"
	"strings"
	"testing"
)

func TestKeyOpensItsLock(t *testing.T) {
	withLock := func() *Game {
		g := scene(t, Classic, Solid, withRoom("ba.... ......"), TwistKeys)
		twistIn[*keys](g).lay(g, Item{Kind: ItemLock, At: Point{4, 0}}, Item{Kind: ItemKey, At: Point{2, 1}})
		return g
	}
	g := withLock()
	play(t, g, "...")
	expect(t, "cause", g.Snakes()[0].Cause(), CauseLock)
	expect(t, "status", g.Status(), HitWall)

	g = withLock()
	play(t, g, ".s")
	expect(t, "board", draw(g), withRoom("..b.*. ..a..."))
	expectIncidents(t, g, Unlocked)
}

func withCrate(t *testing.T, picture string, at, mark Point) *Game {
	g := scene(t, Classic, Solid, withRoom(picture), TwistCrates)
	twistIn[*crates](g).lay(g, Item{Kind: ItemCrate, At: at}, Item{Kind: ItemMark, At: mark})
	return g
}

func TestCrates(t *testing.T) {
	t.Run("becomes food on a mark", func(t *testing.T) {
		g := withCrate(t, "...... ba....", Point{2, 1}, Point{4, 1})
		play(t, g, ".")
		expectIncidents(t, g, Pushed)
		play(t, g, ".")
		expectIncidents(t, g, Delivered)
		expect(t, "board", draw(g), withRoom("...... ..ba*."))
	})
	t.Run("is solid when it cannot move", func(t *testing.T) {
		g := withCrate(t, "...... ba.#..", Point{2, 1}, Point{2, 3})
		play(t, g, ".")
		expect(t, "cause", g.Snakes()[0].Cause(), CauseCrate)
	})
	t.Run("is dealt again when it is stuck", func(t *testing.T) {
		g := withCrate(t, "...... ..ba..", Point{4, 1}, Point{2, 3})
		play(t, g, ".")
		expectIncidents(t, g, Pushed, Redealt)
		expect(t, "items", len(g.Items()), 0)
	})
	t.Run("takes another crate's mark", func(t *testing.T) {
		g := withCrate(t, "...... ba....", Point{2, 1}, Point{2, 4})
		twistIn[*crates](g).lay(g, Item{Kind: ItemCrate, At: Point{4, 3}}, Item{Kind: ItemMark, At: Point{3, 1}})
		play(t, g, ".")
		expectIncidents(t, g, Delivered)
		expect(t, "items", [2]Item(g.Items()), [2]Item{{Kind: ItemCrate, At: Point{4, 3}, Pair: 2}, {Kind: ItemMark, At: Point{2, 4}, Pair: 2}})
	})
	t.Run("a mark outlasts a snake", func(t *testing.T) {
		g := withCrate(t, "...... ba....", Point{2, 3}, Point{2, 1})
		play(t, g, "...")
		expect(t, "row", strings.Fields(draw(g))[1], "..Mba.")
	})
}

func TestALockOpensIntoACrate(t *testing.T) {
	config := configFor(Zen)
	config.Twists = TwistsOf(TwistKeys, TwistCrates)
	g := mustStart(t, config)
	for !slices.Contains(kindsOf(g), Unlocked) && g.Moves() < 100 {
		g.Step(greedyTurn(g, 0))
	}
	item, _ := g.ItemAt(g.Incidents()[0].At)
	expect(t, "what the lock became", item.Kind, ItemCrate)
}

func TestShieldClosesItsSides(t *testing.T) {
	for keys, want := range map[string]Cause{"..": CauseShield, "wdds": NoCause} {
		g := scene(t, Classic, Solid, withRoom("..... ba.*."), TwistShield)
		twistIn[*shield](g).sides[0] = 1 << Left
		g.board.putItem(g.food[0], ItemShield)
		play(t, g, keys)
		expect(t, "cause", g.Snakes()[0].Cause(), want)
		expect(t, "ate", g.Eaten() == 1, want == NoCause)
	}
}

func TestAShieldLeavesTheSideAwayFromAWallOpen(t *testing.T) {
	shieldsOnAnEdge := 0
	for seed := range uint64(200) {
		config := DefaultConfig()
		config.Size, config.Food, config.Seed, config.Twists = Size{10, 8}, 3, seed, TwistsOf(TwistShield)
		g, err := New(config)
		if err != nil {
			t.Fatal(err)
		}
		for _, item := range g.Items() {
			if g.board.touchesWall(item.At) {
				shieldsOnAnEdge++
			}
			for _, side := range item.Sides.List() {
				if g.At(g.Next(item.At, side.Opposite())) == Wall {
					t.Errorf("seed %d: the food at %v is closed on its side %s", seed, item.At, side)
				}
			}
		}
	}
	expect(t, "some food on an edge has a shield", shieldsOnAnEdge > 0, true)
}

func TestAShieldKeepsTheMagnetOff(t *testing.T) {
	for side, want := range map[Direction]Point{Up: {4, 1}, Down: {3, 1}} {
		g := scene(t, Classic, Solid, withRoom("ba.... ....*."), TwistShield, TwistMagnet)
		twistIn[*shield](g).sides[0] = 1 << side
		g.board.putItem(g.food[0], ItemShield)
		play(t, g, ".")
		expect(t, "food shielded at "+side.String(), g.Food()[0], want)
	}
}

func TestPoison(t *testing.T) {
	withPoison := func(mode Mode, at Point) *Game {
		g := scene(t, mode, Solid, withRoom("ba...... .*......"), TwistPoison)
		twistIn[*poison](g).doses[0] = dose{at: at, laid: true}
		g.board.putItem(at, ItemPoison)
		return g
	}
	for mode, score := range map[Mode]int{Classic: 25, Step: 4} {
		g := withPoison(mode, Point{2, 0})
		g.standings[0].Score = score
		play(t, g, ".")
		expectIncidents(t, g, Poisoned)
		expect(t, "score", g.Score(), max(0, score-10))
		expect(t, "moves left", g.Snakes()[0].MovesLeft(EffectPoison), 3)
		play(t, g, "ssss")
		expect(t, "board", draw(g), withRoom(".....b.. .*...a.."))
	}
	g := withPoison(Classic, Point{5, 0})
	play(t, g, "s")
	expect(t, "items after the food", len(g.Items()), 0)
}

func TestMines(t *testing.T) {
	for _, c := range []struct {
		mode  Mode
		keys  string
		cause Cause
		gone  bool
	}{
		{Classic, ".....", NoCause, true},
		{Classic, "...ss", CauseBlast, true},
		{Zen, "...ss", NoCause, true},
		{Classic, "..s", CauseMine, false},
	} {
		g := scene(t, c.mode, Solid, withRoom("ba......"), TwistMines)
		g.board.putItem(Point{3, 1}, ItemMine)
		play(t, g, c.keys[:1])
		expectIncidents(t, g, MineLit)
		expect(t, "danger beside and beyond", [2]int{g.Danger(Point{4, 2}), g.Danger(Point{5, 1})}, [2]int{4, 0})
		play(t, g, c.keys[1:])
		expect(t, c.keys+" cause", g.Snakes()[0].Cause(), c.cause)
		expect(t, c.keys+" gone", len(g.Items()) == 0, c.gone)
	}
}

func TestStatueLeavesTheBodyThatAte(t *testing.T) {
	g := scene(t, Zen, Solid, withRoom("ba*......"), TwistStatue)
	play(t, g, "..")
	expect(t, "segments to turn", g.TurningToStone(0), 2)
	stone, _ := g.ItemAt(Point{0, 0})
	expect(t, "stone", stone, Item{Kind: ItemStone, MovesLeft: 9 + 5})
	play(t, g, strings.Repeat(".", 13))
	expect(t, "board", draw(g), withRoom("SSS...cba"))
	play(t, g, ".")
	expect(t, "board", draw(g), withRoom(".SS...cba"))
}

func TestBalls(t *testing.T) {
	for _, c := range []struct {
		mode          Mode
		before, after string
		ball          Point
		keys          string
		cause         Cause
	}{
		{Classic, "ba...... ........", "....ba.. ...O....", Point{5, 1}, "....", NoCause},
		{Classic, "ba...... ........", ".....ba. O.......", Point{1, 1}, ".....", NoCause},
		{Classic, "ba...... ........", "..baO... ........", Point{4, 0}, "..", CauseBall},
		{Zen, "ba...... ........", "..ba.O.. ........", Point{4, 0}, "....", NoCause},
	} {
		g := scene(t, c.mode, Solid, withRoom(c.before), TwistBalls)
		twistIn[*balls](g).balls = []ball{{at: c.ball, heading: Left}}
		g.board.putItem(c.ball, ItemBall)
		play(t, g, c.keys)
		expect(t, "board", draw(g), withRoom(c.after))
		expect(t, "cause", g.Snakes()[0].Cause(), c.cause)
	}
}

func TestFoodsBringMinesAndBalls(t *testing.T) {
	config := configFor(Zen)
	config.Twists = TwistsOf(TwistMines, TwistBalls)
	g, exploded := mustStart(t, config), 0
	for g.Eaten() < 20 && g.Moves() < 2000 {
		g.Step(greedyTurn(g, 0))
		for _, kind := range kindsOf(g) {
			if kind == Exploded {
				exploded++
			}
		}
		picture := draw(g)
		expect(t, "mines", strings.Count(picture, "^")+exploded, g.Eaten()/2)
		expect(t, "balls", len(twistIn[*balls](g).balls), min(g.Eaten()/3, 5))
	}
	expect(t, "eaten", g.Eaten(), 20)
}
