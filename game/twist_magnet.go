package game

// This file is the twist magnet, which docs/twists.md describes. The hooks interface
// in twist.go says when each method is called, and in which order the twists take turns.

// magnetRange is the distance from a head within which a food is pulled.
const magnetRange = 4

// magnet pulls each food toward a head that is near.
type magnet struct{ noHooks }

func startMagnet(*Game, rng) hooks { return magnet{} }

func (m magnet) clone() hooks { return m }

// moveWorld moves each food that is in range one cell toward the nearest head.
func (m magnet) moveWorld(g *Game) {
	for i, food := range g.food {
		s := m.puller(g, food)
		if s == nil {
			continue
		}
		by := g.board.delta(food, s.Head())
		if m.shielded(g, food, by) {
			continue
		}
		// The longer axis comes first. On a tie, the food gets in line with the head.
		steps := [...]Point{{sign(by.X), 0}, {0, sign(by.Y)}}
		sideways := s.heading == Left || s.heading == Right
		if abs(by.Y) > abs(by.X) || abs(by.Y) == abs(by.X) && sideways {
			steps[0], steps[1] = steps[1], steps[0]
		}
		for _, step := range steps {
			if to := g.board.offset(food, step); g.canMoveFood(i, to) {
				g.moveFood(i, to)
				break
			}
		}
	}
}

// shielded reports whether a food has a shield toward a head at an offset. Such a
// food stays, as it would follow a snake that tries to get round to an open side.
func (magnet) shielded(g *Game, food, by Point) bool {
	item, _ := g.ItemAt(food)
	closed := item.Sides
	return by.X < 0 && closed.has(Left) || by.X > 0 && closed.has(Right) ||
		by.Y < 0 && closed.has(Up) || by.Y > 0 && closed.has(Down)
}

// puller returns the snake with the nearest head in range. It returns nil if
// there is none, or if two are equally near.
func (magnet) puller(g *Game, food Point) (nearest *Snake) {
	least := magnetRange + 1
	for _, s := range g.snakes {
		if distance := g.board.distance(food, s.Head()); distance < least {
			nearest, least = s, distance
		} else if distance == least {
			nearest = nil
		}
	}
	return nearest
}
