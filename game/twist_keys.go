package game

import "slices"

// keyDistance is how far a key lies from its lock at least, where there is room.
const keyDistance = 4

// keys deals each food as a lock, which the key that goes with it opens.
type keys struct {
	noHooks
	rng   rng
	locks [MaxFood]lock
}

type lock struct {
	at, key      Point
	laid, opened bool
}

func startKeys(g *Game, r rng) hooks {
	g.limitAccess()
	g.wrapsFood = true
	return &keys{rng: r}
}

func (k *keys) clone() hooks { return new(*k) }

func (k *keys) wrapFood(g *Game, p Point) bool {
	key, ok := g.pickCell(&k.rng, besideWall, func(key Point) bool { return g.board.distance(key, p) >= keyDistance })
	if !ok {
		return false
	}
	g.board.putItem(p, ItemLock)
	g.board.putItem(key, ItemKey)
	k.locks[slices.Index(k.locks[:], lock{})] = lock{at: p, key: key, laid: true}
	return true
}

func (k *keys) moved(g *Game, s *Snake) {
	if s.move.item != ItemKey {
		return
	}
	for i, l := range k.locks {
		if l.laid && l.key == s.move.to {
			k.locks[i].opened = true
			g.report(Unlocked, l.at, s)
		}
	}
}

// restock opens the locks. That waits until the world has moved, so that the food shows where the lock was.
func (k *keys) restock(g *Game) {
	for i := range k.locks {
		if l := &k.locks[i]; l.opened {
			g.unwrapFood(l.at, k)
			*l = lock{}
		}
	}
}

func (k *keys) dropUnreachable(g *Game) {
	for i, l := range k.locks {
		if l.laid && (!g.touchesReach(l.key) || !g.touchesReach(l.at)) {
			g.dropWrappedFood(l.at, l.key)
			k.locks[i] = lock{}
		}
	}
}

func (k *keys) describe(_ *Game, item Item) Item {
	for i, l := range k.locks {
		if l.laid && (l.at == item.At || l.key == item.At) {
			item.Pair = i + 1
		}
	}
	return item
}

func (k *keys) itemsCleared() { clear(k.locks[:]) }
