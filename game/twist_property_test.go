package game

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

var gamesPerSet = flag.Int("games", 4, "how many games to play with each pair of twists")

// twistedModes holds the modes that take twists. Zen is there twice, as its games last longest.
var twistedModes = []Mode{Classic, Step, Arcade, Timed, Zen, Zen, Versus}

// randomConfig returns a small game, on a level with scattered walls one time in three.
func randomConfig(r *rng, twists Twists) Config {
	config := Config{
		Mode: twistedModes[r.below(len(twistedModes))], Twists: twists,
		Size: Size{MinWidth + r.below(6), MinHeight + r.below(5)}, Edges: Solid + Edges(r.below(2)),
		Speed: 5, Food: 1 + r.below(2)*r.below(MaxFood), Start: Start(r.below(2)), Seed: uint64(r.below(1 << 30)),
	}
	if config.Mode != Versus && r.below(3) == 0 {
		level := openLevel(Size{1 + r.below(14), 1 + r.below(11)})
		for range r.below(level.Size.Width*level.Size.Height/3 + 1) {
			if p := (Point{r.below(level.Size.Width), r.below(level.Size.Height)}); p != level.Head {
				level.Walls = append(level.Walls, p)
			}
		}
		config.Levels = []Level{level}
	}
	return config
}

// harmfulThings returns every item or wall that would harm a head that came straight at it.
func harmfulThings(g *Game) map[Point]ItemKind {
	things := map[Point]ItemKind{}
	for _, item := range g.Items() {
		if solidItems[item.Kind] != NoCause || item.Kind == ItemPoison || item.Kind == ItemShield {
			things[item.At] = item.Kind
		}
	}
	return things
}

func happenedAt(g *Game, kind IncidentKind, p Point) bool {
	return slices.ContainsFunc(g.Incidents(), func(i Incident) bool { return i.Kind == kind && i.At == p })
}

// checkFair verifies that nothing harmful has appeared on or ahead of a head.
func checkFair(t tester, g *Game, before map[Point]ItemKind) {
	t.Helper()
	now := harmfulThings(g)
	for _, s := range g.snakes {
		p := s.Head()
		for range 1 + clearAhead {
			item, _ := g.ItemAt(p)
			cameFrom := g.Next(p, item.Heading.Opposite())
			switch kind := now[p]; {
			case happenedAt(g, WallBuilt, p):
				t.Fatalf("a wall appeared at %v in %s", p, draw(g))
			case kind == NoItem || kind == before[p]:
			case kind == ItemShield && !item.Sides.has(s.Heading().Opposite()):
			case kind == ItemBall && before[cameFrom] == ItemBall:
			case kind == ItemCrate && (before[p] == ItemLock || happenedAt(g, Pushed, p)):
			default:
				t.Fatalf("a %v appeared at %v in %s", kind, p, draw(g))
			}
			p = g.board.follow(p, s.Heading())
		}
	}
}

// checkFoodCanBeHad searches from the heads for a food to enter, a key, or a
// crate to push. Only what stays for good blocks the search.
func checkFoodCanBeHad(t tester, g *Game) {
	t.Helper()
	seen, free := make([]bool, len(g.board.cells)), 0
	var queue []Point
	for _, s := range g.snakes {
		queue = append(queue, s.Head())
	}
	for i := 0; i < len(queue); i++ {
		for _, d := range directions {
			p := g.board.follow(queue[i], d)
			if g.At(p) == WarpEntrance {
				return // A random warp leads somewhere else each time.
			}
			item, _ := g.ItemAt(p)
			switch cell := g.At(p); {
			case cell == Food && !item.Sides.has(d.Opposite()), item.Kind == ItemKey:
				return
			case item.Kind == ItemCrate && g.At(g.Next(p, d)) != Wall && g.board.warpAt(g.Next(p, d)) == nil:
				return
			case cell == Wall || cell == Food || item.Kind == ItemLock || item.Kind == ItemCrate || seen[g.board.index(p)]:
			case cell != Body || g.IsHole(p) || !g.activeTwists.Has(TwistTrail):
				seen[g.board.index(p)], queue = true, append(queue, p)
				if g.board.canHold(p) {
					free++
				}
			}
		}
	}
	// A body that stays can shut a head in with no cell to lay a food on.
	if free > 0 || !g.activeTwists.Has(TwistTrail) && len(g.level.Warps) == 0 && g.board.freeCount()+g.board.itemCount > 0 {
		t.Fatalf("no food can be had in %s", draw(g))
	}
}

