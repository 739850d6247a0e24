package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func battlesnakeConfig(rules Rules, snakes int, seed uint64) Config {
	config := DefaultConfig()
	config.Rules, config.Size, config.Seed = rules, Size{BattlesnakeSide, BattlesnakeSide}, seed
	if snakes > 1 {
		config.Mode, config.Players, config.Rounds = Versus, snakes, 1
	}
	return config
}

// entrant is a snake as Battlesnake writes it, with its tail repeated while it grows.
type entrant struct {
	body   []Point
	health int
}

// setPosition replaces the snakes and the food of a game under Battlesnake's rules.
func setPosition(g *Game, snakes []entrant, food []Point) {
	g.board = newBoard(g.level, g.config.Edges, false)
	g.seats, g.snakes, g.food = nil, nil, nil
	for _, e := range snakes {
		cells := slices.Compact(slices.Clone(e.body))
		s := lay(g, cells)
		if len(cells) == 1 {
			s.heading = Up
		}
		g.seats, g.snakes = append(g.seats, s), append(g.snakes, s)
		s.growth, s.hunger = len(e.body)-len(cells), MaxHealth-e.health
	}
	for _, p := range food {
		g.addFood(p)
	}
}

// parseEntrant reads a snake such as "90 1,1 2,1 2,1": its health, and then its body.
func parseEntrant(t *testing.T, text string) (e entrant) {
	t.Helper()
	health, body, _ := strings.Cut(text, " ")
	if _, err := fmt.Sscan(health, &e.health); err != nil {
		t.Fatal(err)
	}
	for word := range strings.FieldsSeq(body) {
		var p Point
		if _, err := fmt.Sscanf(word, "%d,%d", &p.X, &p.Y); err != nil {
			t.Fatal(err)
		}
		e.body = append(e.body, p)
	}
	return e
}

// fate writes a living snake as parseEntrant reads it, and an eliminated one as its cause and culprit.
func fate(s *Snake) string {
	if culprit, ok := s.CrashedInto(); ok {
		return fmt.Sprint(s.Cause(), " ", culprit)
	}
	if !s.Alive() {
		return s.Cause().String()
	}
	words := []string{fmt.Sprint(s.Health())}
	for _, p := range s.Body() {
		words = append(words, fmt.Sprintf("%d,%d", p.X, p.Y))
	}
	return strings.Join(words, " ")
}

// moveCase is one move on an 11x11 board. In royale, the left column is hazard.
type moveCase struct {
	name     string
	rules    Rules
	edges    Edges
	snakes   []string
	food     []Point
	keys     string // keys holds one of w, a, s, d and . for each snake.
	want     []string
	wantFood int
}

func runMoveCases(t *testing.T, cases []moveCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			config := battlesnakeConfig(max(c.rules, BattlesnakeRules), len(c.snakes), 0)
			config.Edges = max(c.edges, Solid)
			g := mustStart(t, config)
			var snakes []entrant
			var turns []Direction
			for i, text := range c.snakes {
				snakes = append(snakes, parseEntrant(t, text))
				turns = append(turns, keyDirections[rune(c.keys[i])])
			}
			setPosition(g, snakes, c.food)
			g.safe = g.safe.without(Left)
			g.countMove()
			g.resolveMove(turns)
			for i, s := range g.Snakes() {
				expect(t, fmt.Sprint("snake ", i), fate(s), c.want[i])
			}
			expect(t, "food", len(g.Food()), c.wantFood)
			if g.Status() == Playing && !g.BetweenRounds() {
				checkLinks(t, g)
			}
		})
	}
}

func TestAimHeads(t *testing.T) {
	runMoveCases(t, []moveCase{
		{name: "up at the start", snakes: []string{"100 5,5 5,5 5,5"}, keys: ".", want: []string{"99 5,4 5,5 5,5"}},
		{name: "any way at the start", snakes: []string{"100 5,5 5,5 5,5"}, keys: "s", want: []string{"99 5,6 5,5 5,5"}},
		{name: "the last move again", snakes: []string{"50 5,5 4,5 3,5"}, keys: ".", want: []string{"49 6,5 5,5 4,5"}},
		{name: "into the neck", snakes: []string{"50 5,5 4,5 3,5"}, keys: "a", want: []string{"self"}},
		{name: "into the neck on move two", snakes: []string{"99 5,5 4,5 4,5"}, keys: "a", want: []string{"self"}},
		{name: "off the board", snakes: []string{"50 0,5 1,5 2,5"}, keys: ".", want: []string{"edge"}},
		{name: "across the edge", edges: Wrap, snakes: []string{"50 0,5 1,5 2,5"}, keys: ".", want: []string{"49 10,5 0,5 1,5"}},
	})
}

func TestDrainHealth(t *testing.T) {
	runMoveCases(t, []moveCase{
		{name: "into a hazard", rules: RoyaleRules, snakes: []string{"16 1,5 2,5 3,5"}, keys: ".", want: []string{"1 0,5 1,5 2,5"}},
		{name: "out of a hazard", rules: RoyaleRules, snakes: []string{"16 0,5 0,6 0,7"}, keys: "d", want: []string{"15 1,5 0,5 0,6"}},
		{name: "no hazard outside royale", snakes: []string{"16 1,5 2,5 3,5"}, keys: ".", want: []string{"15 0,5 1,5 2,5"}},
	})
}

