package autopilot

import (
	"slices"

	"snake/game"
)

// ballForesight is how many cells ahead a ball's course is predicted.
const ballForesight = 3

// terrain is what a pilot knows of the board, apart from its snake. It keeps what
// it last saw of a hidden cell, and takes a cell that it never saw for floor.
type terrain struct {
	*grid
	links      [][len(directions)]cell // links holds the cell that each move enters, which across a warp is no neighbour.
	warps      []game.WarpKind         // warps is 0 where no warp has an entrance or an exit.
	jumps      []step                  // jumps lists the ways into random warps, each as a cell and a direction from there.
	seen       []bool                  // seen tells which cells have ever been in sight.
	isWall     []bool                  // isWall also holds for the entrance of a warp, as no head rests there.
	wallCount  int
	builtAt    int     // builtAt is the count of foods at which a new wall was last seen, or 0.
	holes      []bool  // holes tells on which cells a body can be crossed.
	solidUntil []int32 // solidUntil is the first move of the game that may enter each cell.

	opensAt entryTimes  // opensAt is solidUntil, counted from now.
	strikes []moveSet   // strikes holds the moves from now in which a head on each cell is hit.
	feeds   []bool      // feeds tells which cells hold a food that does nothing but lengthen the snake.
	items   []game.Item // items lists those in sight.

	restless        bool // restless means that something moves or is hidden, so a plan may fail without notice.
	tailStays       bool // tailStays means that every move lengthens the snake.
	petrifies       bool // petrifies means that the body has been seen to turn to stone after a food.
	obstaclesAppear bool // obstaclesAppear means that a vacant cell has been seen to become solid.
}

// moveSet is a set of the next few moves.
type moveSet uint16

// movesBetween returns the set of the moves from first to last, both included.
func movesBetween(first, last int) moveSet { return 1<<(last+1) - 1<<first }

func (s moveSet) has(move int32) bool { return s>>uint32(move)&1 != 0 }

func newTerrain(g *grid) *terrain {
	count := len(g.points)
	return &terrain{
		grid:       g,
		links:      slices.Clone(g.around),
		warps:      make([]game.WarpKind, count),
		seen:       make([]bool, count),
		isWall:     make([]bool, count),
		holes:      make([]bool, count),
		solidUntil: make([]int32, count),
		opensAt:    make(entryTimes, count),
		strikes:    make([]moveSet, count),
		feeds:      make([]bool, count),
	}
}

// link returns the cell that a move from c enters, or noCell.
func (t *terrain) link(c cell, d game.Direction) cell { return t.links[c][d-game.Up] }

// crossingMoves is enough moves to cross an empty board. A stone lasts as long.
func (t *terrain) crossingMoves() int32 { return int32(t.size.Width + t.size.Height) }

// look reads every visible cell.
func (t *terrain) look(v View, body []step) {
	now := int32(v.Moves())
	t.items, t.restless = t.items[:0], false
	clear(t.strikes)
	clear(t.feeds)
	for c, at := range t.points {
		if v.Visible(at) {
			t.readCell(v, cell(c), now)
		} else {
			t.restless = true
		}
	}
	stones := min(v.TurningToStone(0), len(body))
	t.petrifies = t.petrifies || stones > 0
	for i, segment := range body[:stones] {
		t.solidUntil[segment.to] = now + int32(i+2) + t.crossingMoves()
	}
	for c, until := range t.solidUntil {
		t.opensAt[c] = until - now
	}
	for _, item := range t.items {
		t.foresee(v, item)
	}
	for _, food := range v.Food() {
		t.readFood(v, food)
	}
	// Any move that does not eat tells whether the tail stays, and one into the head's own cell is in sight.
	s := v.Snakes()[0]
	if o := v.Probe(0, v.Next(s.Head(), game.Up), game.Down); s.Growth() == 0 {
		t.tailStays = o.Grows
	}
}

