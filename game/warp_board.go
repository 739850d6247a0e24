package game

import "slices"

// maxWarpChain is the most warps that one move can pass through. A level has up to 26 warps with two ends
// each, and a wide end has two rows.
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

// warpAt returns the warp that has an entrance or an exit on p, or nil.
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
	return b.warps != nil && slices.ContainsFunc(surroundings[:], func(by Point) bool { return b.warpAt(b.offset(p, by)) != nil })
}

// linked returns the cell that a move from p enters, through any two-way warps. The opposite direction
// from there always leads back.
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

// follow returns the cell that a move from p enters, through every warp that leads to a fixed place.
// It stops on the entrance of a random warp.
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
	wallBeyondExit := b.isWarpExit(to) && b.at(b.follow(to, d)) == Wall
	return b.at(to) == Wall || wallBeyondExit
}

// oneWayLinks counts the connections of cell i that cannot be taken in reverse: the one-way and random
// warps that can be entered from it, and a one-way warp that exits on it.
func (b *board) oneWayLinks(i int32) (count int) {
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

// floodBeyondWarps calls visit for the cells that can be reached only through one-way and random warps.
// visit must give each cell a grade other than unreachable.
//
// A room is an area that floor and two-way warps connect. A random warp leads only to rooms that are
// reachable already or have a random warp themselves, so it never strands a snake in a sealed room.
func (b *board) floodBeyondWarps(visit func(int32) bool) {
	randomInReach := false
	for grown := b.warps != nil; grown; {
		grown = false
		for i, cell := range b.cells {
			for _, d := range directions {
				entrance := b.linked(b.point(int32(i)), d)
				if cell != Floor || b.at(entrance) != WarpEntrance {
					continue
				}
				w, reached := b.warpAt(entrance), b.grades[i] != unreachable
				start := int32(i) // The flood goes on from here.
				switch {
				case w.Kind == OneWayWarp && reached:
					start = b.index(w.To) // The warp's exit is reachable too.
				case w.Kind == RandomWarp && reached && !randomInReach:
					randomInReach, grown = true, true // From now on, every room with a random warp is reachable.
				case w.Kind != RandomWarp || !randomInReach:
					continue // No snake can use this warp so far.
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

// numberRooms returns the number of each cell's room, from 1, and how many rooms there are. A room is an
// area that floor and two-way warps connect. An unreachable cell has 0.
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
