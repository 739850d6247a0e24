package game

import "slices"

// stockFood adds food up to the configured count, as far as cells are free.
func (g *Game) stockFood() {
	batch := 1
	if g.rules.paired {
		batch = 2
	}
	for len(g.food) < g.config.Food*batch {
		free := g.board.freeCount()
		// Half a pair is laid only as the very last food, so twins stay side by side in the list.
		if free == 0 || len(g.food)%batch != 0 || free < batch && len(g.food) > 0 {
			return
		}
		for range min(batch, free) {
			g.food = append(g.food, g.board.placeRandom(Food, &g.rng))
		}
	}
}

// takeFood removes the food at p and returns where the head lands: there, or on its twin.
func (g *Game) takeFood(p Point) Point {
	i := slices.Index(g.food, p)
	twin := i ^ 1
	if !g.rules.paired || twin == len(g.food) {
		g.food = slices.Delete(g.food, i, i+1)
		return p
	}
	landing := g.food[twin]
	g.food = slices.Delete(g.food, min(i, twin), max(i, twin)+1)
	g.board.clear(p)
	return landing
}

// scoreFood pays for what a snake has just moved onto. Only the first snake scores.
func (g *Game) scoreFood(s *Snake) Events {
	switch s.move.onto {
	case Food:
		if s == g.snakes[0] {
			g.score += g.FoodWorth()
			g.eaten++
			g.roundEaten++
		}
		if g.rules.onFood != nil {
			g.rules.onFood(g)
		}
		return Ate
	case Bonus:
		g.score += g.bonusWorth()
		g.bonus = bonus{}
		return AteBonus
	default:
		return 0
	}
}
