package game

import "slices"

// wrappedFood is a lock or a crate, which stands for a food, and its key or mark.
type wrappedFood struct {
	at, partner Point
	laid        bool
	ready       bool // ready means that it is unwrapped when this step restocks.
}

// wrappedFoods is the state and the hooks that the twists keys and crates have in common.
type wrappedFoods struct {
	noHooks
	rng   rng
	foods [MaxFood]wrappedFood // A food's index gives its items their Pair.
}

func startWrapping(g *Game, r rng) wrappedFoods {
	g.limitAccess()
	g.wrapsFood = true
	return wrappedFoods{rng: r}
}

// lay puts an item and its partner on two free cells.
func (w *wrappedFoods) lay(g *Game, item, partner Item) {
	g.board.putItem(item.At, item.Kind)
	g.board.putItem(partner.At, partner.Kind)
	w.foods[slices.Index(w.foods[:], wrappedFood{})] = wrappedFood{at: item.At, partner: partner.At, laid: true}
	g.wrapped++
}

// find returns the index of the food that has an item on p, or -1.
func (w *wrappedFoods) find(p Point) int {
	return slices.IndexFunc(w.foods[:], func(f wrappedFood) bool { return f.laid && (f.at == p || f.partner == p) })
}

// unwrap hands the cells of the ready foods on to the twists after owner. That
// waits until the world has moved, so that a food first shows where its wrapping was.
func (w *wrappedFoods) unwrap(g *Game, owner hooks) {
	for i := range w.foods {
		if f := &w.foods[i]; f.ready {
			g.board.removeItem(f.at)
			g.wrapped--
			g.access.request(checkAll)
			g.offerFood(f.at, g.twists[slices.Index(g.twists, owner)+1:])
			*f = wrappedFood{}
		}
	}
}

// drop removes the foods that are lost, so that they are dealt again.
func (w *wrappedFoods) drop(g *Game, lost func(wrappedFood) bool) {
	for i := range w.foods {
		if f := &w.foods[i]; f.laid && lost(*f) {
			g.board.removeItem(f.at)
			g.board.removeItem(f.partner)
			g.wrapped--
			g.report(Redealt, f.at, nil)
			g.resurvey()
			*f = wrappedFood{}
		}
	}
}

func (w *wrappedFoods) describe(_ *Game, item Item) Item {
	if i := w.find(item.At); i >= 0 {
		item.Pair = i + 1
	}
	return item
}

func (w *wrappedFoods) itemsCleared() { clear(w.foods[:]) }
