package game

import (
	"slices"
	"strings"
	"testing"
)

// twistIn returns the state of a twist that is on.
func twistIn[T hooks](g *Game) T {
	state, _ := twistOf[T](g)
	return state
}

func kindsOf(g *Game) (kinds []IncidentKind) {
	for _, incident := range g.Incidents() {
		kinds = append(kinds, incident.Kind)
	}
	return kinds
}

func expectIncidents(t *testing.T, g *Game, want ...IncidentKind) {
	t.Helper()
	if got := kindsOf(g); !slices.Equal(got, want) {
		t.Errorf("incidents: got %v, want %v", got, want)
	}
}

// roomy adds empty rows below a picture, so that the board is not crowded.
func roomy(picture string) string {
	row := " " + strings.Repeat(".", len(strings.Fields(picture)[0]))
	return picture + strings.Repeat(row, 4)
}

func TestTwistedMoves(t *testing.T) {
	for _, c := range []struct {
		name                string
		twists              []Twist
		mode                Mode
		before, keys, after string
		cause               Cause
	}{
		{name: "swaps the ends", twists: []Twist{TwistFlip}, before: "..cba*", keys: ".", after: "..abcd"},
		{name: "faces away from the neck", twists: []Twist{TwistFlip}, before: ".... .c.. .ba*", keys: "..", after: ".a.. .b.. .cd."},
		{name: "not into certain death", twists: []Twist{TwistFlip}, before: "cba*.", keys: ".", after: "dcba."},
		{name: "through a portal", twists: []Twist{TwistFlip, TwistPortal}, before: "..ba1 .1...", keys: "..", after: ".abc. ....."},

		{name: "crosses itself", twists: []Twist{TwistHoles}, before: "..... hgfed ..abc", keys: "ww", after: "..a.. ..hgf ..cde"},
		{name: "hits an even cell", twists: []Twist{TwistHoles}, before: ".... gfed .abc", keys: "w", after: ".... gfed .abc", cause: CauseSelf},

		{name: "grows with each move", twists: []Twist{TwistTrail}, before: "ba.*..", keys: "...", after: "edcba."},
		{name: "the tail is solid", twists: []Twist{TwistTrail}, before: "da. cb.", keys: "a", after: "da. cb.", cause: CauseSelf},
		{name: "zen still sheds", twists: []Twist{TwistTrail}, mode: Zen, before: ".cba", keys: ".", after: "..ba"},

		{name: "pulls within 4", twists: []Twist{TwistMagnet}, before: "ba.....*", keys: "..", after: "..ba..*."},
		{name: "pulls into line", twists: []Twist{TwistMagnet}, before: "ba... ...*.", keys: ".", after: ".ba*. ....."},
		{name: "not through a wall", twists: []Twist{TwistMagnet}, before: "...... ba.#*. ......", keys: ".", after: "...... .ba#*. ......"},
		{name: "not between equals", twists: []Twist{TwistMagnet}, mode: Versus, before: "ba..*..AB .........", keys: ".", after: ".ba.*.AB. ........."},

		{name: "heads meet in a portal", twists: []Twist{TwistPortal}, mode: Versus, before: "ba1. BA1.", keys: ".", after: "ba*. BA*.", cause: CauseHeadOn},
		{name: "heads cannot swap through a hole", twists: []Twist{TwistHoles}, mode: Versus, before: "baAB", keys: ".", after: "baAB", cause: CauseHeadOn},
		{name: "names a rival's body", twists: []Twist{TwistFog}, mode: Versus, before: ".ba. CBA.", keys: "s", after: ".ba. CBA.", cause: CauseRival},
		{name: "names a wall", twists: []Twist{TwistFog}, before: ".ba#", keys: ".", after: ".ba#", cause: CauseWall},
	} {
		t.Run(TwistsOf(c.twists...).String()+"/"+c.name, func(t *testing.T) {
			g := scene(t, c.mode, Solid, c.before, c.twists...)
			play(t, g, c.keys)
			expect(t, "board", draw(g), c.after)
			expect(t, "cause", g.Snakes()[0].Cause(), c.cause)
		})
	}
}

