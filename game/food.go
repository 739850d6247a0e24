package game

import "slices"

// Food returns where the food lies. The slice is the game's own, and holds until the next step.
//
// Beyond the classic game: it does not list [Game.Remains], and where food comes
// in pairs, the foods 2n and 2n+1 are twins.
func (g *Game) Food() []Point { return g.food }

// foodCount counts the foods on the board, to compare with the number that the config asks for.
func (g *Game) foodCount() int {
	if g.hasTwists() {
		return g.twistedFoodCount()
	}
	return len(g.food)
}

// stockFood adds food on random free cells until there is as much as the config
// asks for, or no cell is free.
func (g *Game) stockFood() {
	if g.hasTwists() {
		g.stockTwistedFood()
		return
	}
	for len(g.food) < g.config.Food && g.board.freeCount() > 0 {
		g.addFood(g.board.randomFree(&g.rng))
	}
}

// addFood puts a food on the free cell p.
func (g *Game) addFood(p Point) {
	g.food = append(g.food, p)
	g.board.put(p, Food)
}

// removeFood takes the food at p off the board.
func (g *Game) removeFood(p Point) {
	switch i := slices.Index(g.food, p); {
	case i < 0:
		g.removeRemains(p) // In versus, a crashed snake has left this food behind.
	case g.hasTwists():
		g.removeTwistedFood(p)
	default:
		g.food = slices.Delete(g.food, i, i+1)
		g.board.clear(p)
	}
}

// scoreFood pays a snake for the food or the bonus that it has just moved onto, if any.
func (g *Game) scoreFood(s *Snake) Events {
	standing := &g.standings[s.index]
	switch s.move.onto {
	case Food:
		standing.Score += g.FoodWorth()
		standing.Eaten++
		if s.index == 0 {
			g.roundEaten++ // Only the first snake plays for a level's goal.
		}
		return Ate
	case Bonus:
		standing.Score += g.bonusWorth()
		g.bonus = bonus{}
		return AteBonus
	default:
		return 0
	}
}
