package game

import "slices"

// boardLayers is what a board holds beyond the classic grid. Each slice has an entry
// for every cell, or is nil in a game that does not need it.
type boardLayers struct {
	warps     []*Warp    // warps holds the warp that each cell is a part of, or nil.
	items     []ItemKind // items holds the item on each cell.
	itemCount int
	overlaps  []int32 // overlaps counts the segments on each cell beyond the first.
}

// clone returns a deep copy. Warps never change, so they are shared.
func (l boardLayers) clone() boardLayers {
	l.items = slices.Clone(l.items)
	l.overlaps = slices.Clone(l.overlaps)
	return l
}

// addItemLayer makes room for what only twists need: items, and cells that
// several segments share.
func (b *board) addItemLayer() {
	b.items, b.overlaps = make([]ItemKind, len(b.cells)), make([]int32, len(b.cells))
}

// itemAt returns the item on p, or NoItem. The point may be off the board.
func (b *board) itemAt(p Point) ItemKind {
	if b.items == nil || !b.size.Contains(p) {
		return NoItem
	}
	return b.items[b.index(p)]
}

// putItem lays an item on a free cell, or a shield on a food.
func (b *board) putItem(p Point, kind ItemKind) {
	if b.at(p) == Floor {
		b.put(p, Occupied)
	}
	b.items[b.index(p)] = kind
	b.itemCount++
}

// removeItem removes the item at p, if there is one. A food or body there stays.
func (b *board) removeItem(p Point) {
	if b.itemAt(p) == NoItem {
		return
	}
	b.items[b.index(p)] = NoItem
	b.itemCount--
	if b.at(p) == Occupied {
		b.clear(p)
	}
}

// segmentsAt counts the segments on a Body cell.
func (b *board) segmentsAt(p Point) int {
	if b.overlaps == nil {
		return 1
	}
	return 1 + int(b.overlaps[b.index(p)])
}

// cover puts a segment on p, which may already hold one. It takes any item there off the board, except
// a mark.
func (b *board) cover(p Point) {
	if b.itemAt(p) != ItemMark {
		b.removeItem(p)
	}
	if b.at(p) == Body {
		b.overlaps[b.index(p)]++
	}
	b.put(p, Body)
}

// uncover takes one segment off p. The cell becomes free unless another segment or a mark is on it.
func (b *board) uncover(p Point) {
	switch {
	case b.segmentsAt(p) > 1:
		b.overlaps[b.index(p)]--
	case b.itemAt(p) != NoItem:
		b.put(p, Occupied)
	default:
		b.clear(p)
	}
}
