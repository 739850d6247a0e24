package game

import (
	"strings"
	"testing"
	"time"
)

func TestMoves(t *testing.T) {
	for _, c := range []struct {
		name                string
		mode                Mode
		edges               Edges
		before, keys, after string
		status              Status
		events              Events
		score               int
	}{
		{name: "straight on", before: "cba..", keys: ".d", after: "..cba"},
		{name: "turns", before: "... cba ...", keys: "wa", after: ".ab ..c ..."},
		{name: "straight back is ignored", before: "cba.", keys: "a", after: ".cba"},
		{name: "food grows at once", before: "cba*.", keys: ".", after: "dcba.", events: Ate, score: 10},
		{name: "the leaving tail is free", before: "da. cb.", keys: "a", after: "ab. dc."},
		{name: "the body kills", before: "eda .cb", keys: "a", after: "eda .cb", status: HitSelf, events: Crashed},
		{name: "the border kills", before: ".cba", keys: ".", after: ".cba", status: HitWall, events: Crashed},
		{name: "a wall kills", edges: Wrap, before: ".cba#", keys: ".", after: ".cba#", status: HitWall, events: Crashed},
		{name: "the dead stay put", before: "cba ...", keys: ".s", after: "cba ...", status: HitWall},
		{name: "wrap right", edges: Wrap, before: ".cba", keys: ".", after: "a.cb"},
		{name: "wrap left", edges: Wrap, before: "abc.", keys: ".", after: "bc.a"},
		{name: "wrap up", edges: Wrap, before: "ba .. ..", keys: "w", after: ".b .. .a"},
		{name: "wrap down", edges: Wrap, before: ".. .. ba", keys: "s", after: ".a .. .b"},
		{name: "wrap into one's own head", edges: Wrap, before: "ba.", keys: "w", after: "ba.", status: HitSelf, events: Crashed},
		{name: "a full board wins", before: "cb *a", keys: "a", after: "dc ab", status: Won, events: Ate, score: 10},
		{name: "a sealed room need not be filled", before: "ba*#.", keys: ".", after: "cba#.", status: Won, events: Ate, score: 10},
		{name: "a wrapping edge unseals it", edges: Wrap, before: "ba*#.", keys: ".", after: "cba#.", events: Ate, score: 10},
		{name: "speed pays at once", before: "ba**.", keys: "+.--.", after: "dcba.", events: Ate, score: 12 + 8},

		{name: "straight back does nothing", mode: Step, before: "cba.", keys: "a", after: "cba."},
		{name: "a food pays 10", mode: Step, before: "ba*.", keys: "++d", after: "cba.", events: Ate, score: 10},

		{name: "lands on the twin", mode: Portal, before: "ba1.. .1...", keys: ".", after: "cb... .a...", events: Ate, score: 10},
		{name: "keeps its heading", mode: Portal, before: "ba1.. .1...", keys: "..", after: ".c... .ba..", score: 10},
		{name: "either twin leads in", mode: Portal, before: "1.2. ba21", keys: ".", after: "*.a. cb.*", events: Ate, score: 10},
		{name: "a lone food is ordinary", mode: Portal, before: "ba*", keys: ".", after: "cba", status: Won, events: Ate, score: 10},

		{name: "waits at a wall", mode: Zen, before: "cba ...", keys: "...", after: "cba ...", events: Blocked},
		{name: "a turn frees it", mode: Zen, before: "cba ...", keys: ".s", after: ".cb ..a"},
		{name: "a blocked turn is not taken", mode: Zen, before: "cba.", keys: "w.", after: ".cba"},
		{name: "boxed in, it sheds", mode: Zen, before: ".cba", keys: ".", after: "..ba", events: Blocked},
		{name: "sheds until its tail leaves", mode: Zen, before: "feda ..cb", keys: "..a", after: "..ab ..dc"},
		{name: "a lone head stays", mode: Zen, before: ".cba", keys: ".....", after: "...a", events: Blocked},
		{name: "a lone head turns back", mode: Zen, before: ".cba", keys: "..a", after: "..a."},
		{name: "a full board wins", mode: Zen, before: "ba*", keys: ".", after: "cba", status: Won, events: Ate, score: 10},
	} {
		t.Run(c.mode.String()+"/"+c.name, func(t *testing.T) {
			g := scene(t, c.mode, max(c.edges, Solid), c.before)
			expect(t, "events", play(t, g, c.keys), c.events)
			expect(t, "board", draw(g), c.after)
			expect(t, "status", g.Status(), c.status)
			expect(t, "score", g.Score(), c.score)
		})
	}
}

func TestZenStopsGrowingWhenItSheds(t *testing.T) {
	g := scene(t, Zen, Solid, ".cba")
	s := g.Snakes()[0]
	s.growth = 2
	play(t, g, "..")
	expect(t, "growth", s.Growth(), 0)
	play(t, g, "aa")
	expect(t, "board", draw(g), ".a..")
}