func TestFeedSnakes(t *testing.T) {
	runMoveCases(t, []moveCase{
		{name: "the tail is repeated", snakes: []string{"1 5,5 4,5 3,5"}, food: []Point{{6, 5}, {9, 9}}, keys: ".", want: []string{"100 6,5 5,5 4,5 4,5"}, wantFood: 1},
		{name: "and then stays", snakes: []string{"100 6,5 5,5 4,5 4,5"}, keys: ".", want: []string{"99 7,5 6,5 5,5 4,5"}},
		{name: "in a hazard", rules: RoyaleRules, snakes: []string{"1 1,5 2,5 3,5"}, food: []Point{{0, 5}}, keys: ".", want: []string{"100 0,5 1,5 2,5 2,5"}},
		{name: "constrictor's first move", rules: ConstrictorRules, snakes: []string{"100 5,5 5,5 5,5"}, keys: "d", want: []string{"100 6,5 5,5 5,5"}},
		{name: "constrictor's second", rules: ConstrictorRules, snakes: []string{"100 6,5 5,5 5,5"}, keys: "d", want: []string{"100 7,5 6,5 5,5 5,5"}},
		{
			name: "two heads on one food", snakes: []string{"9 4,5 3,5 2,5", "9 6,5 7,5 8,5 9,5"}, food: []Point{{5, 5}}, keys: "..",
			want: []string{"head-on 1", "100 5,5 6,5 7,5 8,5 8,5"},
		},
	})
}

func TestEliminateStarved(t *testing.T) {
	runMoveCases(t, []moveCase{
		{name: "no health left", snakes: []string{"1 5,5 4,5 3,5"}, keys: ".", want: []string{"starved"}},
		{name: "before the edge", snakes: []string{"1 0,5 1,5 2,5"}, keys: ".", want: []string{"starved"}},
		{name: "in a hazard", rules: RoyaleRules, snakes: []string{"15 1,5 2,5 3,5"}, keys: ".", want: []string{"hazard"}},
		{name: "its body is gone", snakes: []string{"1 5,5 4,5 3,5", "9 4,6 4,7 4,8"}, keys: "..", want: []string{"starved", "8 4,5 4,6 4,7"}},
		{name: "its head is gone", snakes: []string{"1 4,5 3,5 2,5 1,5", "9 6,5 7,5 8,5"}, keys: "..", want: []string{"starved", "8 5,5 6,5 7,5"}},
	})
}

func TestEliminateCollided(t *testing.T) {
	runMoveCases(t, []moveCase{
		{name: "after its own tail", snakes: []string{"9 5,5 5,6 6,6 6,5"}, keys: "d", want: []string{"8 6,5 5,5 5,6 6,6"}},
		{name: "into a tail that stays", snakes: []string{"9 5,5 5,6 6,6 6,5 6,5"}, keys: "d", want: []string{"self"}},
		{
			name: "after the tail of one that eats", snakes: []string{"9 5,5 4,5 3,5", "9 3,6 3,7 3,8"}, food: []Point{{6, 5}}, keys: "..",
			want: []string{"100 6,5 5,5 4,5 4,5", "8 3,5 3,6 3,7"},
		},
		{name: "into a body", snakes: []string{"9 5,5 4,5 3,5", "9 4,6 4,7 4,8 4,9"}, keys: "..", want: []string{"8 6,5 5,5 4,5", "rival 0"}},
		{name: "equal heads", snakes: []string{"9 4,5 3,5 2,5", "9 6,5 7,5 8,5"}, keys: "..", want: []string{"head-on 1", "head-on 0"}},
		{name: "a repeated tail counts", snakes: []string{"9 4,5 3,5 2,5 2,5", "9 6,5 7,5 8,5"}, keys: "..", want: []string{"8 5,5 4,5 3,5 2,5", "head-on 0"}},
		{name: "heads that swap", snakes: []string{"9 4,5 3,5 2,5 1,5", "9 5,5 6,5 7,5"}, keys: "..", want: []string{"rival 1", "rival 0"}},
		{
			name: "three heads", snakes: []string{"9 4,5 3,5 2,5", "9 6,5 7,5 8,5 9,5", "9 5,6 5,7 5,8 5,9 5,10"}, keys: "...",
			want: []string{"head-on 2", "head-on 2", "8 5,5 5,6 5,7 5,8 5,9"},
		},
		{
			name: "one that left the board is gone", snakes: []string{"9 0,5 1,5 2,5", "9 1,6 1,7 1,8", "9 9,9 8,9 7,9"}, keys: "...",
			want: []string{"edge", "8 1,5 1,6 1,7", "8 10,9 9,9 8,9"},
		},
		{
			name: "one that collides is still there", snakes: []string{"9 5,5 4,5 3,5", "9 4,6 4,7 4,8", "9 9,9 8,9 7,9"}, keys: "a..",
			want: []string{"self", "rival 0", "8 10,9 9,9 8,9"},
		},
	})
}
