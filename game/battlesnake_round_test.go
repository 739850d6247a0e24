package game

import (
	"slices"
	"testing"
)

func TestBattlesnakeStart(t *testing.T) {
	seen := map[Point]bool{}
	for seed := range uint64(40) {
		g := mustStart(t, battlesnakeConfig(BattlesnakeRules, 4, seed))
		checkLinks(t, g)
		corners, _ := g.board.startCells()
		for i, s := range g.Snakes() {
			head, food := s.Head(), g.Food()[i]
			seen[head] = true
			expect(t, "body", slices.Equal(s.Body(), []Point{head, head, head}), true)
			expect(t, "health", s.Health(), MaxHealth)
			expect(t, "same kind of start", slices.Contains(corners, head), slices.Contains(corners, g.Snakes()[0].Head()))
			expect(t, "way to its food", Point{abs(food.X - head.X), abs(food.Y - head.Y)}, Point{1, 1})
			expect(t, "food on the border", min(food.X, food.Y) == 0 || max(food.X, food.Y) == 10, true)
		}
		expect(t, "centre food", slices.Equal(g.Food()[4:], []Point{{5, 5}}), true)
	}
	expect(t, "start cells", len(seen), 8)
	expect(t, "food in constrictor", len(mustStart(t, battlesnakeConfig(ConstrictorRules, 2, 0)).Food()), 0)
}

func TestSpawnFood(t *testing.T) {
	const tries = 5000
	g, extra := mustStart(t, battlesnakeConfig(BattlesnakeRules, 1, 1)), 0
	snakes := []entrant{parseEntrant(t, "9 5,5 4,5 3,5")}
	for range tries {
		setPosition(g, snakes, nil)
		g.spawnFood()
		expect(t, "food on an empty board", len(g.Food()), 1)
		expect(t, "next to the head", g.board.distance(g.Food()[0], Point{5, 5}) == 1, false)
		g.spawnFood()
		extra += len(g.Food()) - 1
	}
	if percent := 100 * extra / tries; percent < 12 || percent > 15 {
		t.Errorf("%d%% of moves bring an extra food", percent)
	}
}

func TestSpreadHazards(t *testing.T) {
	g := mustStart(t, battlesnakeConfig(RoyaleRules, 2, 1))
	for range ShrinkEvery - 1 {
		g.spreadHazards()
	}
	expect(t, "hazards before move 25", len(g.Hazards()), 0)
	g.spreadHazards()
	expect(t, "hazards after it", len(g.Hazards()), BattlesnakeSide)
	for range 2 * BattlesnakeSide * ShrinkEvery {
		g.spreadHazards()
	}
	expect(t, "hazards in the end", len(g.Hazards()), BattlesnakeSide*BattlesnakeSide)
}

// Every board from the smallest up takes every number of snakes, and a copy plays on as the game does.
func TestBattlesnakeGamesStayConsistent(t *testing.T) {
	for seed := range uint64(90) {
		r := newRNG(seed)
		config := battlesnakeConfig(AllRules()[1+seed%3], 1+r.below(MaxSnakes), seed)
		config.Size = Size{MinBattlesnakeSide + r.below(5), MinBattlesnakeSide + r.below(5)}
		config.Edges = Solid + Edges(r.below(2))
		g := mustStart(t, config)
		for g.NextRound(); g.Status() == Playing; g.NextRound() {
			checkLinks(t, g)
			_, limited := g.TimeLeft()
			expect(t, "time limit", limited, false)
			turns, twin := eagerTurns(g, &r), g.Clone()
			expect(t, "events of a copy", twin.Step(turns...), g.Step(turns...))
			for i, s := range g.Snakes() {
				expect(t, "snake of a copy", fate(twin.Snakes()[i]), fate(s))
			}
		}
	}
}

func TestStarvingEndsASoloGame(t *testing.T) {
	g := mustStart(t, battlesnakeConfig(BattlesnakeRules, 1, 0))
	setPosition(g, []entrant{parseEntrant(t, "1 5,5 4,5 3,5")}, nil)
	expect(t, "events", g.Step(), Crashed)
	expect(t, "status", g.Status(), Starved)
}

func TestBattlesnakeRulesRefuseWhatTheyLack(t *testing.T) {
	for want, change := range map[string]func(*Config){
		"rules royale do not go with mode zen: use classic, step or versus": func(c *Config) { c.Mode = Zen },
		"rules royale take no twists":                                       func(c *Config) { c.Twists = TwistsOf(TwistFog) },
		"rules royale take no level":                                        func(c *Config) { c.Levels = []Level{openLevel(c.Size)} },
		"rules royale set their own start":                                  func(c *Config) { c.Start = Random },
		"board 9x6 is out of range: use 7x7 to 200x200":                     func(c *Config) { c.Size = Size{9, 6} },
		"a game needs known rules":                                          func(c *Config) { c.Rules = 9 },
	} {
		config := battlesnakeConfig(RoyaleRules, 1, 0)
		change(&config)
		if err := config.Validate(); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
