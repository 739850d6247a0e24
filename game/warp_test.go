package game

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// warpLevel reads a picture with the letters A to C as warps.
func warpLevel(picture string) Level {
	size, at := marks(picture)
	l := Level{Size: size, Walls: at['#'], Head: at['@'][0], Direction: Right}
	for letter := byte('A'); letter <= 'C'; letter++ {
		capitals, smalls := at[letter], at[letter-'A'+'a']
		if len(capitals) == 0 {
			continue
		}
		w := Warp{Letter: rune(letter), Kind: RandomWarp, From: capitals[0], Wide: at['+'] != nil}
		if len(capitals) == 2 {
			w.Kind, w.To = TwoWayWarp, capitals[1]
		} else if len(smalls) == 1 {
			w.Kind, w.To = OneWayWarp, smalls[0]
		}
		l.Warps = append(l.Warps, w)
	}
	return l
}

func TestWhereAWarpLeads(t *testing.T) {
	for picture, want := range map[string]Point{
		"@A#.... ..#.A.. ..#....":       {5, 1},
		"@A#.... ..#.a.. ..#....":       {4, 1},
		"@A..... .AB.... ....B..":       {5, 2},
		"@++#..... .+A#.++.. ...#.+A..": {7, 1},
		".++#..... @+A#.++.. ...#.+A..": {7, 2},
		"@++#..... .+A#..a.. ...#.....": {6, 1},
	} {
		g := mustStart(t, configFor(Classic, warpLevel(picture)))
		for len(g.food) > 0 {
			g.removeFood(g.food[0])
		}
		s := g.Snakes()[0]
		expect(t, picture+": Probe", g.Probe(0, s.Head(), Right).Lands, want)
		g.Step()
		expect(t, picture+": head", s.Head(), want)
		expect(t, picture+": heading", s.Heading(), Right)
		expect(t, picture+": incident", g.Incidents()[0].Kind, Warped)
	}
}

func TestAWarpIntoAWallIsACrashThere(t *testing.T) {
	l := warpLevel("...... @A.A#. ......")
	g := mustStart(t, configFor(Classic, l))
	g.Step()
	at, _ := g.Snakes()[0].Crash()
	expect(t, "status", g.Status(), HitWall)
	expect(t, "cell", at, Point{4, 1})
	expect(t, "blocked", slices.Equal(l.BlockedWarps(Solid), []Point{{1, 1}}), true)
}

func TestReachFollowsWarps(t *testing.T) {
	for picture, sealed := range map[string]int{
		"@..#... ...#... ...#...": 9,
		"@..#... .A.#.A. ...#...": 0,
		"@..#... .A.#.a. ...#...": 0,
		"@..#... .a.#.A. ...#...": 8,
		"@..#... .A.#... ...#...": 9,
		"@..#... .A.#.B. ...#...": 0,
		"@..#... ...#.B. ...#...": 8,
	} {
		expect(t, picture, len(warpLevel(picture).Sealed(Solid)), sealed)
	}
}

func TestFoodFollowsASnakeThatCannotGoBack(t *testing.T) {
	for seed := range uint64(20) {
		config := configFor(Classic, warpLevel(".....#..... ...@A#.a... .....#....."))
		config.Seed = seed
		g := mustStart(t, config)
		g.Step()
		expect(t, "the food is in the second room", g.Food()[0].X > 5, true)
	}
}

func TestAFullBoardNeedsNoWarpCell(t *testing.T) {
	config := configFor(Classic, warpLevel("a.@.....A"))
	g := mustStart(t, config)
	for range 200 {
		g.Step()
	}
	expect(t, "status", g.Status(), Won)
	expect(t, "length", g.Longest(), 7)
}

func TestACampaignTakesEachLevelsTwists(t *testing.T) {
	plain, foggy := openLevel(Size{12, 9}), openLevel(Size{12, 9})
	plain.Goal, foggy.Twists = 1, TwistsOf(TwistFog)
	config := configFor(Campaign, plain, foggy)
	g := mustStart(t, config)
	expect(t, "first", g.Twists(), 0)
	for !g.BetweenRounds() {
		g.Step(greedyTurn(g, 0))
	}
	g.NextRound()
	expect(t, "second", g.Twists(), foggy.Twists)
}

// withRandomWarps moves a game onto a level with up to four warps of any kind.
func withRandomWarps(r *rng, config Config) Config {
	level := openLevel(config.Size)
	if len(config.Levels) > 0 {
		level = config.Levels[0]
	}
	cell := func() Point { return Point{r.below(level.Size.Width), r.below(level.Size.Height)} }
	for i := range 1 + r.below(4) {
		with := level
		with.Warps = append(slices.Clone(level.Warps), Warp{'A' + rune(i), TwoWayWarp + WarpKind(r.below(3)), cell(), cell(), r.below(4) == 0})
		if with.validate() == nil {
			level = with
		}
	}
	if config.Levels = []Level{level}; config.Validate() != nil {
		config.Mode, config.Players, config.Rounds = Classic, 0, 0
	}
	return config
}

func TestWarpsWithEveryTwist(t *testing.T) {
	t.Parallel()
	r, eaten := newRNG(7), 0
	for range 3 * *gamesPerSet {
		for _, twists := range []Twists{0, Twists(r.below(int(knownTwists) + 1))} {
			eaten += checkReplays(t, &r, withRandomWarps(&r, randomConfig(&r, twists)))
		}
		for _, twist := range AllTwists() {
			eaten += checkReplays(t, &r, withRandomWarps(&r, randomConfig(&r, TwistsOf(twist))))
		}
	}
	expect(t, "ate", eaten > 0, true)
}

func TestCloneKeepsWarps(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		r := newRNG(rapid.Uint64().Draw(t, "seed"))
		checkClone(t, withRandomWarps(&r, randomConfig(&r, 0)), eagerTurns)
	})
}

// follows reports whether a segment lies one move after another. A flip turns a warp round.
func follows(g *Game, segment, behind Segment) bool {
	leads := func(from, to Point, d Direction) bool {
		p := g.board.follow(from, d)
		return p == to || g.At(p) == WarpEntrance
	}
	return leads(behind.Point, segment.Point, segment.Heading) ||
		g.activeTwists.Has(TwistFlip) && leads(segment.Point, behind.Point, segment.Heading.Opposite())
}

func TestARandomWarpLeavesThreeFreeCellsAhead(t *testing.T) {
	landings := map[Point]bool{}
	for seed := range uint64(40) {
		config := configFor(Classic, warpLevel("@A#...... ..#..#... ..#.....B"))
		config.Seed = seed
		g := mustStart(t, config)
		s := g.Snakes()[0]
		lands := g.Probe(0, s.Head(), Right).Lands
		for p, n := lands, 0; n <= clearAhead; p, n = g.Next(p, Right), n+1 {
			expect(t, "on the way", g.At(p), Floor)
		}
		g.Step()
		expect(t, "head", s.Head(), lands)
		landings[lands] = true
	}
	expect(t, "places", len(landings), 5)
}

func TestWarpsWithAnyNumberOfSnakes(t *testing.T) {
	t.Parallel()
	r := newRNG(6)
	for i := range 10 * *gamesPerSet {
		config := randomConfig(&r, Twists(r.below(2)*r.below(int(knownTwists)+1)))
		config.Mode, config.Levels, config.Size, config.Players = Versus, nil, Size{16, 12}, 2+i%5
		if config = withRandomWarps(&r, config); config.Mode != Versus {
			t.Fatalf("%+v was refused", config)
		}
		checkReplays(t, &r, config)
	}
}
