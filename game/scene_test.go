package game

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

// A picture is rows separated by white space. It uses these characters:
//
//	.  floor    a b c …  the first snake, from head to tail
//	#  wall     A B C …  its rival
//	*  food     1 1 2 2  pairs of food
//
// In the picture of a level, @ is the head. Items are drawn, but never read, as
//
//	L  lock     X  crate    %  shielded food    ^  mine     O  ball
//	K  key      M  mark     !  poison           S  stone    P  power

// tester is what *testing.T, *testing.B and *rapid.T share.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func configFor(mode Mode, levels ...Level) Config {
	config := DefaultConfig()
	config.Mode, config.Levels = mode, levels
	return config
}

func mustStart(t tester, config Config) *Game {
	t.Helper()
	g, err := New(config)
	if err != nil {
		t.Fatalf("New: %v", err)
	}
	return g
}

// marks returns the size of a picture, and where each character stands in it.
func marks(picture string) (Size, map[byte][]Point) {
	rows, found := strings.Fields(picture), map[byte][]Point{}
	for y, row := range rows {
		for x := range len(row) {
			found[row[x]] = append(found[row[x]], Point{x, y})
		}
	}
	return Size{len(rows[0]), len(rows)}, found
}

func levelOf(picture string) Level {
	size, at := marks(picture)
	return Level{Size: size, Walls: at['#'], Head: slices.Concat(at['@'], at['a'])[0], Direction: Right}
}

// scene returns a game in the pictured position, in which no new food appears.
func scene(t tester, mode Mode, edges Edges, picture string, twists ...Twist) *Game {
	t.Helper()
	config := configFor(mode)
	config.Twists = TwistsOf(twists...)
	g := mustStart(t, config)
	g.config.Food, g.food, g.snakes = 0, nil, nil
	g.board = newBoard(levelOf(picture), edges, g.Paired())
	_, at := marks(picture)
	for _, letter := range []byte("aA")[:mode.Snakes()] {
		var body []Point
		for ; at[letter] != nil; letter++ {
			body = append(body, at[letter][0])
		}
		g.snakes = append(g.snakes, lay(g, body))
	}
	g.seats = slices.Clone(g.snakes)
	g.twists, g.access, g.gatesFood, g.gated = nil, access{position: &g.position}, false, 0
	if g.hasTwists() {
		g.startTwists()
	}
	g.food = slices.Concat(at['1'], at['2'], at['*'])
	for _, p := range g.food {
		g.board.put(p, Food)
	}
	return g
}

// lay puts a body on the board, head first. A lone head faces right.
func lay(g *Game, body []Point) *Snake {
	s := newSnake(g.board.reachable, Right)
	s.index = len(g.snakes)
	for _, p := range slices.Backward(body) {
		for _, d := range directions {
			if s.length > 0 && g.Next(s.Head(), d) == p {
				s.heading = d
			}
		}
		s.pushHead(p)
		g.board.put(p, Body)
	}
	return s
}

const itemGlyphs = " LKXM%!^SOP"

// draw returns the picture of a game, with all food as *.
func draw(g *Game) string {
	rows := make([][]byte, g.Size().Height)
	for y := range rows {
		for x := range g.Size().Width {
			rows[y] = append(rows[y], ".#?*$?W"[g.At(Point{x, y})])
			if item, ok := g.ItemAt(Point{x, y}); ok {
				rows[y][x] = itemGlyphs[item.Kind]
			}
		}
	}
	for i, s := range g.snakes {
		letter := "aA"[min(i, 1)]
		for segment := range s.Segments() {
			rows[segment.Y][segment.X] = letter
			letter = min(letter+1, 'z')
		}
	}
	return string(bytes.Join(rows, []byte(" ")))
}

var keyDirections = map[rune]Direction{'w': Up, 'a': Left, 's': Down, 'd': Right, '.': Straight}

// play takes w, a, s, d and . for moves and + and - for speed, checks the game
// after each, and returns the events of the last move.
func play(t tester, g *Game, keys string) (events Events) {
	t.Helper()
	for _, key := range keys {
		switch key {
		case '+':
			g.Faster()
		case '-':
			g.Slower()
		default:
			events = g.Step(keyDirections[key])
		}
		checkLinks(t, g)
	}
	return events
}

