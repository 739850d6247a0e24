package game

import (
	"errors"
	"fmt"
	"slices"
)

// WarpKind says where a warp leads.
type WarpKind uint8

// The kinds of warp. A head keeps its heading in all of them.
const (
	TwoWayWarp WarpKind = iota + 1 // A head that enters either end comes out on the cell beyond the other.
	OneWayWarp                     // A head that enters From comes out on To, which is otherwise floor.
	RandomWarp                     // A head that enters From comes out on a random free cell.
)

var warpKindNames = enumNames[WarpKind]{TwoWayWarp: "two-way", OneWayWarp: "one-way", RandomWarp: "random"}

func (k WarpKind) String() string { return warpKindNames.of(k) }

// Warp is a teleporter in a level: it takes a head to another cell within one move.
type Warp struct {
	Letter   rune // Letter is a capital from A to Z that no other warp of the level has.
	Kind     WarpKind
	From, To Point // A random warp has no To.
	// Wide makes each entrance 2x2 cells, with From or To at the bottom right.
	Wide bool
}

// Entrances returns the cells that a head enters the warp by.
func (w Warp) Entrances() []Point {
	ends := []Point{w.From}
	if w.Kind == TwoWayWarp {
		ends = append(ends, w.To)
	}
	if !w.Wide {
		return ends
	}
	var cells []Point
	for _, p := range ends {
		cells = append(cells, Point{p.X - 1, p.Y - 1}, Point{p.X, p.Y - 1}, Point{p.X - 1, p.Y}, p)
	}
	return cells
}

// cells returns the entrances, and the exit of a one-way warp.
func (w Warp) cells() []Point {
	if w.Kind == OneWayWarp {
		return append(w.Entrances(), w.To)
	}
	return w.Entrances()
}

// mark returns the character that a level file has for one of the warp's cells.
func (w Warp) mark(p Point) byte {
	switch {
	case p == w.From, p == w.To && w.Kind == TwoWayWarp:
		return byte(w.Letter)
	case p == w.To && w.Kind == OneWayWarp:
		return byte(w.Letter - 'A' + 'a')
	}
	return '+' // This is one of the three extra cells of a wide entrance.
}

// across maps the entrance cell p of a two-way warp to the cell of its other end that the head leaves from.
// In a wide warp the head keeps its row or column.
func (w Warp) across(p Point, d Direction) Point {
	near, far := w.From, w.To
	offset := Point{near.X - p.X, near.Y - p.Y}
	if enteredAtFrom := p == near || w.Wide && (Size{2, 2}).Contains(offset); !enteredAtFrom {
		near, far = far, near
	}
	p = Point{far.X + p.X - near.X, far.Y + p.Y - near.Y}
	if w.Wide {
		p = p.moved(d)
	}
	return p
}

// validateWarps checks that each warp has its own letter, and cells that nothing else takes.
func (l Level) validateWarps() error {
	if len(l.Warps) == 0 {
		return nil
	}
	taken := map[Point]bool{l.Head: true}
	for _, wall := range l.Walls {
		taken[wall] = true
	}
	for _, start := range l.Starts {
		taken[start.At] = true
	}
	for i, w := range l.Warps {
		switch {
		case w.Letter < 'A' || w.Letter > 'Z' || w.Kind.String() == "":
			return errors.New("a warp needs a letter from A to Z, and a kind")
		case slices.ContainsFunc(l.Warps[:i], func(other Warp) bool { return other.Letter == w.Letter }):
			return fmt.Errorf("two warps have the letter %c", w.Letter)
		}
		for _, p := range w.cells() {
			if !l.Size.Contains(p) || taken[p] {
				return fmt.Errorf("warp %c is off the board, or on a wall, a start or another warp", w.Letter)
			}
			taken[p] = true
		}
	}
	return nil
}

// WarpAt returns the warp that has an entrance on p, which is then a WarpEntrance.
// It also returns a one-way warp for its exit, which holds Floor or a Body.
func (g *Game) WarpAt(p Point) (Warp, bool) {
	if w := g.board.warpAt(p); w != nil {
		return *w, true
	}
	return Warp{}, false
}

// Sealed returns the floor of a valid level that no snake can ever get to, row by row.
func (l Level) Sealed(edges Edges) (cells []Point) {
	b := newBoard(l, edges, false)
	for i, grade := range b.grades {
		if grade == unreachable && b.cells[i] == Floor {
			cells = append(cells, b.point(int32(i)))
		}
	}
	return cells
}

// BlockedWarps returns the entrances of a valid level's warps at which a snake
// can crash: a two-way warp leads into a wall, or a one-way warp's exit has a wall straight ahead.
func (l Level) BlockedWarps(edges Edges) (entrances []Point) {
	b := newBoard(l, edges, false)
	for _, w := range l.Warps {
		for _, p := range w.Entrances() {
			crashes := func(d Direction) bool { return b.leadsIntoWall(b.next(p, d.Opposite()), d) }
			if slices.ContainsFunc(directions[:], crashes) {
				entrances = append(entrances, p)
			}
		}
	}
	return entrances
}
