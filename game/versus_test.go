package game

import (
	"fmt"
	"maps"
	"slices"
	"testing"
)

// crowd returns a round of versus with the given bodies, head first, in which no new food appears.
func crowd(t tester, size Size, bodies ...[]Point) *Game {
	t.Helper()
	config := configFor(Versus)
	config.Players, config.Size = len(bodies), MinSize(MaxSnakes)
	g := mustStart(t, config)
	g.config.Food, g.food, g.snakes = 0, nil, nil
	g.board = newBoard(openLevel(size), Solid, false)
	for _, body := range bodies {
		g.snakes = append(g.snakes, lay(g, body))
	}
	g.seats = slices.Clone(g.snakes)
	return g
}

// row returns a body that faces right, with its head on x,y.
func row(x, y, length int) (body []Point) {
	for i := range length {
		body = append(body, Point{x - i, y})
	}
	return body
}

func causesOf(g *Game) (causes []Cause) {
	for _, s := range g.Snakes() {
		causes = append(causes, s.Cause())
	}
	return causes
}

func TestACrashedSnakeLeavesFood(t *testing.T) {
	g := crowd(t, Size{8, 4}, row(7, 0, 7), row(2, 1, 2), row(2, 3, 2))
	expect(t, "events", g.Step(), Crashed)
	expect(t, "board", draw(g), "..*..*.. ..ba.... ........ ..BA....")
	move, out := g.Snakes()[0].Out()
	expect(t, "out", fmt.Sprint(move, out, g.BetweenRounds()), "1 true false")

	g.Step()
	g.Step()
	expect(t, "events", g.Step(Straight, Up), Ate)
	expect(t, "remains", fmt.Sprint(g.Remains()), "[{2 0}]")
	expect(t, "the second's standing", g.Standing(1), Standing{Score: 10, Eaten: 1, Longest: startLength})
	expect(t, "the first's score", g.Score(), 0)

	g.Step()
	winner, _ := g.Winner()
	expect(t, "winner", fmt.Sprint(winner, g.BetweenRounds()), "2 true")
}

func TestACrashedTailStays(t *testing.T) {
	g := crowd(t, Size{8, 4}, row(3, 0, 2), row(5, 0, 2), row(7, 0, 2), row(2, 2, 2), row(2, 3, 2))
	g.Step()
	expect(t, "causes", [5]Cause(causesOf(g)), [5]Cause{CauseRival, CauseRival, CauseEdge})
	culprit, _ := g.Snakes()[0].CrashedInto()
	expect(t, "culprit", culprit, 1)
}

func TestTimeGoesToTheLongestAlive(t *testing.T) {
	g := crowd(t, Size{9, 4}, row(8, 0, 8), row(2, 1, 2), row(2, 3, 3))
	g.roundTime = g.mode.timeLimit - 2*g.Interval()
	g.Step()
	g.Step()
	winner, _ := g.Winner()
	expect(t, "winner", winner, 2)
}

func TestDrawsEndAMatch(t *testing.T) {
	for rounds, want := range map[int]Status{1: TimeUp, RoundsToWin: Playing} {
		config := configFor(Versus)
		config.Rounds = rounds
		g := mustStart(t, config)
		for !g.Deadlocked() {
			g.Step(Up, Down)
		}
		_, decided := g.Champion()
		expect(t, "status, round and champion", fmt.Sprint(g.Status(), g.Round(), decided), fmt.Sprint(want, maxDraws, false))
	}
}

func TestTheLeaderTakesADeadlockedMatch(t *testing.T) {
	config := configFor(Versus)
	config.Rounds = 2
	g := mustStart(t, config)
	for g.Wins(1) == 0 {
		g.Step(Up)
	}
	for g.Status() == Playing {
		g.Step(Up, Down)
	}
	champion, _ := g.Champion()
	expect(t, "champion", champion, 1)
}

func TestSnakesTakeTheMarksInTurn(t *testing.T) {
	level := levelOf("@...#.... ....#.... ....#....") // Each room has its own marks.
	level.Starts = []Placement{{Point{8, 0}, Down}, {Point{7, 0}, Left}, {Point{0, 2}, Up}}
	config := configFor(Versus, level)
	config.Players = 3
	g := mustStart(t, config)
	for _, want := range []string{"[{0 0} {8 0} {7 0}]", "[{8 0} {7 0} {0 0}]"} {
		var heads []Point
		for _, s := range g.Snakes() {
			heads = append(heads, s.Head())
		}
		expect(t, "heads", fmt.Sprint(heads), want)
		checkLinks(t, g)
		for !g.BetweenRounds() {
			g.Step()
		}
		g.NextRound()
	}
}

