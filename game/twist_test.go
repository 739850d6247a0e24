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

// withRoom adds empty rows below a picture, so that the board is not crowded.
func withRoom(picture string) string {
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
		g := scene(t, Classic, Wrap, withRoom("fedcba.*.."), TwistPowerups)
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
