package game

import (
	"fmt"
	"testing"
)

// tour steers through every cell of a wrapping square board: along a row, and
// then down, one column further left each time.
func tour(g *Game) Direction {
	if head := g.snakes[0].Head(); head.X+head.Y == g.board.size.Width-1 {
		return Down
	}
	return Right
}

func touring(t tester, mode Mode, side int) *Game {
	level := openLevel(Size{side, side})
	level.Edges = Wrap
	config := configFor(mode)
	config.Size, config.Edges = level.Size, Wrap
	if mode.HasOwnLevels() {
		config.Levels = []Level{level}
	}
	return mustStart(t, config)
}

func TestTourFillsTheBoard(t *testing.T) {
	g := touring(t, Classic, 10)
	for g.Status() == Playing {
		g.Step(tour(g))
		checkLinks(t, g)
	}
	expect(t, "status", g.Status(), Won)
	expect(t, "score", g.Score(), 95*10)
}

func TestMovesAllocateNothing(t *testing.T) {
	for _, mode := range Modes() {
		eaten := 0
		for seed := range uint64(20) {
			config := touring(t, mode, 8).Config()
			config.Food, config.Seed = MaxFood, seed
			// AllocsPerRun rounds down, so a whole round is one run. It warms up on another.
			games := []*Game{mustStart(t, config), mustStart(t, config)}
			allocations := testing.AllocsPerRun(1, func() {
				g := games[0]
				games = games[1:]
				for g.Status() == Playing && !g.BetweenRounds() && g.Moves() < 500 {
					g.Step(tour(g))
				}
				eaten += g.Eaten()
			})
			expect(t, mode.String()+" allocations", allocations, 0)
		}
		expect(t, mode.String()+" ate", eaten > 0, true)
	}
}

func BenchmarkStep(b *testing.B) {
	for _, length := range []int{5, 30_000} {
		b.Run(fmt.Sprint("length=", length), func(b *testing.B) {
			g := touring(b, Classic, MaxSide)
			// Without food, the length holds however long the benchmark runs.
			g.board.clear(g.food[0])
			g.config.Food, g.food = 0, nil
			for range startLength {
				g.Step(tour(g)) // This moves the tail onto the tour.
			}
			g.snakes[0].growth = length - startLength
			for range length {
				g.Step(tour(g))
			}
			b.ReportAllocs()
			for b.Loop() {
				g.Step(tour(g))
			}
			if g.Status() != Playing || g.snakes[0].length != length {
				b.Fatalf("ended as %v at length %d", g.Status(), g.snakes[0].length)
			}
		})
	}
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		mustStart(b, DefaultConfig())
	}
}

// twistedTour returns a game with a snake of a length on its tour, and with
// every kind of thing that its twists lay.
func twistedTour(t tester, twists Twists, length int, seed uint64) *Game {
	g := touring(t, Classic, MaxSide)
	g.board.clear(g.food[0])
	g.config.Food, g.food = 0, nil
	for range startLength {
		g.Step(tour(g))
	}
	g.snakes[0].growth = length - startLength
	for range length {
		g.Step(tour(g))
	}
	g.activeTwists, g.config.Food, g.config.Seed, g.rng = twists, 3, seed, newRNG(seed)
	g.startTwists()
	for range foodsPerBall * maxBalls {
		for _, twist := range g.twists {
			twist.ate(g, g.snakes[0])
		}
	}
	if twists.Has(TwistFlip) {
		g.snakes[0].reverse() // An odd number of foods has turned the snake round.
		statue, _ := twistOf[*statue](g)
		statue.ate(g, g.snakes[0])
	}
	g.restockItems()
	g.layFood(g.cellForFood())
	g.offerFood(g.cellForFood(), g.twists[TwistKeys:])
	g.stockFood()
	return g
}

// tourRun is a number of moves that ends before the first power is dealt.
const tourRun = 190

// clearTour returns the first twistedTour in which nothing lies in the way of a run.
func clearTour(t tester, twists Twists, length int) *Game {
	for seed := uint64(0); ; seed++ {
		start := twistedTour(t, twists, length, seed)
		g, events := start.Clone(), Events(0)
		for range tourRun {
			events |= g.Step(tour(g))
		}
		if events == 0 {
			return start
		}
	}
}

// BenchmarkTwistedStep times moves that deal nothing. Without trail the tail
// moves, and lays stones. Each run of moves starts from a copy of one position.
func BenchmarkTwistedStep(b *testing.B) {
	for _, c := range []struct {
		name   string
		twists Twists
	}{{"all", knownTwists}, {"all but trail", knownTwists &^ TwistsOf(TwistTrail)}} {
		for _, length := range []int{5, 30_000} {
			b.Run(fmt.Sprint(c.name, "/length=", length), func(b *testing.B) {
				start := clearTour(b, c.twists, length)
				g := start.Clone()
				b.ReportAllocs()
				for b.Loop() {
					if g.Moves() == start.Moves()+tourRun {
						b.StopTimer()
						g = start.Clone()
						b.StartTimer()
					}
					if events := g.Step(tour(g)); events != 0 {
						b.Fatalf("events %b after %d moves", events, g.Moves()-start.Moves())
					}
				}
			})
		}
	}
}

func TestTwistedMovesAllocateNothing(t *testing.T) {
	for seed := range uint64(6) {
		config, r := configFor(Zen), newRNG(seed)
		config.Twists, config.Size, config.Seed = knownTwists&^(TwistsOf(TwistTrail)*Twists(seed%2)), Size{14, 12}, seed
		games := []*Game{mustStart(t, config), mustStart(t, config)}
		inputs := playChecked(t, mustStart(t, config), &r, 300)
		allocations := testing.AllocsPerRun(1, func() {
			for _, turns := range inputs {
				games[0].Probe(0, Point{1, 1}, Right)
				games[0].Step(turns...)
			}
			games = games[1:]
		})
		expect(t, "allocations", allocations, 0)
	}
}

// BenchmarkSurvey times the search for what can no longer be had, on the default and the largest board.
func BenchmarkSurvey(b *testing.B) {
	for _, size := range []Size{DefaultConfig().Size, {MaxSide, MaxSide}} {
		b.Run(size.String(), func(b *testing.B) {
			config := configFor(Classic)
			config.Size, config.Twists = size, TwistsOf(TwistTrail)
			g := mustStart(b, config)
			for b.Loop() {
				g.resurvey()
			}
		})
	}
}
