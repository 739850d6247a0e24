package game

import "slices"

// gatedFood is a food that has to be earned first. It is on the board as a lock with its key, or
// as a crate with its mark (the cell that the crate must be pushed to).
type gatedFood struct {
	at      Point // at is the cell of the lock or the crate.
	partner Point // partner is the cell of the key or the mark.
	laid    bool  // laid is false in an unused entry.
	ready   bool  // ready means that it turns into food when this step restocks.
}

// gatedFoods is the state and the hooks that the twists keys and crates have in common.
type gatedFoods struct {
	noHooks
	rng   rng
	foods [MaxFood]gatedFood // A food's index gives its items their Pair.
}

// startGating returns the shared state of keys or crates for a new round.
func startGating(g *Game, r rng) gatedFoods {
	g.limitAccess()
	g.gatesFood = true
	return gatedFoods{rng: r}
}

// lay puts an item and its partner on two free cells.
func (gf *gatedFoods) lay(g *Game, item, partner Item) {
	g.board.putItem(item.At, item.Kind)
	g.board.putItem(partner.At, partner.Kind)
	unused := slices.Index(gf.foods[:], gatedFood{})
	gf.foods[unused] = gatedFood{at: item.At, partner: partner.At, laid: true}
	g.gated++
}

// find returns the index of the food that has an item on p, or -1.
func (gf *gatedFoods) find(p Point) int {
	return slices.IndexFunc(gf.foods[:], func(f gatedFood) bool { return f.laid && (f.at == p || f.partner == p) })
}

// release removes each lock or crate that is ready, and offers its cell to the twists that come after
// owner: a lock may turn into a crate, and otherwise either turns into food. That waits until the
// world has moved, so that a food first shows where its lock or crate was.
func (gf *gatedFoods) release(g *Game, owner hooks) {
	for i := range gf.foods {
		if f := &gf.foods[i]; f.ready {
			g.board.removeItem(f.at)
			g.gated--
			g.access.request(checkAll)
			g.offerFood(f.at, g.twists[slices.Index(g.twists, owner)+1:])
			*f = gatedFood{}
		}
	}
}

// drop removes each lock or crate for which lost returns true, with its key or mark, so that a new one
// replaces it.
func (gf *gatedFoods) drop(g *Game, lost func(gatedFood) bool) {
	for i := range gf.foods {
		if f := &gf.foods[i]; f.laid && lost(*f) {
			g.board.removeItem(f.at)
			g.board.removeItem(f.partner)
			g.gated--
			g.report(Redealt, f.at, nil)
			g.resurvey()
			*f = gatedFood{}
		}
	}
}

func (gf *gatedFoods) describe(_ *Game, item Item) Item {
	if i := gf.find(item.At); i >= 0 {
		item.Pair = i + 1
	}
	return item
}

func (gf *gatedFoods) itemsCleared() { clear(gf.foods[:]) }