// checkProbe verifies that a lone snake's move did what Probe had said.
func checkProbe(t tester, g *Game, said Outcome, events Events) {
	t.Helper()
	s := g.Snakes()[0]
	hit := s.Cause() == CauseBlast || s.Cause() == CauseBall && said.Item != ItemBall
	crashed := events.Has(Crashed|Blocked) && !hit
	landed := s.Head() == said.Lands || said.Flips && s.tail() == said.Lands
	if said.Fatal != crashed || !crashed && (!landed || events.Has(Ate) != (said.Onto == Food)) {
		t.Fatalf("Probe said %+v, but events %b led to %s", said, events, draw(g))
	}
}

// playChecked plays a game with all checks after each move, and returns its inputs.
func playChecked(t tester, g *Game, r *rng, moves int) (inputs [][]Direction) {
	t.Helper()
	checkFair(t, g, nil)
	for range moves {
		if g.NextRound(); g.Status() != Playing {
			break
		}
		checkFoodCanBeHad(t, g)
		turns, before, s := eagerTurns(g, r), harmfulThings(g), g.Snakes()[0]
		said := g.Probe(0, s.Head(), turns[0])
		danger := g.Danger(said.Lands)
		inputs = append(inputs, turns)
		events := g.Step(turns...)
		checkLinks(t, g)
		checkFair(t, g, before)
		if len(g.Snakes()) == 1 {
			checkProbe(t, g, said, events)
			if !said.Fatal && s.Cause() != NoCause && danger != 1 {
				t.Fatalf("a %v struck without warning in %s", s.Cause(), draw(g))
			}
		}
		if g.Mode() == Zen && events.Has(Crashed) {
			t.Fatalf("zen ended with %v in %s", s.Cause(), draw(g))
		}
	}
	return inputs
}

// labelled adds a game's config to each failure.
type labelled struct {
	tester
	config Config
}

func (l labelled) Fatalf(format string, args ...any) {
	l.Helper()
	l.tester.Fatalf("%+v: %s", l.config, fmt.Sprintf(format, args...))
}

// checkTwists plays a random game with a set of twists, then again from its
// inputs, and returns how many foods were eaten.
func checkTwists(t tester, r *rng, twists Twists) int {
	t.Helper()
	return checkReplays(t, r, randomConfig(r, twists))
}

func checkReplays(t tester, r *rng, config Config) int {
	t.Helper()
	t = labelled{t, config}
	g, again := mustStart(t, config), mustStart(t, config)
	for _, turns := range playChecked(t, g, r, 150) {
		again.Step(turns...)
	}
	if describe(again) != describe(g) {
		t.Fatalf("the same inputs gave %s and %s", draw(g), draw(again))
	}
	return g.Eaten()
}

func TestEveryPairOfTwists(t *testing.T) {
	for _, a := range AllTwists() {
		t.Run(a.String(), func(t *testing.T) {
			t.Parallel()
			for _, b := range AllTwists()[a:] {
				r, eaten := newRNG(uint64(TwistsOf(a, b))), 0
				for range *gamesPerSet {
					eaten += checkTwists(t, &r, TwistsOf(a, b))
				}
				expect(t, "ate with "+b.String(), eaten > 0, true)
			}
		})
	}
}

func TestLargerSetsOfTwists(t *testing.T) {
	t.Parallel()
	r := newRNG(1)
	for range 25 * *gamesPerSet {
		checkTwists(t, &r, Twists(r.below(int(knownTwists)+1)))
	}
	for range *gamesPerSet {
		checkTwists(t, &r, knownTwists)
		checkTwists(t, &r, knownTwists&^TwistsOf(TwistTrail))
	}
}

func TestCloneKeepsEveryTwist(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		r := newRNG(rapid.Uint64().Draw(t, "seed"))
		checkClone(t, randomConfig(&r, Twists(r.below(int(knownTwists)+1))), eagerTurns)
	})
}

func TestATwistShiftsNoOtherDraws(t *testing.T) {
	config := configFor(Classic)
	config.Food = 3
	for _, twist := range []Twist{TwistDrift, TwistShield, TwistPoison, TwistPowerups} {
		plain := mustStart(t, config)
		twisted := config
		twisted.Twists = TwistsOf(twist)
		expect(t, "the game's generator with "+twist.String(), mustStart(t, twisted).rng, plain.rng)
	}
}
