package game

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// Every run draws the same cases, unless -rapid.seed on the command line says otherwise.
func init() { _ = flag.Set("rapid.seed", "1") }

func drawLevel(t *rapid.T) Level {
	size := Size{rapid.IntRange(1, 9).Draw(t, "width"), rapid.IntRange(1, 7).Draw(t, "height")}
	cell := rapid.Custom(func(t *rapid.T) Point {
		return Point{rapid.IntRange(0, size.Width-1).Draw(t, "x"), rapid.IntRange(0, size.Height-1).Draw(t, "y")}
	})
	head := cell.Draw(t, "head")
	return Level{
		Size: size, Head: head,
		Walls:     slices.DeleteFunc(rapid.SliceOfN(cell, 0, 12).Draw(t, "walls"), func(p Point) bool { return p == head }),
		Direction: rapid.SampledFrom(directions[:]).Draw(t, "direction"),
		Edges:     rapid.SampledFrom([]Edges{0, Solid, Wrap}).Draw(t, "level edges"),
		Goal:      rapid.IntRange(0, 4).Draw(t, "goal"),
	}
}

func drawConfig(t *rapid.T, mode Mode) Config {
	config := Config{
		Mode:  mode,
		Size:  Size{rapid.IntRange(MinWidth, 11).Draw(t, "width"), rapid.IntRange(MinHeight, 9).Draw(t, "height")},
		Edges: rapid.SampledFrom([]Edges{Solid, Wrap}).Draw(t, "edges"),
		Speed: rapid.IntRange(MinSpeed, MaxSpeed).Draw(t, "speed"),
		Food:  rapid.IntRange(1, MaxFood).Draw(t, "food"),
		Start: rapid.SampledFrom([]Start{Center, Random}).Draw(t, "start"),
		Seed:  rapid.Uint64().Draw(t, "seed"),
	}
	switch {
	case mode == Campaign:
		config.Levels = rapid.SliceOfN(rapid.Custom(drawLevel), 1, 3).Draw(t, "levels")
	case mode == Daily, mode != Versus && rapid.Bool().Draw(t, "on a level"):
		config.Levels = []Level{drawLevel(t)}
	}
	return config
}

// randomTurns returns a random direction for each snake, most often one that it survives.
func randomTurns(g *Game, rng *rng) []Direction {
	turns := make([]Direction, len(g.Snakes()))
	for i, s := range g.Snakes() {
		for range 12 {
			turns[i] = Direction(rng.below(len(directions) + 1))
			if ahead := g.At(g.Next(s.Head(), turns[i])); ahead != Wall && ahead != Body || rng.below(50) == 0 {
				break
			}
		}
	}
	return turns
}

func bodyOf(s *Snake) (body []Point) {
	for segment := range s.Segments() {
		body = append(body, segment.Point)
	}
	return body
}

// naive is the classic game, written as plainly as can be.
type naive struct {
	level         Level
	wrap          bool
	body          []Point
	heading       Direction
	growth, score int
	status        Status
}

func (n *naive) next(p Point, d Direction) (to Point, open bool) {
	offset, size := map[Direction]Point{Up: {0, -1}, Down: {0, 1}, Left: {-1, 0}, Right: {1, 0}}[d], n.level.Size
	to = Point{p.X + offset.X, p.Y + offset.Y}
	if n.wrap {
		to = Point{(to.X + size.Width) % size.Width, (to.Y + size.Height) % size.Height}
	}
	return to, size.Contains(to) && !slices.Contains(n.level.Walls, to)
}

// gradeCells returns the cells in reach, and those among them that are no dead end.
func (n *naive) gradeCells(from Point) (reach []Point, preferred map[Point]bool) {
	reach, preferred = []Point{from}, map[Point]bool{from: true}
	for i := 0; i < len(reach); i++ {
		for _, d := range directions {
			if p, open := n.next(reach[i], d); open && !preferred[p] {
				reach, preferred[p] = append(reach, p), true
			}
		}
	}
	for before := 0; before != len(preferred); {
		before = len(preferred)
		maps.DeleteFunc(preferred, func(p Point, _ bool) bool {
			exits := map[Point]bool{}
			for _, d := range directions {
				if to, _ := n.next(p, d); preferred[to] && to != p {
					exits[to] = true
				}
			}
			return len(exits) < 2
		})
	}
	return reach, preferred
}