// feed moves a food to the cell before the head, and eats it.
func feed(t tester, g *Game) Events {
	t.Helper()
	g.NextRound()
	s := g.snakes[0]
	switch ahead := g.Next(s.Head(), s.heading); g.At(ahead) {
	case Bonus:
		g.board.clear(ahead)
		g.bonus = bonus{}
		fallthrough
	case Floor:
		g.board.clear(g.food[0])
		g.board.put(ahead, Food)
		g.food[0] = ahead
	default:
	}
	return play(t, g, ".")
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// checkLinks verifies that rings, grid, food and free lists agree with each other.
func checkLinks(t tester, g *Game) {
	t.Helper()
	b := g.board
	want, segments := make([]Cell, len(b.cells)), make([]int, len(b.cells))
	claim := func(p Point, cell Cell) {
		if i := b.index(p); !b.size.Contains(p) || want[i] != Floor || b.grades[i] == unreachable {
			t.Fatalf("%v is off the board, out of reach or taken twice", p)
		}
		want[b.index(p)] = cell
	}
	for _, s := range g.snakes {
		checkRing(t, g, s)
		for segment := range s.Segments() {
			i := b.index(segment.Point)
			if segments[i]++; segments[i] == 1 || !g.IsHole(segment.Point) && !g.activeTwists.Has(TwistPowerups) {
				claim(segment.Point, Body)
			}
		}
	}
	for _, item := range g.Items() {
		if item.Kind != ItemShield && (item.Kind != ItemMark || g.At(item.At) != Body) {
			claim(item.At, Occupied)
		}
	}
	checkItems(t, g)
	for _, p := range slices.Concat(g.food, g.remains) {
		claim(p, Food)
	}
	if bonus, ok := g.Bonus(); ok {
		claim(bonus.At, Bonus)
	}

	free, reachable := 0, 0
	for i, cell := range b.cells {
		if b.grades[i] == unreachable {
			if cell != Floor && cell != Wall && cell != WarpEntrance {
				t.Fatalf("%v is out of reach, yet holds %d", b.point(int32(i)), cell)
			}
			continue
		}
		if b.grades[i] == warpExit {
			if cell != want[i] || cell != Floor && cell != Body || b.itemAt(b.point(int32(i))) != NoItem {
				t.Fatalf("the exit of a warp at %v holds %d", b.point(int32(i)), cell)
			}
			continue
		}
		if reachable++; cell != want[i] {
			t.Fatalf("the grid holds %d at %v, want %d", cell, b.point(int32(i)), want[i])
		}
		if cell == Body && b.segmentsAt(b.point(int32(i))) != segments[i] {
			t.Fatalf("%v holds %d segments, which the board does not count", b.point(int32(i)), segments[i])
		}
		if list := b.free[b.grades[i]]; cell == Floor {
			if free++; int(b.slots[i]) >= len(list) || list[b.slots[i]] != int32(i) {
				t.Fatalf("%v is free, but not in its slot", b.point(int32(i)))
			}
		}
	}
	if free != b.freeCount() || reachable != b.reachable {
		t.Fatalf("%d of %d cells are free, but the board counts %d of %d", free, reachable, b.freeCount(), b.reachable)
	}
}

// checkItems verifies that the board and the twists agree on every item.
func checkItems(t tester, g *Game) {
	t.Helper()
	var count, pairs [ItemPower + 1]int
	items := g.Items()
	for _, item := range items {
		count[item.Kind]++
		pairs[item.Kind] |= 1 << item.Pair
		timed := item.Kind == ItemStone || item.Kind == ItemBall || item.Kind == ItemPower
		if timed && item.MovesLeft < 1 || item.Kind == ItemShield && (item.Sides == 0 || len(item.Sides.List()) > 2) {
			t.Fatalf("%+v is incomplete in %s", item, draw(g))
		}
	}
	matched := pairs[ItemLock] == pairs[ItemKey] && pairs[ItemCrate] == pairs[ItemMark] && (pairs[ItemLock]|pairs[ItemCrate])&1 == 0
	if !matched || count[ItemLock]+count[ItemCrate] != g.gated || len(items) != g.board.itemCount {
		t.Fatalf("the items do not add up in %s", draw(g))
	}
	if count[ItemPoison] > len(g.Food()) || count[ItemBall] > maxBalls || count[ItemPower] > 1 {
		t.Fatalf("there are too many items in %s", draw(g))
	}
}

func checkRing(t tester, g *Game, s *Snake) {
	t.Helper()
	n := &s.root
	for range s.length + 1 {
		if n.next.prev != n {
			t.Fatalf("the link after %v does not lead back", n.Point)
		}
		if behind := n.next; n != &s.root && behind != &s.root {
			if n.Serial != behind.Serial+1 || !g.Paired() && !follows(g, n.Segment, behind.Segment) {
				t.Fatalf("%+v does not follow from %+v", n.Segment, behind.Segment)
			}
		}
		n = n.next
	}
	if n != &s.root || s.length == 0 {
		t.Fatalf("the ring does not close after %d segments", s.length)
	}
}