// randomMatch returns a small match that can be played, at times on a level with scattered walls or warps.
func randomMatch(r *rng, snakes int) Config {
	for {
		twists := Twists(r.below(int(knownTwists) + 1))
		twists &= Twists(r.below(int(knownTwists) + 1)) // Each twist is on one time in four.
		config, least := randomConfig(r, twists), MinSize(snakes)
		config.Mode, config.Players, config.Rounds, config.Speed, config.Levels = Versus, snakes, 1+r.below(2), MinSpeed, nil
		config.Size = Size{least.Width + r.below(3), least.Height + r.below(3)}
		if r.below(3) == 0 {
			level := openLevel(config.Size)
			for range r.below(25) {
				if p := (Point{r.below(level.Size.Width), r.below(level.Size.Height)}); p != level.Head {
					level.Walls = append(level.Walls, p)
				}
			}
			config.Levels = []Level{level}
		}
		if r.below(4) == 0 {
			config = withRandomWarps(r, config)
		}
		if config.Mode == Versus && config.Validate() == nil {
			return config
		}
	}
}

func TestEverySnakeStartsWithRoomAhead(t *testing.T) {
	t.Parallel()
	r := newRNG(1)
	for i := range 500 {
		config := randomMatch(&r, 2+i%5)
		g := mustStart(t, config)
		checkLinks(t, g)
		for _, s := range g.Snakes() {
			for _, p := range g.ahead(s) {
				if cell := g.At(p); cell == Wall || cell == Body {
					t.Fatalf("%+v: snake %d faces %v in %s", config, s.index, p, draw(g))
				}
			}
		}
	}
}

// playChecked verifies after each move that living snakes overlap only where a twist lets them.
func TestMatchesOfSixEndAndRepeat(t *testing.T) {
	t.Parallel()
	r := newRNG(6)
	for range 6 * *gamesPerSet {
		config := randomMatch(&r, MaxSnakes)
		t := labelled{t, config}
		g, again := mustStart(t, config), mustStart(t, config)
		for i, turns := range playChecked(t, g, &r, 100_000) {
			if again.Step(turns...); i%20 == 0 {
				again = again.Clone()
			}
		}
		if g.Status() == Playing || describe(again) != describe(g) {
			t.Fatalf("the match is %s, and the same inputs gave %s and %s", g.Status(), draw(g), draw(again))
		}
	}
}

// fates makes a move on a copy whose snakes are in the given order, and returns what
// becomes of each before anything new is dealt.
func fates(g *Game, turns []Direction, order func([]*Snake)) map[int]string {
	c, fates := g.Clone(), map[int]string{}
	order(c.snakes)
	c.countMove()
	if c.planMoves(turns); c.judgeMoves() || c.settleCrashes() {
		c.advance()
	}
	for _, s := range c.seats {
		fates[s.index] = fmt.Sprint(s.Cause(), bodyOf(s))
	}
	return fates
}

func TestTheOrderOfSeatsDecidesNoCollision(t *testing.T) {
	t.Parallel()
	r, collisions := newRNG(7), 0
	shuffle := func(snakes []*Snake) {
		for i := range snakes {
			j := r.below(i + 1)
			snakes[i], snakes[j] = snakes[j], snakes[i]
		}
	}
	for range 15 * *gamesPerSet {
		for g := mustStart(t, randomMatch(&r, MaxSnakes)); g.Status() == Playing && !g.BetweenRounds() && g.Moves() < 40; {
			turns := eagerTurns(g, &r)
			if a, b := fates(g, turns, slices.Reverse), fates(g, turns, shuffle); !maps.Equal(a, b) {
				t.Fatalf("%v in %s gave %v and %v", turns, draw(g), a, b)
			}
			if g.Step(turns...).Has(Crashed) && slices.Contains(causesOf(g), CauseHeadOn) {
				collisions++
			}
		}
	}
	expect(t, "heads have met", collisions > 10, true)
}