func TestCrashNamesTheCellAndCountsAsAMove(t *testing.T) {
	g := scene(t, Classic, Solid, "ba.")
	play(t, g, ".")
	_, crashed := g.Snakes()[0].Crash()
	expect(t, "crashed early", crashed, false)
	play(t, g, "...")
	at, crashed := g.Snakes()[0].Crash()
	expect(t, "crashed", crashed, true)
	expect(t, "cell", at, Point{3, 0})
	expect(t, "moves", g.Moves(), 2)
}

func TestQuitKeepsTheScoreAndAnEarlierEnd(t *testing.T) {
	g := scene(t, Classic, Solid, "ba*..")
	play(t, g, ".")
	g.Quit()
	play(t, g, "+.")
	expect(t, "status", g.Status(), Quit)
	expect(t, "score, moves, speed", [3]int{g.Score(), g.Moves(), g.Speed()}, [3]int{10, 1, 5})

	g = scene(t, Classic, Solid, ".ba")
	play(t, g, ".")
	g.Quit()
	expect(t, "status after a crash", g.Status(), HitWall)
}

func TestSpeedAndGameTime(t *testing.T) {
	for _, c := range []struct {
		mode                  Mode
		keys                  string
		speed, slowest, worth int
		elapsed               time.Duration
	}{
		{Classic, ".", 5, 5, 10, 200 * time.Millisecond},
		{Classic, "+++++++.", 10, 10, 20, 50 * time.Millisecond},
		{Classic, "-------.", 1, 1, 2, 320 * time.Millisecond},
		{Classic, ".-.++.", 6, 4, 12, 600 * time.Millisecond},
		{Classic, ".-+.", 5, 5, 10, 400 * time.Millisecond},
		{Arcade, "+--.", 6, 6, 12, 170 * time.Millisecond},
		{Step, "+d", 5, 5, 10, 0},
	} {
		t.Run(c.mode.String()+"/"+c.keys, func(t *testing.T) {
			g := scene(t, c.mode, Solid, "ba.....")
			play(t, g, c.keys)
			expect(t, "speed", g.Speed(), c.speed)
			expect(t, "slowest", g.SlowestSpeed(), c.slowest)
			expect(t, "worth", g.FoodWorth(), c.worth)
			expect(t, "elapsed", g.Elapsed(), c.elapsed)
		})
	}
}

func TestStart(t *testing.T) {
	for _, c := range []struct {
		name                 string
		mode                 Mode
		edges                Edges
		picture, keys, after string // Without a picture, the smallest open board is used.
		status               Status
	}{
		{name: "centre", after: "........ ........ ........ edcba... ........ ........"},
		{name: "mirrored", mode: Versus, after: "........ edcba... ........ ........ ...ABCDE ........"},
		{name: "whole", picture: ".....@.", after: ".edcba."},
		{name: "short before a wall", picture: ".#.@.....", after: ".#ba....."},
		{name: "grows to 5", picture: "@.......", keys: "......", after: "..edcba."},
		{name: "across a wrapping edge", edges: Wrap, picture: ".@.....", after: "ba..edc"},
		{name: "a growing tail does not leave", picture: ".@. ...", keys: "saw", after: "dc. ab.", status: HitSelf},
		{name: "one cell", picture: "@", after: "a", status: Won},
		{name: "one wrapping cell", edges: Wrap, picture: "@", after: "a", status: Won},
		{name: "a ring shorter than the snake", edges: Wrap, picture: ".@.", after: "bac", status: Won},
		{name: "two by two, wrapping", edges: Wrap, picture: ".@ ..", keys: "sd", after: "dc ab", status: Won},
	} {
		t.Run(c.name, func(t *testing.T) {
			config := configFor(c.mode)
			config.Size, config.Edges = Size{MinWidth, MinHeight}, max(c.edges, Solid)
			if c.picture != "" {
				config.Levels = []Level{levelOf(c.picture)}
			}
			g := mustStart(t, config)
			for _, p := range g.food {
				g.board.clear(p)
			}
			g.config.Food, g.food = 0, nil
			play(t, g, c.keys)
			expect(t, "board", draw(g), c.after)
			expect(t, "status", g.Status(), c.status)
			expect(t, "longest", g.Longest(), g.Snakes()[0].Len())
		})
	}
}

func TestSegmentsKeepTheirSerialAndHeading(t *testing.T) {
	g := scene(t, Classic, Solid, "cba ...")
	play(t, g, "sa")
	var got []Segment
	for segment := range g.Snakes()[0].Segments() {
		if got = append(got, segment); len(got) == 2 {
			break
		}
	}
	expect(t, "head and neck", [2]Segment(got), [2]Segment{{Point{1, 1}, Left, 5}, {Point{2, 1}, Down, 4}})
}

func TestFoodWhileGrowingAddsToTheFive(t *testing.T) {
	g := mustStart(t, configFor(Classic, levelOf("@"+strings.Repeat(".", 30))))
	feed(t, g)
	play(t, g, "......")
	expect(t, "length", g.Snakes()[0].Len(), startLength+g.Eaten())
	expect(t, "growth", g.Snakes()[0].Growth(), 0)
}
