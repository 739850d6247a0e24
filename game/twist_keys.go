package game

// This file is the twist keys, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

// keyDistance is the least distance between a key and its lock.
const keyDistance = 4

// keys puts a lock in place of each new food. The lock becomes the food when a snake takes its key.
type keys struct{ gatedFoods }

func startKeys(g *Game, r rng) hooks { return &keys{startGating(g, r)} }

func (k *keys) clone() hooks { return new(*k) }

// gateFood lays a lock on p, and its key some way off. It reports false if there is no cell for the
// key.
func (k *keys) gateFood(g *Game, p Point) bool {
	key, ok := g.pickCell(&k.rng, besideWall, func(key Point) bool { return g.board.distance(key, p) >= keyDistance })
	if ok {
		k.lay(g, Item{Kind: ItemLock, At: p}, Item{Kind: ItemKey, At: key})
	}
	return ok
}

// moved readies the lock of a key that a snake has taken to turn into food.
func (k *keys) moved(g *Game, s *Snake) {
	if s.move.item == ItemKey {
		lock := &k.foods[k.find(s.move.to)]
		lock.ready = true
		g.report(Unlocked, lock.at, s)
	}
}

func (k *keys) restock(g *Game) { k.release(g, k) }

// dropUnreachable removes each lock that no head can get to, or whose key none can.
func (k *keys) dropUnreachable(g *Game) {
	k.drop(g, func(lock gatedFood) bool { return !g.touchesReach(lock.partner) || !g.touchesReach(lock.at) })
}