// readCell updates what is known of a visible cell. now is the number of moves so far.
func (t *terrain) readCell(v View, c cell, now int32) {
	at, until := t.points[c], int32(0)
	content := v.At(at)
	switch content {
	case game.Floor, game.Bonus: // The cell is open.
	case game.Body, game.Food, game.Occupied:
		t.holes[c] = t.holes[c] || v.IsHole(at)
		if item, ok := v.ItemAt(at); ok {
			t.items, until = append(t.items, item), solidUntil(item, now)
		}
	default:
		until = never
		if !t.isWall[c] {
			t.isWall[c] = true
			t.wallCount++
			if t.seen[c] {
				t.builtAt, _ = v.Goal()
			}
		}
	}
	if !t.seen[c] {
		t.seen[c] = true
		t.readLinks(v, c)
	} else if until == never && t.solidUntil[c] != never {
		t.obstaclesAppear = true
	}
	t.solidUntil[c] = until
}

// solidUntil returns the first move of the game that may enter an item's cell.
func solidUntil(item game.Item, now int32) int32 {
	switch item.Kind {
	case game.ItemKey, game.ItemMark, game.ItemPower, game.ItemShield:
		return 0
	case game.ItemStone, game.ItemMine:
		if item.MovesLeft > 0 {
			return now + int32(item.MovesLeft) + 1
		}
	case game.ItemBall:
		return now + 2*ballForesight
	default: // Any other item is avoided for as long as it is there.
	}
	return never
}

// readLinks asks where the moves toward a cell come out.
// It does not ask that of a random warp, because a player could not know.
func (t *terrain) readLinks(v View, c cell) {
	if warp, ok := v.WarpAt(t.points[c]); ok {
		t.warps[c] = warp.Kind
	}
	for i, d := range directions {
		from := t.next(c, d.Opposite())
		if from == noCell {
			continue
		}
		if t.warps[c] == game.RandomWarp {
			t.links[from][i], t.jumps = noCell, append(t.jumps, step{from, d})
			continue
		}
		o := v.Probe(0, t.points[from], d)
		if o.Onto == game.Food && !o.Fatal {
			o.Lands = twinOf(v, o.Lands) // The link leads to the food that is entered.
		}
		t.links[from][i] = t.cell(o.Lands)
	}
}

// readFood closes the cell of a food that does more than feed, so that only a deliberate move enters it.
func (t *terrain) readFood(v View, food game.Point) {
	c, o := t.cell(food), v.Probe(0, v.Next(food, game.Up), game.Down)
	t.feeds[c] = !v.Paired() && !o.Flips && o.Item == game.NoItem && !t.petrifies
	if !t.feeds[c] {
		t.opensAt[c], t.obstaclesAppear = never, true
	}
}

// foresee notes when a mine or a ball may hit the cells near it.
func (t *terrain) foresee(v View, item game.Item) {
	c := t.cell(item.At)
	switch {
	case item.Kind == game.ItemBall:
		t.restless = true
		// The ball may turn back at its next roll, and return with the one after.
		if behind := t.next(c, item.Heading.Opposite()); behind != noCell {
			t.strikes[behind] |= movesBetween(item.MovesLeft+2, item.MovesLeft+2*ballForesight)
		}
		for roll := range ballForesight {
			c = t.next(c, item.Heading)
			if c == noCell {
				return
			}
			t.strikes[c] |= movesBetween(item.MovesLeft+2*roll, item.MovesLeft+2*roll+2)
		}
	case item.Kind == game.ItemMine && item.MovesLeft > 0:
		for i, d := range directions {
			side := v.Next(item.At, d)
			for _, p := range [...]game.Point{side, v.Next(side, directions[(i+1)%len(directions)])} {
				if t.size.Contains(p) {
					t.strikes[t.cell(p)] |= 1 << item.MovesLeft
				}
			}
		}
	}
}

// twinOf returns the food that the portal twist links to this one, or the food itself if there is none.
func twinOf(v View, food game.Point) game.Point {
	if twin := slices.Index(v.Food(), food) ^ 1; v.Paired() && twin >= 0 && twin < len(v.Food()) {
		return v.Food()[twin]
	}
	return food
}