func (n *naive) step(turn Direction, food []Point, worth int) {
	if turn != Straight && turn != n.heading.Opposite() {
		n.heading = turn
	}
	to, open := n.next(n.body[0], n.heading)
	rest := n.body
	switch {
	case slices.Contains(food, to):
		n.score += worth
	case n.growth > 0:
		n.growth--
	default:
		rest = rest[:len(rest)-1]
	}
	switch {
	case !open:
		n.status = HitWall
	case slices.Contains(rest, to):
		n.status = HitSelf
	default:
		n.body = append([]Point{to}, rest...)
	}
}

func TestClassicAgreesWithANaiveModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := drawConfig(t, Classic)
		g, rng := mustStart(t, config), newRNG(rapid.Uint64().Draw(t, "inputs"))
		s := g.Snakes()[0]
		model := naive{level: g.Level(), wrap: config.Edges == Wrap, body: bodyOf(s), heading: s.Heading(), growth: 5 - s.Len()}
		reach, preferred := model.gradeCells(s.Head())
		var old []Point
		for range 400 {
			checkLinks(t, g)
			if len(model.body) == len(reach) {
				model.status = Won
			}
			if !slices.Equal(bodyOf(s), model.body) || g.Status() != model.status || g.Score() != model.score {
				t.Fatalf("got %s, %v and %d points, want %+v", draw(g), g.Status(), g.Score(), model)
			}
			if len(g.Food()) != min(config.Food, len(reach)-s.Len()) {
				t.Fatalf("%s should have %d foods", draw(g), config.Food)
			}
			roomLeft := slices.ContainsFunc(reach, func(p Point) bool { return preferred[p] && g.At(p) == Floor })
			for _, p := range g.Food() {
				if !slices.Contains(reach, p) || roomLeft && !preferred[p] && !slices.Contains(old, p) {
					t.Fatalf("%s has food out of reach or in a dead end, at %v", draw(g), p)
				}
			}
			if g.Status() != Playing {
				return
			}
			old = slices.Clone(g.Food())
			turn := randomTurns(g, &rng)[0]
			model.step(turn, old, 2*config.Speed)
			g.Step(turn)
		}
	})
}

func TestWallsNeverSealCellsOffOrMakeDeadEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, rng := mustStart(t, drawConfig(t, Walls)), newRNG(rapid.Uint64().Draw(t, "inputs"))
		model := naive{level: g.Level(), wrap: g.Edges() == Wrap}
		reach, preferred := model.gradeCells(g.Snakes()[0].Head())
		before := g.board.reachable
		for g.Status() == Playing && g.Moves() < 400 {
			g.Step(randomTurns(g, &rng)...)
		}
		model.level.Walls = slices.Clone(model.level.Walls)
		for _, p := range reach {
			if g.At(p) == Wall {
				model.level.Walls = append(model.level.Walls, p)
			}
		}
		built := before - g.board.reachable
		reachNow, preferredNow := model.gradeCells(g.Snakes()[0].Head())
		if built > g.Eaten()/2 || len(reachNow) != len(reach)-built || len(preferredNow) != len(preferred)-built {
			t.Fatalf("%d foods left %d walls in %s", g.Eaten(), built, draw(g))
		}
	})
}

// A second game gets the same inputs, and also starts each round as early as it can.
func TestEveryModeStaysSoundAndRepeatable(t *testing.T) {
	for _, mode := range Modes() {
		t.Run(mode.String(), rapid.MakeCheck(func(t *rapid.T) {
			config := drawConfig(t, mode)
			g, second, rng := mustStart(t, config), mustStart(t, config), newRNG(rapid.Uint64().Draw(t, "inputs"))
			for i := 0; i < 200 && g.Status() == Playing; i++ {
				second.NextRound()
				score, turns := g.Score(), randomTurns(second, &rng)
				if rng.below(20) == 0 {
					change := []func(*Game){(*Game).Faster, (*Game).Slower}[rng.below(2)]
					change(g)
					change(second)
				}
				events := g.Step(turns...)
				checkLinks(t, g)
				if second.Step(turns...) != events || second.rng != g.rng || !slices.Equal(second.board.cells, g.board.cells) {
					t.Fatalf("the same inputs gave %s and %s", draw(g), draw(second))
				}
				if g.Score() < score || g.Score() > score && !events.Has(Ate|AteBonus) {
					t.Fatalf("the score went from %d to %d on events %b", score, g.Score(), events)
				}
				if len(g.Food()) == 0 && g.board.freeCount() > 0 {
					t.Fatalf("%s has no food", draw(g))
				}
				if mode == Portal && len(g.Food())%2 == 1 && len(g.Food())+g.board.freeCount() > 1 {
					t.Fatalf("%s has half a pair", draw(g))
				}
				if mode == Zen && g.Status() != Playing && g.Status() != Won {
					t.Fatalf("zen ended with %v", g.Status())
				}
			}
		}))
	}
}