func TestFlipKeepsSerialsAndHeadingsInOrder(t *testing.T) {
	g := scene(t, Classic, Solid, "... c.. ba*", TwistFlip)
	expect(t, "flips", g.Probe(0, Point{1, 2}, Right).Flips, true)
	play(t, g, ".")
	want := [4]Segment{{Point{0, 1}, Up, 4}, {Point{0, 2}, Left, 3}, {Point{1, 2}, Left, 2}, {Point{2, 2}, Left, 1}}
	expect(t, "segments", [4]Segment(slices.Collect(g.Snakes()[0].Segments())), want)
	expect(t, "incident", g.Incidents()[0], Incident{Kind: Flipped, At: Point{0, 1}})
}

func TestDriftBounces(t *testing.T) {
	g := scene(t, Zen, Wrap, "....#.# .*..#.. .....a#", TwistDrift)
	twistIn[*drift](g).course[0] = Point{1, 1}
	for _, want := range []Point{{2, 2}, {3, 1}, {2, 0}, {1, 1}, {0, 2}, {1, 1}} {
		before := g.Food()[0]
		play(t, g, ".")
		_, movesLeft := g.Drift(before)
		expect(t, "moves left", movesLeft, 1)
		play(t, g, ".")
		expect(t, "food", g.Food()[0], want)
	}
}

func TestKeyOpensItsLock(t *testing.T) {
	withLock := func() *Game {
		g := scene(t, Classic, Solid, roomy("ba.... ......"), TwistKeys)
		g.wrapped, twistIn[*keys](g).locks[0] = 1, lock{at: Point{4, 0}, key: Point{2, 1}, laid: true}
		g.board.putItem(Point{4, 0}, ItemLock)
		g.board.putItem(Point{2, 1}, ItemKey)
		return g
	}
	g := withLock()
	play(t, g, "...")
	expect(t, "cause", g.Snakes()[0].Cause(), CauseLock)
	expect(t, "status", g.Status(), HitWall)

	g = withLock()
	play(t, g, ".s")
	expect(t, "board", draw(g), roomy("..b.*. ..a..."))
	expectIncidents(t, g, Unlocked)
}

func withCrate(t *testing.T, picture string, at, mark Point) *Game {
	g := scene(t, Classic, Solid, roomy(picture), TwistCrates)
	g.wrapped, twistIn[*crates](g).crates[0] = 1, crate{at: at, mark: mark, laid: true}
	g.board.putItem(at, ItemCrate)
	g.board.putItem(mark, ItemMark)
	return g
}

