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

// Warp is a part of a level that takes a head elsewhere within one move.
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

// mark returns the character that stands for one of the warp's cells in a picture.
func (w Warp) mark(p Point) byte {
	switch {
	case p == w.From, p == w.To && w.Kind == TwoWayWarp:
		return byte(w.Letter)
	case p == w.To && w.Kind == OneWayWarp:
		return byte(w.Letter - 'A' + 'a')
	}
	return '+'
}

// across returns the cell of a two-way warp's other end from which a head leaves
// that has entered p. In a wide warp the head keeps its row or column.
func (w Warp) across(p Point, d Direction) Point {
	near, far := w.From, w.To
	if by := (Point{near.X - p.X, near.Y - p.Y}); p != near && (!w.Wide || !(Size{2, 2}).Contains(by)) {
		near, far = far, near
	}
	p = Point{far.X + p.X - near.X, far.Y + p.Y - near.Y}
	if w.Wide {
		p = p.moved(d)
	}
	return p
}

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
			if slices.ContainsFunc(directions[:], func(d Direction) bool { return b.leadsIntoWall(b.next(p, d.Opposite()), d) }) {
				entrances = append(entrances, p)
			}
		}
	}
	return entrances
}

// maxWarpChain is the most warps that one move can pass: each end of every letter, by each of two rows.
const maxWarpChain = 4 * 26

// addWarps lays out a level's warps. Nothing changes them afterwards, so clones share them.
func (b *board) addWarps(warps []Warp) {
	if len(warps) == 0 {
		return
	}
	b.warps = make([]*Warp, len(b.cells))
	for _, w := range warps {
		for _, p := range w.cells() {
			b.warps[b.index(p)] = &w
		}
		for _, p := range w.Entrances() {
			b.cells[b.index(p)] = WarpEntrance
		}
	}
}

func (b *board) warpAt(p Point) *Warp {
	if b.warps == nil || !b.size.Contains(p) {
		return nil
	}
	return b.warps[b.index(p)]
}

// isWarpExit reports whether a one-way warp leads to p.
func (b *board) isWarpExit(p Point) bool { return b.warpAt(p) != nil && b.at(p) != WarpEntrance }

// canHold reports whether a thing may be laid on p, or move there.
func (b *board) canHold(p Point) bool { return b.at(p) == Floor && b.warpAt(p) == nil }

// nearWarp reports whether a warp has a cell among the 8 around p.
func (b *board) nearWarp(p Point) bool {
	return b.warps != nil && slices.ContainsFunc(ring[:], func(by Point) bool { return b.warpAt(b.offset(p, by)) != nil })
}

// linked is next, through two-way warps. So the opposite direction always leads back.
func (b *board) linked(p Point, d Direction) Point {
	p = b.next(p, d)
	for range maxWarpChain {
		if b.warps == nil || b.at(p) != WarpEntrance || b.warpAt(p).Kind != TwoWayWarp {
			break
		}
		p = b.next(b.warpAt(p).across(p, d), d)
	}
	return p
}

// follow is next, through every warp that leads to a fixed place. It stops on a random one.
func (b *board) follow(p Point, d Direction) Point {
	p = b.linked(p, d)
	if b.at(p) == WarpEntrance && b.warpAt(p).Kind == OneWayWarp {
		return b.warpAt(p).To
	}
	return p
}

// leadsIntoWall reports whether a head that enters a warp from p has a wall in its way at once.
func (b *board) leadsIntoWall(p Point, d Direction) bool {
	if b.at(p) != Floor || b.grades[b.index(p)] == unreachable {
		return false
	}
	to := b.follow(p, d)
	return b.at(to) == Wall || b.isWarpExit(to) && b.at(b.follow(to, d)) == Wall
}

// warpWays counts the ways into and out of a cell that cannot be taken in reverse.
func (b *board) warpWays(i int32) (count int) {
	if b.warps == nil {
		return 0
	}
	p := b.point(i)
	if b.isWarpExit(p) {
		count++
	}
	for _, d := range directions {
		if b.at(b.linked(p, d)) == WarpEntrance {
			count++
		}
	}
	return count
}

// floodBeyondWarps extends the cells that are graded by those that one-way and random
// warps lead to. A random warp leads only to rooms that are in reach or have
// such a warp themselves, so it never strands a snake in a sealed one.
func (b *board) floodBeyondWarps(visit func(int32) bool) {
	for grown, random := b.warps != nil, false; grown; {
		grown = false
		for i, cell := range b.cells {
			for _, d := range directions {
				entrance := b.linked(b.point(int32(i)), d)
				if cell != Floor || b.at(entrance) != WarpEntrance {
					continue
				}
				w, reached, start := b.warpAt(entrance), b.grades[i] != unreachable, int32(i)
				switch {
				case w.Kind == OneWayWarp && reached:
					start = b.index(w.To)
				case w.Kind == RandomWarp && reached && !random:
					random, grown = true, true
				case w.Kind != RandomWarp || !random:
					continue
				}
				if b.grades[start] == unreachable {
					b.flood(start, visit)
					grown = true
				}
			}
		}
	}
}

// reserveWarpExits keeps food and items off the exits of one-way warps.
func (b *board) reserveWarpExits() {
	for i, w := range b.warps {
		if w != nil && b.grades[i] != unreachable {
			b.grades[i] = warpExit
		}
	}
}

// numberRooms gives the cells in reach a number from 1 that they share if floor and two-way warps connect them.
func (b *board) numberRooms() (rooms []int32, count int32) {
	rooms = make([]int32, len(b.cells))
	for i, grade := range b.grades {
		if grade != unreachable && rooms[i] == 0 {
			count++
			b.flood(int32(i), func(n int32) bool {
				rooms[n] = count
				return true
			})
		}
	}
	return rooms, count
}
