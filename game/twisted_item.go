package game

// ItemKind is a kind of thing that a twist puts on the board.
type ItemKind uint8

// The kinds of item.
const (
	NoItem     ItemKind = iota
	ItemLock            // A lock is solid, and becomes a food when its key is taken.
	ItemKey             // A key opens the lock of the same Pair.
	ItemCrate           // A crate can be pushed, and becomes a food on a mark.
	ItemMark            // A mark stays where it is when a snake passes over it.
	ItemShield          // A shield is on a food, and closes some of its sides.
	ItemPoison          // A poison costs points, and makes the snake ignore turns for some moves.
	ItemMine            // A mine is solid, and explodes some moves after a head comes near.
	ItemStone           // A stone is solid until it crumbles.
	ItemBall            // A ball is solid, and rolls.
	ItemPower           // A power gives its Effect to the snake that takes it.
)

var itemNames = enumNames[ItemKind]{
	ItemLock: "lock", ItemKey: "key", ItemCrate: "crate", ItemMark: "mark", ItemShield: "shield",
	ItemPoison: "poison", ItemMine: "mine", ItemStone: "stone", ItemBall: "ball", ItemPower: "power",
}

// solidItems holds the cause of a crash into each kind of item that is solid.
var solidItems = [ItemPower + 1]Cause{
	ItemLock: CauseLock, ItemCrate: CauseCrate, ItemMine: CauseMine, ItemStone: CauseStone, ItemBall: CauseBall,
}

func (k ItemKind) String() string { return itemNames.of(k) }

// MarshalText writes the kind's name.
func (k ItemKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// Item is a thing on the board. A field that does not apply to its kind is zero.
type Item struct {
	Kind ItemKind
	At   Point
	// Pair is a number from 1 that a lock shares with its key, and a crate with a mark.
	Pair int
	// Sides are the closed sides of a shield.
	Sides Sides
	// MovesLeft counts the moves until a lit mine explodes, a ball rolls, or a stone or power is gone.
	MovesLeft int
	// Heading is the way that a ball rolls.
	Heading Direction
	// Effect is what a power does.
	Effect Effect
}

// Items returns a new list of all items, row by row. It is O(cells).
func (g *Game) Items() []Item {
	items := make([]Item, 0, g.board.itemCount)
	for i, kind := range g.board.items {
		if kind != NoItem {
			item, _ := g.ItemAt(g.board.point(int32(i)))
			items = append(items, item)
		}
	}
	return items
}

// ItemAt returns the item on a cell. Such a cell is Occupied, except that a
// shield is on Food, and a mark can be under a Body.
func (g *Game) ItemAt(p Point) (Item, bool) {
	item := Item{Kind: g.board.itemAt(p), At: p}
	if item.Kind == NoItem {
		return Item{}, false
	}
	for _, t := range g.twists {
		item = t.describe(g, item)
	}
	return item, true
}

// Danger returns n if a head on p would be hit at the end of the nth move from
// now, by a blast or by a ball's next roll. It returns 0 if nothing threatens p.
func (g *Game) Danger(p Point) (moves int) {
	for _, t := range g.twists {
		moves = sooner(moves, t.danger(g, p))
	}
	return moves
}

// sooner returns the smaller of two counts of moves, of which 0 means never.
func sooner(a, b int) int {
	if a == 0 || b == 0 {
		return a + b // This is the other count, or 0 if both are.
	}
	return min(a, b)
}

// clearItems takes every item off the board. Plain food replaces locks and crates.
func (g *Game) clearItems() {
	for i, kind := range g.board.items {
		if kind != NoItem {
			g.board.removeItem(g.board.point(int32(i)))
		}
	}
	g.gated = 0
	for _, t := range g.twists {
		t.itemsCleared()
	}
}

// Effect is what a power or a poison does to a snake.
type Effect uint8

// The effects.
const (
	NoEffect     Effect = iota
	EffectSlow          // The game runs at half pace.
	EffectShrink        // The snake loses a third of its length at once.
	EffectPass          // The head passes through bodies.
	EffectDouble        // Food pays double.
	EffectPoison        // The snake ignores turns.
	effectCount
)

var effectNames = enumNames[Effect]{
	EffectSlow: "slow", EffectShrink: "shrink", EffectPass: "pass", EffectDouble: "double", EffectPoison: "poison",
}

func (e Effect) String() string { return effectNames.of(e) }

// MarshalText writes the effect's name.
func (e Effect) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// MovesLeft returns for how many more moves an effect is in force, or 0.
func (s *Snake) MovesLeft(e Effect) int {
	if e >= effectCount {
		return 0
	}
	return s.effects[e]
}

// ageEffects counts one move off each effect that is in force.
func (s *Snake) ageEffects() {
	for e, left := range s.effects {
		s.effects[e] = max(0, left-1)
	}
}
