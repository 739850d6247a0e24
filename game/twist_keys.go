package game

// keyDistance is how far a key lies from its lock at least.
const keyDistance = 4

// keys deals each food as a lock, which the key that goes with it opens.
type keys struct{ wrappedFoods }

func startKeys(g *Game, r rng) hooks { return &keys{startWrapping(g, r)} }

func (k *keys) clone() hooks { return new(*k) }

func (k *keys) wrapFood(g *Game, p Point) bool {
	key, ok := g.pickCell(&k.rng, besideWall, func(key Point) bool { return g.board.distance(key, p) >= keyDistance })
	if ok {
		k.lay(g, Item{Kind: ItemLock, At: p}, Item{Kind: ItemKey, At: key})
	}
	return ok
}

func (k *keys) moved(g *Game, s *Snake) {
	if s.move.item == ItemKey {
		lock := &k.foods[k.find(s.move.to)]
		lock.ready = true
		g.report(Unlocked, lock.at, s)
	}
}

func (k *keys) restock(g *Game) { k.unwrap(g, k) }

func (k *keys) dropUnreachable(g *Game) {
	k.drop(g, func(lock wrappedFood) bool { return !g.touchesReach(lock.partner) || !g.touchesReach(lock.at) })
}