func TestCrates(t *testing.T) {
	t.Run("becomes food on a mark", func(t *testing.T) {
		g := withCrate(t, "...... ba....", Point{2, 1}, Point{4, 1})
		play(t, g, ".")
		expectIncidents(t, g, Pushed)
		play(t, g, ".")
		expectIncidents(t, g, Delivered)
		expect(t, "board", draw(g), roomy("...... ..ba*."))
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
		g := scene(t, Classic, Solid, roomy("..... ba.*."), TwistShield)
		twistIn[*shield](g).sides[0] = 1 << Left
		g.board.putItem(g.food[0], ItemShield)
		play(t, g, keys)
		expect(t, "cause", g.Snakes()[0].Cause(), want)
		expect(t, "ate", g.Eaten() == 1, want == NoCause)
	}
}

func TestAShieldKeepsTheMagnetOff(t *testing.T) {
	for side, want := range map[Direction]Point{Up: {4, 1}, Down: {3, 1}} {
		g := scene(t, Classic, Solid, roomy("ba.... ....*."), TwistShield, TwistMagnet)
		twistIn[*shield](g).sides[0] = 1 << side
		g.board.putItem(g.food[0], ItemShield)
		play(t, g, ".")
		expect(t, "food shielded at "+side.String(), g.Food()[0], want)
	}
}

func TestPoison(t *testing.T) {
	withPoison := func(mode Mode, at Point) *Game {
		g := scene(t, mode, Solid, roomy("ba...... .*......"), TwistPoison)
		twistIn[*poison](g).doses[0] = dose{at: at, laid: true}
		g.board.putItem(at, ItemPoison)
		return g
	}
	for mode, score := range map[Mode]int{Classic: 25, Step: 4} {
		g := withPoison(mode, Point{2, 0})
		g.score = score
		play(t, g, ".")
		expectIncidents(t, g, Poisoned)
		expect(t, "score", g.Score(), max(0, score-10))
		expect(t, "moves left", g.Snakes()[0].MovesLeft(EffectPoison), 3)
		play(t, g, "ssss")
		expect(t, "board", draw(g), roomy(".....b.. .*...a.."))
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
		g := scene(t, c.mode, Solid, roomy("ba......"), TwistMines)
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
	g := scene(t, Zen, Solid, roomy("ba*......"), TwistStatue)
	play(t, g, "..")
	expect(t, "segments to turn", g.TurningToStone(0), 2)
	stone, _ := g.ItemAt(Point{0, 0})
	expect(t, "stone", stone, Item{Kind: ItemStone, MovesLeft: 9 + 5})
	play(t, g, strings.Repeat(".", 13))
	expect(t, "board", draw(g), roomy("SSS...cba"))
	play(t, g, ".")
	expect(t, "board", draw(g), roomy(".SS...cba"))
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
		g := scene(t, c.mode, Solid, roomy(c.before), TwistBalls)
		twistIn[*balls](g).balls = []ball{{at: c.ball, heading: Left}}
		g.board.putItem(c.ball, ItemBall)
		play(t, g, c.keys)
		expect(t, "board", draw(g), roomy(c.after))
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

func TestFogHidesWhatIsFar(t *testing.T) {
	g := scene(t, Classic, Solid, "ba..........*. ..............", TwistFog)
	seen := func() (picture string) {
		for i := range g.board.cells {
			picture += map[bool]string{true: ".", false: "~"}[g.Visible(g.board.point(int32(i)))]
		}
		return picture
	}
	expect(t, "in play", seen(), ".......~~~~..."+"......~~~~~...")
	g.Quit()
	expect(t, "afterwards", seen(), strings.Repeat(".", 28))
}

func TestPowers(t *testing.T) {
	taken := func(effect Effect) *Game {
		g := scene(t, Classic, Wrap, roomy("fedcba.*.."), TwistPowerups)
		p := twistIn[*powerups](g)
		p.effect, p.at, p.until = effect, Point{6, 0}, 5
		g.board.putItem(p.at, ItemPower)
		play(t, g, ".")
		expect(t, "incident", g.Incidents()[0], Incident{Kind: TookPower, At: p.at, Effect: effect})
		p.until = 1000
		return g
	}
	g := taken(EffectSlow)
	play(t, g, strings.Repeat(".", slowMoves-1))
	expect(t, "half pace", g.Interval(), 2*Interval(5))
	play(t, g, ".")
	expect(t, "full pace", g.Interval(), Interval(5))
	expect(t, "elapsed", g.Elapsed(), (1+2*slowMoves)*Interval(5))

	expect(t, "shrunk length", taken(EffectShrink).Snakes()[0].Len(), 4)

	g = taken(EffectDouble)
	play(t, g, ".")
	expect(t, "double points", g.Score(), 20)

	g = taken(EffectPass)
	play(t, g, "saww")
	expect(t, "status after crossing", g.Status(), Playing)
}

func TestOnlyUsefulPowersAreLaid(t *testing.T) {
	for _, c := range []struct {
		mode     Mode
		shrunkAt int
		want     [effectCount]bool
	}{
		{Classic, startLength, [effectCount]bool{EffectSlow: true, EffectPass: true, EffectDouble: true}},
		{Step, startLength - shrinkAfter, [effectCount]bool{EffectShrink: true, EffectPass: true, EffectDouble: true}},
		{Versus, startLength, [effectCount]bool{EffectSlow: true, EffectPass: true}},
	} {
		config := configFor(c.mode)
		config.Twists = TwistsOf(TwistPowerups)
		g := mustStart(t, config)
		p := twistIn[*powerups](g)
		p.shrunkAt = c.shrunkAt
		var got [effectCount]bool
		for range 50 {
			got[p.choose(g)] = true
		}
		expect(t, c.mode.String(), got, c.want)
	}
}

func TestACrowdedBoardHasOnlyPlainFood(t *testing.T) {
	config := configFor(Classic, levelOf("....@... ........"))
	config.Twists = TwistsOf(TwistKeys, TwistCrates, TwistShield, TwistPoison)
	g := mustStart(t, config)
	expect(t, "foods and items", [2]int{len(g.Food()), len(g.Items())}, [2]int{1, 0})
}

func TestTrailDealsAFoodAgainThatItCutsOff(t *testing.T) {
	g := scene(t, Classic, Solid, "*.c... ..b... ..a... ......", TwistTrail)
	g.config.Food = 1
	play(t, g, "sd")
	expectIncidents(t, g, Redealt)
	expect(t, "the food is on the head's side", g.Food()[0].X > 2, true)
}
